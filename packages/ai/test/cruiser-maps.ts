import { block, road } from './scene';

export const STRAIGHT = { roads: [road(0, -390, 0, 390)] };
/** An L of streets round one big block, with the origin just round the corner from the south arm. */
export const CORNER = {
  roads: [road(-60, -300, -60, 0, 300, 0)],
  buildings: [block(-53, -300, 300, -7), block(-200, -300, -67, 7), block(-200, 7, 300, 50)],
};
