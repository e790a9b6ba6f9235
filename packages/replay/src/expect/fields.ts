import type { ActorView, RoomEvent, WantedView } from '@foi/ai';
import { finite, isRecord, quantised, within } from '@foi/sim';
import * as v from 'valibot';
import { choice } from '../choice';

// How each field of an event or a view may be matched. A misspelt field or event would otherwise pass as one
// that never happened. The types keep these tables complete.

export function rangeOf(bound: v.GenericSchema<number>): v.GenericSchema {
  return v.pipe(
    v.strictObject({ min: v.optional(bound), max: v.optional(bound) }),
    v.check(({ min, max }) => (min ?? max) !== undefined, 'must have a min or a max'),
    v.check(({ min = -Infinity, max = Infinity }) => min <= max, 'must have a min no more than its max'),
  );
}

export function valueOrRange(value: v.GenericSchema<number>): v.LazySchema<v.GenericSchema> {
  const range = rangeOf(value);
  return choice([value, range], (input) => (isRecord(input) ? range : value));
}

function valueOrList(value: v.GenericSchema): v.LazySchema<v.GenericSchema> {
  const list = v.pipe(v.array(value), v.minLength(1, 'must list at least one value'));
  const not = v.strictObject({
    not: choice([value, list], (input) => (Array.isArray(input) ? list : value)),
  });
  return choice([value, list, not], (input) => (Array.isArray(input) ? list : isRecord(input) ? not : value));
}

function nearnessTo(place: v.GenericSchema): v.GenericSchema {
  const metres = v.optional(within(0, 1e6, 'm'));
  return v.pipe(
    v.strictObject({ near: place, within: metres, beyond: metres }),
    v.check(({ within, beyond }) => (within ?? beyond) !== undefined, 'must give metres as within or beyond'),
  );
}

export const MATCHES = {
  id: valueOrList(quantised.id),
  text: valueOrList(v.string()),
  number: valueOrRange(finite),
  /** Of a fixed point only, since a named actor has moved on by the time that an event is judged. */
  spot: nearnessTo(v.strictObject(quantised.point.entries)),
  place: nearnessTo(quantised.point),
};

const { id, text, number, spot, place } = MATCHES;
const flag = v.boolean();

type Fields<Thing> = Record<Exclude<keyof Thing, 'tick' | 'type' | 'key'>, v.GenericSchema>;

export const EVENT_FIELDS: { [Event in RoomEvent as Event['type']]: Fields<Event> } = {
  crash: { id, other: id, speed: number, at: spot },
  landed: { id, speed: number },
  hit: { target: id, by: id, damage: number, effect: text, cause: text, downSeconds: number },
  gotUp: { id },
  died: { id, by: id, cause: text },
  respawned: { id },
  shot: { by: id, weapon: text, lethal: flag, from: spot, to: spot },
  reloading: { id, weapon: text },
  noise: { kind: text, by: id, at: spot, range: number },
  thrown: { by: id, item: text },
  detonated: { item: text, by: id, at: spot },
  door: { door: number, name: text, state: text, by: id },
  rammed: { door: number, name: text, by: id },
  boarded: { id, car: id, seat: number },
  exited: { id, car: id, mode: text },
  wantsToBoard: { id, car: id, seat: number },
  wantsToExit: { id, car: id, mode: text, at: spot },
  carjacked: { car: id, by: id, victims: id },
  stalled: { id, forGood: flag },
  wrecked: { id, by: id, cause: text },
  tyreBurst: { id, tyre: number, by: id },
  stripLaid: { strip: number, by: id, at: spot, heading: number, length: number },
  stripRemoved: { strip: number },
  ignited: { id, by: id },
  burntOut: { id },
  shieldDropped: { id },
  sonic: { id, on: flag },
  cleared: { id },
  modeChanged: { id, from: text, to: text, reason: text },
  arrived: { id },
  gaveUp: { id, reason: text },
  witnessed: { id, player: id, crime: text, at: spot },
  callBegan: { id, player: id, seconds: number },
  callEnded: { id, outcome: text },
  starsChanged: { player: id, stars: number },
  sighted: { player: id, by: id },
  sightLost: { player: id, lastKnown: spot },
  crime: { player: id, crime: text, score: number },
  arrested: { player: id, by: id, stars: number },
  roleChanged: { id, player: id, role: text },
  swatPhase: { team: id, phase: text, reason: text },
  helicopterPhase: { helicopter: number, player: id, phase: text, at: spot },
  clue: { player: id, by: id, clue: text, at: spot },
  pitBegan: { car: id, player: id, side: text, speed: number, at: spot },
  pitEnded: { car: id, player: id, result: text },
  barked: { id, player: id, at: spot },
  talkBegan: { player: id, by: id },
  talkEnded: { player: id, by: id, reason: text },
  roadblockSet: { id, player: id, at: spot, heading: number, width: number, cars: number, weakSpot: spot },
  roadblockPacked: { id, player: id, reason: text },
  evaded: { player: id, stars: number },
  radio: { line: text, player: id, by: id, lastSeen: spot, heading: number, car: id, model: text },
  dispatched: { id, unit: text, player: id, at: spot, entry: text },
  dispatchFailed: { unit: text, player: id },
  retired: { id, reason: text },
  carHandedOver: { car: id, player: id },
  carTakenBack: { car: id, player: id, reason: text },
};

const each = <Key extends string>(match: v.GenericSchema, ...keys: Key[]): Record<Key, v.GenericSchema> =>
  Object.fromEntries(keys.map((key) => [key, match])) as Record<Key, v.GenericSchema>;

/** `at` stands for x, y and z together. */
export const ACTOR_FIELDS: Fields<Omit<ActorView, 'sonic'> & { at: unknown }> = {
  at: place,
  ...each(id, 'id', 'car'),
  ...each(text, 'kind', 'role', 'mode', 'stance', 'weapon', 'model'),
  ...each(number, 'x', 'y', 'z', 'heading', 'vx', 'vy', 'vz', 'speed', 'health', 'pitch', 'aim'),
  ...each(number, 'rounds', 'seat', 'length', 'width', 'height', 'wheelAngle', 'flats'),
  ...each(flag, 'police', 'airborne', 'hosted', 'burning', 'shield', 'mask', 'gassed', 'dazed'),
  ...each(flag, 'siren', 'stalled', 'wrecked', 'burnt'),
};

export const WANTED_FIELDS: Fields<Omit<WantedView, 'player'>> = {
  lastKnown: place,
  car: id,
  ...each(
    number,
    'stars',
    'score',
    'recognition',
    'searchRadius',
    'evadeSecondsLeft',
    'evadeSeconds',
    'arrest',
  ),
  ...each(flag, 'identified', 'surrounded', 'armed', 'lethal', 'talking'),
};

/** The fields of a type of event, or none for one of a user's own. */
export function fieldsOf(type: string): v.ObjectEntries {
  return Object.hasOwn(EVENT_FIELDS, type) ? EVENT_FIELDS[type as RoomEvent['type']] : {};
}
