import { distance, group, seesBody, setting, toTicks, type Vec3 } from '@foi/sim';
import { Spot } from '../brain/spot';
import { giveBrain } from '../npc/enlist';
import { findKerb } from '../npc/kerb';
import { PARTY } from '../perception/factions';
import { addCrewman, whyCrewLost } from '../police-crew/cruiser-unit';
import { findWayOut } from '../police-crew/posts';
import { premisesOf } from '../police/premises';
import type { CrimeRecord } from '../police/record';
import { firstOf, unitOf, type Unit, type UnitKind } from '../police/unit';
import { findCover } from './cover';
import { NegotiatorBrain, type Negotiator } from './negotiator-brain';
import { beginTalk, carryOn, type Parley } from './talk';

export {
  TalkTable,
  type NegotiatorTuning,
  type Parley,
  type Talk,
  type TalkBeganEvent,
  type TalkEndedEvent,
} from './talk';

export const NEGOTIATOR_TUNING = group({
  talkSeconds: setting(20, 0, 3600),
  lineSeconds: setting(6, 0.5, 3600),
  range: setting(40, 15, 1000),
});

/** A suspect who has been indoors and out of sight this long is not just passing through. */
const SETTLE_TICKS = toTicks(2);
/** How often one who has no place to go, or stopped out of earshot, looks for another. */
const RETRY_TICKS = toTicks(3);
/** With police this many metres from a suspect that they can see, it is too late to talk. */
const CONTACT_METRES = 6;

const place = new Spot();

export const NEGOTIATOR_UNIT: UnitKind<Parley> = {
  name: 'negotiator',
  actors: 2,
  model: 'cruiser',
  isReusable: false,
  whyLost: whyCrewLost,

  isCalledFor: ({ tick }, { building, talk, seenTick, vx, vz }) =>
    building !== 0 && talk === 'none' && (tick - seenTick > SETTLE_TICKS || vx * vx + vz * vz < 1),

  isStillNeeded: (parley, unit, record) =>
    unit.mission || parley.negotiators.get(firstOf(parley, unit)?.id ?? 0)?.building === record.building,

  man(parley, unit, at) {
    const { sightRange, memorySeconds } = parley.police;
    const acuity = { sightRange, memorySeconds, fieldOfView: 2.8, hearing: 0, tracks: false };
    giveBrain(parley, addCrewman(parley, unit, at, 'negotiator'), NegotiatorBrain, acuity, {
      ride: unit.vehicle,
    });
  },
};

/** Sends each negotiator to their place, and begins, voices and ends the talks. */
export function keepTalks(parley: Parley): void {
  const { talks, records, negotiators } = parley;
  for (let i = 0; i < records.rows.length; i++)
    if (records.rows[i].talk === 'awaited') records.rows[i].talk = 'none';
  for (let i = talks.rows.length - 1; i >= 0; i--) carryOn(parley, talks.rows[i]);
  for (let i = 0; i < negotiators.rows.length; i++) direct(parley, negotiators.rows[i]);
}

function direct(parley: Parley, self: Negotiator): void {
  const { world, tick } = parley;
  const unit = unitOf(parley, self.id) as Unit;
  const record = parley.records.get(unit.suspect);
  const car = world.bodies.get(unit.vehicle);
  if (car) car.siren = self.mode === 'drive';
  if (self.mode === 'dead') return;
  if (!record) return dismiss(parley, self);
  if (!self.briefed || (unit.mission && self.building !== record.building)) brief(parley, self, record);
  if (self.building !== record.building) return;

  if (record.talk === 'none' && !record.isPlace) record.talk = 'awaited';
  self.faceX = record.x;
  self.faceZ = record.z;
  const { range } = parley.negotiator;
  if (self.mode === 'approach' && !self.hasSpot)
    setSpot(self, findCover(world, self.body, record, doorOf(parley, self, record), range));
  if (self.mode !== 'wait' || record.talk !== 'awaited') return;
  if (distance(self.body, doorOf(parley, self, record)) > range)
    self.hasSpot &&= tick - self.modeTick < RETRY_TICKS;
  else if (canBegin(parley, self, record)) beginTalk(parley, self, record);
}

function brief({ world }: Parley, self: Negotiator, record: CrimeRecord): void {
  findKerb(world, self.body, record, place);
  Object.assign(self, {
    briefed: true,
    building: record.building,
    kerbX: place.x,
    kerbZ: place.z,
    hasSpot: false,
  });
}

function dismiss(parley: Parley, self: Negotiator): void {
  if (self.dismissed && (self.hasSpot || (parley.tick + self.id) % RETRY_TICKS !== 0)) return;
  self.dismissed = true;
  findWayOut(parley, self.body, place);
  setSpot(self, place);
}

function setSpot(self: Negotiator, { x, y, z }: Vec3): void {
  Object.assign(self, { spotX: x, spotY: y, spotZ: z, hasSpot: true });
}

/** The step outside the building's nearest door, or with no building, the suspect. */
function doorOf({ world }: Parley, { body }: Negotiator, record: CrimeRecord): Vec3 {
  if (!record.building) return record;
  const { doors } = premisesOf(world.map, record.building - 1);
  let door = doors[0];
  for (let i = 1; i < doors.length; i++) if (distance(doors[i], body) < distance(door, body)) door = doors[i];
  place.x = door.x + door.outX;
  place.y = door.y;
  place.z = door.z + door.outZ;
  return place;
}

/** Not while something that the police threw has yet to go off, nor once they are upon the suspect. */
function canBegin({ world, members, roster }: Parley, { body }: Negotiator, record: CrimeRecord): boolean {
  const { rows } = world.items;
  for (let i = 0; i < rows.length; i++)
    if (rows[i].item !== 'shield' && members.get(rows[i].by)) return false;
  const { count, bodies } = roster.membersOf(PARTY.police);
  for (let i = 0; i < count && record.identified; i++) {
    const isUpon = distance(bodies[i], record) < CONTACT_METRES && bodies[i].stance !== 'dead';
    if (isUpon && seesBody(world, bodies[i], record.body)) return false;
  }
  return body.stance === 'standing';
}
