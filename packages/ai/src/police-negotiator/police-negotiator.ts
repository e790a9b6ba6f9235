import { defineTable, field, type RowOf, type Table } from '@foi/hash';
import { distance, group, setting, toTicks, type BaseEvent, type Vec3 } from '@foi/sim';
import { giveBrain } from '../npc/enlist';
import { findKerb } from '../npc/kerb';
import { addCrewman, whyCrewLost, type Station } from '../police-crew/cruiser-unit';
import { findWayOut } from '../police-crew/posts';
import { premisesOf } from '../police/premises';
import { radio } from '../police/radio';
import type { CrimeRecord } from '../police/record';
import { identify } from '../police/sighting';
import { UnitTable, type Unit, type UnitKind } from '../police/unit';
import { findCover } from './cover';
import { NegotiatorBrain, type Negotiator } from './negotiator-brain';

export interface NegotiatorTuning {
  /** How long a talk lasts at the most, and between its lines. */
  talkSeconds: number;
  lineSeconds: number;
  /** Metres from the door that the megaphone carries. */
  range: number;
}

export const NEGOTIATOR_TUNING = group({
  talkSeconds: setting(20, 0, 3600),
  lineSeconds: setting(6, 0.5, 3600),
  range: setting(40, 15, 1000),
});

/** A negotiator's case. It outlasts the negotiator, so that every talk that began also ends. */
export const TalkTable = defineTable(
  'talk',
  {
    negotiator: field.ref('body'),
    /** The ids that its events give, even if either has been removed since. */
    by: field.i32,
    player: field.i32,
    isOpen: field.flag,
    beganTick: field.i32,
  },
  UnitTable,
);

export type Talk = RowOf<typeof TalkTable>;

export interface TalkBeganEvent extends BaseEvent {
  type: 'talkBegan';
  player: number;
  by: number;
}

export interface TalkEndedEvent extends BaseEvent {
  type: 'talkEnded';
  player: number;
  by: number;
  reason: 'surrendered' | 'attacked' | 'left' | 'timed out' | 'negotiator down' | 'called off';
}

export interface Parley extends Station {
  readonly negotiator: NegotiatorTuning;
  readonly negotiators: Table<Negotiator>;
  readonly talks: Table<Talk>;
}

/** A suspect who has been indoors and out of sight this long is not just passing through. */
const SETTLE_TICKS = toTicks(2);

export const NEGOTIATOR_UNIT: UnitKind<Parley> = {
  name: 'negotiator',
  actors: 2,
  model: 'cruiser',
  isReusable: false,
  whyLost: whyCrewLost,

  isCalledFor: ({ tick }, { building, talk, seenTick, vx, vz }) =>
    building !== 0 && talk === 'none' && (tick - seenTick > SETTLE_TICKS || vx * vx + vz * vz < 1),

  isStillNeeded: ({ talks, negotiators }, unit, record) =>
    unit.mission || negotiators.get(talks.get(unit.id)?.negotiator ?? 0)?.building === record.building,

  man(parley, unit, at) {
    const person = addCrewman(parley, unit, at, 'negotiator');
    const { sightRange, memorySeconds } = parley.police;
    const acuity = { sightRange, memorySeconds, fieldOfView: 2.8, hearing: 0, tracks: false };
    const building = parley.records.get(unit.suspect)?.building ?? 0;
    giveBrain(parley, person, NegotiatorBrain, acuity, { ride: unit.vehicle, building, kerbX: NOT_YET });
    Object.assign(parley.talks.add(unit.id), { negotiator: person.id, by: person.id });
  },
};

/** A kerb that has not been looked for. No map reaches so far. */
const NOT_YET = 1e9;

/** Sends each negotiator to their place, and begins, voices and ends the talks. */
export function keepTalks(parley: Parley): void {
  const { talks, records } = parley;
  for (let i = 0; i < records.rows.length; i++)
    if (records.rows[i].talk === 'awaited') records.rows[i].talk = 'none';
  for (let i = 0; i < talks.rows.length; i++) {
    const talk = talks.rows[i];
    const self = parley.negotiators.get(talk.negotiator);
    if (talk.isOpen) carryOn(parley, talk, self);
    if (self && self.mode !== 'dead') direct(parley, talk, self, talk.unit);
  }
}

