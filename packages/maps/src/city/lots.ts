import { boundsRing, type Bounds, type Vec2 } from '@foi/sim';
import { buildOn } from './buildings';
import type { Frame, Site } from './site';
import { AVENUE_WIDTH } from './streets';

export const LOW_WALL = { height: 1, thickness: 0.4 };
const GATE_WIDTH = 12;
const RAMP = { length: 10, width: 5 };
/** The least length of lot that holds a jump at 25 m/s. */
const JUMP_LENGTH = 70;

/** Builds along the far side of a block, and returns the depth of the lot that is left on the near side. */
function leaveLot(site: Site, { length, depth, plot }: Frame): number {
  const open = depth - site.dice.roll(14, 20);
  buildOn(site, plot([0, length], [open, depth]));
  return open;
}

/** A lot behind a low wall, with a gate on each of its three streets. */
export function carPark(site: Site, frame: Frame): void {
  const { length, at } = frame;
  const open = leaveLot(site, frame);
  const [inset, gate] = [LOW_WALL.thickness / 2, GATE_WIDTH / 2];
  for (const [edge, gatePost] of [
    [inset, length / 2 - gate],
    [length - inset, length / 2 + gate],
  ]) {
    site.walls.push(
      { points: [at(gatePost, inset), at(edge, inset), at(edge, open / 2 - gate)], ...LOW_WALL },
      { points: [at(edge, open / 2 + gate), at(edge, open)], ...LOW_WALL },
    );
  }
}

/** An open square with a pavilion in the middle and two low walls for cover. */
export function plaza(site: Site, frame: Frame): void {
  const { length, at, plot } = frame;
  const [x, z] = [Math.round(length / 2), Math.round(leaveLot(site, frame) / 2)];
  site.buildings.push({ footprint: boundsRing(plot([x - 5, x + 5], [z - 5, z + 5])), height: 4, floors: 1 });
  for (const along of [x - 16, x + 16]) {
    site.walls.push({ points: [at(along, z - 5), at(along, z + 5)], ...LOW_WALL });
  }
}

/** A bare lot with a ramp each way along it, each early enough to leave most of the lot to land in. */
export function rampYard(site: Site, frame: Frame): void {
  const { length, at } = frame;
  if (length < JUMP_LENGTH) return plaza(site, frame);
  const open = leaveLot(site, frame);
  const [foot, near, far] = [Math.round(length / 5), Math.round(open / 3), Math.round((2 * open) / 3)];
  addRamp(site, at(foot, near), at(foot + RAMP.length, near));
  addRamp(site, at(length - foot, far), at(length - foot - RAMP.length, far));
}

/** Puts a ramp on the verge along each side of the ring road, where nothing stands before or after it. */
export function addVergeRamps(site: Site, { minX, minZ, maxX, maxZ }: Bounds): void {
  const out = AVENUE_WIDTH / 2 + RAMP.width;
  const along = (): number => Math.round(((maxX - minX) * site.dice.roll(15, 35)) / 100);
  const [a, b, c, d] = [minX + along(), minZ + along(), maxX - along(), maxZ - along()];
  addRamp(site, [a, minZ - out], [a + RAMP.length, minZ - out]);
  addRamp(site, [maxX + out, b], [maxX + out, b + RAMP.length]);
  addRamp(site, [c, maxZ + out], [c - RAMP.length, maxZ + out]);
  addRamp(site, [minX - out, d], [minX - out, d - RAMP.length]);
}

function addRamp({ ramps, dice }: Site, from: Vec2, to: Vec2): void {
  ramps.push({ from, to, width: RAMP.width, height: dice.roll(12, 20) / 10 });
}
