import { clearRun, distance, gapTo, toTicks, type Drum } from '@foi/sim';
import { to, type Transition } from '../brain/define-brain';
import { findHunch } from '../police-crew/posts';
import { chooseDoor } from './breach';
import { closeOn, IN_VIEW_TICKS } from './engage';
import { moveOn } from './formation';
import { lob } from './orders';
import type { Squad, SwatPhase } from './team';
import { isDrivingOff } from './van';

/** A team goes back to its van for a player this many times `stopMax` away. */
const REMOUNT_FACTOR = 2.5;
/** Metres that a canister can be thrown, and the least that smoke is worth throwing at. */
const THROW_METRES = 16.5;
const SMOKE_MARGIN = 10;
/** Gas is for one who was seen to go to ground within this time. */
const HIDING_TICKS = toTicks(45);
/** How long a thrower is given to get a canister away. */
const THROW_TICKS = toTicks(0.7);
/** Metres in front of the player within which something low is their cover. */
const COVER_METRES = 3.5;

const CROUCHED: Drum = { radius: 0.01, height: 0.9 };
const place = { x: 0.5, y: 0.5, z: 0.5 };

export function advancing(squad: Squad): Transition<SwatPhase> | undefined {
  const { base, team, record, lead, van } = squad;
  const metres = distance(lead.body, record);
  const isFar = metres > base.swat.stopMax * (isDrivingOff(record) ? 1 : REMOUNT_FACTOR);
  const hasMovedOn = Math.abs(record.x - team.forX) + Math.abs(record.z - team.forZ) > base.swat.stopMax / 2;
  if (van && isFar && hasMovedOn && record.identified && distance(lead.body, van.body) < metres)
    return to('remounting', 'the player has gone');
  if (record.building && chooseDoor(squad)) return to('stacking', 'the player is indoors');

  if (record.seenTick > team.goalTick) team.hasGoal = false;
  if (record.building) closeOnFromOutside(squad);
  else if (team.hasGoal) followHunch(squad);
  else if (closeOn(squad, base.swat.standOff, true) && !record.identified) pickHunch(squad);
  if (!record.building && !record.isPlace) throwCanister(squad);
}

/** With another team inside, or every door tried, it waits where it is. */
function closeOnFromOutside({ file, count, record }: Squad): void {
  for (let i = 0; i < count; i++) Object.assign(file[i], { faces: true, faceX: record.x, faceZ: record.z });
}

function pickHunch({ base, team, record, lead }: Squad): void {
  if (!findHunch(base, record, lead.body, place)) return;
  Object.assign(team, { goalX: place.x, goalY: place.y, goalZ: place.z, goalTick: base.tick, hasGoal: true });
}

function followHunch(squad: Squad): void {
  const { base, team, lead } = squad;
  place.x = team.goalX;
  place.y = team.goalY;
  place.z = team.goalZ;
  moveOn(squad, place, 2, true);
  if (base.tick - team.goalTick > 60 && base.walkers.get(lead.id)?.status !== 'walking') pickHunch(squad);
}

/** Gas for a player in cover, and smoke for one with a rifle. */
function throwCanister(squad: Squad): void {
  const { base, team, record, lead } = squad;
  const { tick, world, swat } = base;
  const grenadier = squad.holderOf('grenadier');
  const every = toTicks(swat.canisterSeconds);
  if (tick < team.canisterTick || record.body.surrender || grenadier.body.car) return;
  const metres = distance(grenadier.body, record);
  const hasRifle = record.weapon !== 'none' && world.tuning.weapons[record.weapon].class === 'rifle';
  if (metres < THROW_METRES && isInCover(squad)) {
    lob(grenadier, world, 'tear-gas', record);
  } else if (hasRifle && metres > swat.standOff + SMOKE_MARGIN && tick - record.seenTick < IN_VIEW_TICKS) {
    const share = Math.min(0.5, THROW_METRES / metres);
    place.x = lead.body.x + (record.x - lead.body.x) * share;
    place.z = lead.body.z + (record.z - lead.body.z) * share;
    lob(grenadier, world, 'smoke', place);
  }
  const hasThrown = world.items.rows.some(
    ({ by, sinceTick }) => by === grenadier.id && tick - sinceTick < THROW_TICKS,
  );
  if (!hasThrown) return;
  team.canisterTick = tick + every;
  grenadier.throws = 'none';
}

/** On foot, and lately gone to ground, or standing behind a low wall or a car. */
function isInCover({ base: { tick, world }, record, lead: { body } }: Squad): boolean {
  const unseen = tick - record.seenTick;
  if (record.car !== 0 || unseen > HIDING_TICKS || record.vx * record.vx + record.vz * record.vz > 9)
    return false;
  const share = Math.min(COVER_METRES / (distance(body, record) + 1e-6), 1);
  place.x = record.x + (body.x - record.x) * share;
  place.z = record.z + (body.z - record.z) * share;
  if (clearRun(world.space, record, place, CROUCHED) < 1) return true;
  place.x = (place.x + record.x) / 2;
  place.z = (place.z + record.z) / 2;
  return world.cars.rows.some((car) => gapTo(car, place) === 0);
}