function direct(parley: Parley, talk: Talk, self: Negotiator, unit: Unit): void {
  const { world } = parley;
  const record = parley.records.get(unit.suspect);
  const car = world.bodies.get(unit.vehicle);
  if (car) car.siren = self.mode === 'drive';
  if (!record) return dismiss(parley, self);

  if (record.talk === 'none' && !record.isPlace) record.talk = 'awaited';
  self.faceX = record.x;
  self.faceZ = record.z;
  if (self.kerbX === NOT_YET) {
    const kerb = { x: 0, z: 0 };
    findKerb(world, self.body, record, kerb);
    Object.assign(self, { kerbX: kerb.x, kerbZ: kerb.z });
  }
  if (self.mode === 'approach' && !self.hasSpot)
    setSpot(self, findCover(world, self.body, record, doorOf(parley, self, record), parley.negotiator.range));
  if (self.mode === 'wait' && record.talk === 'awaited' && canBegin(parley, self))
    begin(parley, talk, self, record);
}

function dismiss(parley: Parley, self: Negotiator): void {
  if (!self.dismissed) self.hasSpot = false;
  self.dismissed = true;
  if (self.hasSpot || (parley.tick + self.id) % 60 !== 0) return;
  const exit = { x: 0, y: 0, z: 0 };
  findWayOut(parley, self.body, exit);
  setSpot(self, exit);
}

function setSpot(self: Negotiator, { x, y, z }: Vec3): void {
  Object.assign(self, { spotX: x, spotY: y, spotZ: z, hasSpot: true });
}

/** The step outside the building's nearest door, or with no building, the suspect. */
function doorOf({ world }: Parley, { body }: Negotiator, record: CrimeRecord): Vec3 {
  if (!record.building) return record;
  const { doors } = premisesOf(world.map, record.building - 1);
  const { x, y, z, outX, outZ } = doors.reduce((a, b) => (distance(b, body) < distance(a, body) ? b : a));
  return { x: x + outX, y, z: z + outZ };
}

/** Not while something that the police threw has yet to go off. */
function canBegin({ world, members }: Parley, { body }: Negotiator): boolean {
  return (
    body.stance === 'standing' &&
    !world.items.rows.some(({ item, by }) => item !== 'shield' && members.get(by))
  );
}

function begin(parley: Parley, talk: Talk, self: Negotiator, record: CrimeRecord): void {
  const { tick } = parley;
  Object.assign(talk, { isOpen: true, beganTick: tick, player: record.id });
  record.talk = 'talking';
  self.talking = true;
  parley.emit<TalkBeganEvent>({ tick, type: 'talkBegan', player: record.id, by: self.id });
  radio(parley, 'talkOpens', record, self.id);
}

function carryOn(parley: Parley, talk: Talk, self: Negotiator | undefined): void {
  const { tick } = parley;
  const { talkSeconds, lineSeconds } = parley.negotiator;
  const record = parley.records.get(talk.player);
  const ticks = tick - talk.beganTick;
  const reason = whyEnd(talk, self, record) ?? (ticks >= toTicks(talkSeconds) ? 'timed out' : undefined);
  if (record && !reason && ticks % toTicks(lineSeconds) === 0)
    radio(
      parley,
      ticks + toTicks(lineSeconds) >= toTicks(talkSeconds) ? 'talkWarning' : 'talkOffer',
      record,
      talk.by,
    );
  if (!reason) return;

  talk.isOpen = false;
  if (self) self.talking = false;
  parley.emit<TalkEndedEvent>({ tick, type: 'talkEnded', player: talk.player, by: talk.by, reason });
  if (!record) return;
  if (record.talk === 'talking') record.talk = 'over';
  // One who gives up calls out, and so says where they are.
  if (reason === 'surrendered') identify(parley, record);
  radio(parley, 'talkEnds', record, self?.id);
}

function whyEnd(
  talk: Talk,
  self: Negotiator | undefined,
  record: CrimeRecord | undefined,
): TalkEndedEvent['reason'] | undefined {
  if (self?.body.stance !== 'standing') return 'negotiator down';
  if (!record || talk.unit.suspect !== talk.player) return 'called off';
  if (record.attackTick > talk.beganTick) return 'attacked';
  if (record.talk !== 'talking') return 'left';
  return record.body.surrender ? 'surrendered' : undefined;
}
