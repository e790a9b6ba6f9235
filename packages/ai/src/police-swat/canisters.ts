import { buildingAt, clearRun, distance, gapTo, toTicks, type Body, type Drum } from '@foi/sim';
import { Spot } from '../brain/spot';
import { PARTY } from '../perception/factions';
import { IN_VIEW_TICKS } from './engage';
import { lob, thrownBy } from './orders';
import type { Squad } from './team';

/** Metres that a canister can be thrown, and the least beyond `standOff` that smoke is worth throwing at. */
const THROW_METRES = 16.5;
const SMOKE_MARGIN = 10;
/** Gas is for one who was seen to go to ground within this time, at under so many m/s. */
const HIDING_TICKS = toTicks(45);
const HIDING_SPEED = 3;
/** Metres in front of the player within which something is their cover. */
const COVER_METRES = 3.5;
/** Metres up that the way must be clear for a lob. */
const LOB_HEIGHT = { indoors: 1.2, outdoors: 3.5 };

const CROUCHED: Drum = { radius: 0.01, height: 0.9 };
const place = new Spot();

/** Gas for a player in cover, and smoke for one with a rifle. */
export function throwCanister(squad: Squad): void {
  const { base, team, record, lead } = squad;
  const { tick, world, swat } = base;
  if (tick < team.canisterTick) return;
  const thrown = thrownBy(base, team.unit, 'tear-gas') ?? thrownBy(base, team.unit, 'smoke');
  if (thrown) return void (team.canisterTick = thrown.sinceTick + toTicks(swat.canisterSeconds));
  const grenadier = squad.holderOf('grenadier');
  const isSubdued = record.identified && (record.body.surrender || record.body.stance !== 'standing');
  if (isSubdued || grenadier.body.car) return;

  const metres = distance(grenadier.body, record);
  const hasRifle = record.weapon !== 'none' && world.tuning.weapons[record.weapon].class === 'rifle';
  if (
    metres < THROW_METRES &&
    isInCover(squad) &&
    canLob(squad, grenadier.body) &&
    !wouldGasColleague(squad)
  ) {
    lob(grenadier, world, 'tear-gas', record);
  } else if (hasRifle && metres > swat.standOff + SMOKE_MARGIN && tick - record.seenTick < IN_VIEW_TICKS) {
    const share = Math.min(0.5, THROW_METRES / metres);
    place.x = lead.body.x + (record.x - lead.body.x) * share;
    place.z = lead.body.z + (record.z - lead.body.z) * share;
    lob(grenadier, world, 'smoke', place);
  }
}

/** On foot and going nowhere, just behind a wall or a car. */
function isInCover({ base: { tick, world }, record, lead: { body } }: Squad): boolean {
  const { car, seenTick, vx, vz } = record;
  if (car !== 0 || tick - seenTick > HIDING_TICKS || vx * vx + vz * vz > HIDING_SPEED * HIDING_SPEED)
    return false;
  const share = Math.min(COVER_METRES / (distance(body, record) + 1e-6), 1);
  place.x = record.x + (body.x - record.x) * share;
  place.z = record.z + (body.z - record.z) * share;
  if (clearRun(world.space, record, place, CROUCHED) < 1) return true;
  place.x = (place.x + record.x) / 2;
  place.z = (place.z + record.z) / 2;
  const { rows } = world.cars;
  for (let i = 0; i < rows.length; i++) if (gapTo(rows[i], place) === 0) return true;
  return false;
}

/** Nothing is lobbed over a building, nor indoors over a wall, which reaches the ceiling. */
function canLob({ base: { world }, record }: Squad, thrower: Body): boolean {
  const isIndoors = buildingAt(world.map, thrower) >= 0;
  place.x = thrower.x;
  place.y = thrower.y + (isIndoors ? LOB_HEIGHT.indoors : LOB_HEIGHT.outdoors);
  place.z = thrower.z;
  const share = clearRun(world.space, place, record, CROUCHED);
  place.y = 0;
  return share === 1;
}

/** Only the team has masks. */
function wouldGasColleague({ base, record }: Squad): boolean {
  const { count, bodies } = base.roster.membersOf(PARTY.police);
  for (let i = 0; i < count; i++) {
    const isNear =
      bodies[i].stance !== 'dead' && distance(bodies[i], record) < base.world.tuning.gas.radius + 2;
    if (isNear && !base.orders.get(bodies[i].id)) return true;
  }
  return false;
}
