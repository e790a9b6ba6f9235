import { hypot, Runway, type Vec3 } from '@foi/sim';
import { Spot } from '../brain/spot';
import { PACE } from '../walking/walker';
import { face, sendTo, type Orders } from './orders';
import type { Squad } from './team';

/** Metres behind the shield, and to the side of it, that the rifleman keeps: at its back, with a line past it. */
const BACK = { behind: 1.2, aside: 0.8 };
/** Metres behind the shield that the flankers are, and between those in file. */
const FLANK_BEHIND = 0.6;
const FILE_METRES = 1.2;
/** The lead waits for a team that is strung out over more metres than this. */
const STRAGGLE_METRES = 14;
/** Metres of room that a place in the formation needs ahead of it, so that it does not flick in and out at every post. */
const AHEAD_METRES = 2.5;

const run = new Runway();
run.radius = 0.35;
run.height = 1.8;
const slot = new Spot();

/** Sends the lead to a place, with the rest round it: spread out if there is room and `isOpen`, and else in file. */
export function moveOn(squad: Squad, place: Vec3, within: number, isOpen: boolean): void {
  const { lead, file, count, team } = squad;
  const { body } = lead;
  const { x: toX, z: toZ } = place;
  const metres = hypot(toX - body.x, toZ - body.z);
  const next = file[count > 1 ? 1 : 0].body;
  const isStrungOut =
    hypot(next.x - body.x, next.z - body.z) > STRAGGLE_METRES && hypot(toX - next.x, toZ - next.z) > metres;
  sendTo(lead, place, isStrungOut ? PACE.stroll : PACE.sprint, within);
  const speed = Math.sqrt(body.vx * body.vx + body.vz * body.vz);
  const x = speed > 1 ? body.vx / speed : (toX - body.x) / (metres + 1e-6);
  const z = speed > 1 ? body.vz / speed : (toZ - body.z) / (metres + 1e-6);
  // It swings round slowly, or a sidestep of the shield's would send the flankers running.
  const swungX = 0.95 * team.headX + 0.05 * x;
  const swungZ = 0.95 * team.headZ + 0.05 * z;
  const length = Math.sqrt(swungX * swungX + swungZ * swungZ);
  team.headX = length > 0.3 ? swungX / length : x;
  team.headZ = length > 0.3 ? swungZ / length : z;

  let before = lead;
  for (let i = 1; i < count; i++) {
    const isPlaced = isOpen && i < 4 && takeSlot(squad, file[i], i, speed);
    if (!isPlaced) sendTo(file[i], before.body, PACE.sprint, FILE_METRES);
    if (!isPlaced || i === 1) before = file[i];
  }
}

function takeSlot(
  { base, team, lead: { body } }: Squad,
  orders: Orders,
  place: number,
  speed: number,
): boolean {
  const { headX, headZ } = team;
  const aside = place === 1 ? BACK.aside : place === 2 ? base.swat.flank : -base.swat.flank;
  // On the move it makes for where its place will be.
  const along = 0.35 * speed - (place === 1 ? BACK.behind : FLANK_BEHIND);
  slot.x = body.x + headX * along + headZ * aside;
  slot.y = body.y;
  slot.z = body.z + headZ * along - headX * aside;
  const { space } = base.world;
  run.x = body.x;
  run.y = body.y;
  run.z = body.z;
  run.toX = slot.x;
  run.toZ = slot.z;
  if (!run.isClear(space)) return false;
  run.toX = (run.x = slot.x) + headX * Math.min(speed, AHEAD_METRES);
  run.toZ = (run.z = slot.z) + headZ * Math.min(speed, AHEAD_METRES);
  if (!run.isClear(space)) return false;
  sendTo(orders, slot, Math.min(speed + 1.5 + hypot(orders.body.x - slot.x, orders.body.z - slot.z), 7), 0.3);
  return true;
}

export function faceAll({ file, count }: Squad, place: Vec3): void {
  for (let i = 0; i < count; i++) face(file[i], place);
}
