/** A set of small whole numbers that empties at no cost. */
export class Marks {
  private readonly stamps: Int32Array;
  private now = 1;

  constructor(size: number) {
    this.stamps = new Int32Array(size);
  }

  clear(): void {
    if (++this.now < 0x3fffffff) return;
    this.stamps.fill(0);
    this.now = 1;
  }

  has(item: number): boolean {
    return this.stamps[item] === this.now;
  }

  /** Returns whether the item is new. */
  add(item: number): boolean {
    if (this.stamps[item] === this.now) return false;
    this.stamps[item] = this.now;
    return true;
  }
}
