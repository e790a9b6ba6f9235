/** A short scenario on open ground, with `parts` in place of its own. */
export function scenario(parts = {}) {
  const map = { format: 'foi-map', version: 1, bounds: { minX: 0, minZ: 0, maxX: 100, maxZ: 100 } };
  return { format: 'foi-scenario', version: 1, map, seconds: 1, ...parts };
}
