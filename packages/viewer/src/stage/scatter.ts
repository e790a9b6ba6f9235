/** A number from 0 up to 1 that looks random, and is always the same for the same two whole numbers. */
export function scatter(a: number, b = 0): number {
  let bits = Math.imul(a ^ 0x9e3779b9, 0x85ebca6b) ^ Math.imul(b + 1, 0xc2b2ae35);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32;
}

export function pick<Choice>(choices: readonly Choice[], a: number, b = 0): Choice {
  return choices[Math.floor(scatter(a, b) * choices.length)];
}
