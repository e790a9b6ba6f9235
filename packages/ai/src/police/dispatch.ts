import { addCar, buildOf, distance, placeOf, toTicks, type BaseEvent, type Body, type Vec3 } from '@foi/sim';
import type { Role } from '../brain/actor';
import { PARTY } from '../perception/factions';
import { rungOf, type CrimeRecord, type Precinct } from './record';
import { reviewUnits } from './retire';
import { findStart, type Whereabouts } from './spawn';
import { crewOf, isOn, membersOf, release, type Unit, type UnitKind } from './unit';

export interface Dispatcher<Scene> extends Precinct {
  readonly kinds: readonly UnitKind<Scene>[];
  /** The most police actors that the room may hold. */
  readonly cap: number;
}

export interface DispatchedEvent extends BaseEvent {
  type: 'dispatched';
  /** What the unit is known by: its vehicle's id. */
  id: number;
  unit: string;
  /** Whom it is after, or 0 for a place. */
  player: number;
  at: Vec3;
  /** `edge` is as far from the players as it could be, on a map with nowhere distant and hidden. */
  entry: 'hidden' | 'edge';
}

/** A unit is wanted, but the map has no free ground for it to start on. Dispatch keeps trying. */
export interface DispatchFailedEvent extends BaseEvent {
  type: 'dispatchFailed';
  unit: string;
  player: number;
}

const RETRY_TICKS = toTicks(5);
/** A unit that is leaving is turned round for a suspect within this many metres. */
const REUSE_METRES = 200;

/** Retires the units that are of no more use, and sends one that the ladder asks for. */
export function dispatch<Scene extends Dispatcher<Scene>>(scene: Scene): void {
  reviewUnits(scene);
  const { rows } = scene.records;
  // One unit a tick, for whoever has the fewest police after them, which shares the cap fairly.
  let neediest: CrimeRecord | undefined;
  for (let i = 0; i < rows.length; i++) {
    const record = rows[i];
    if (scene.tick < record.nextDispatchTick || record.stars === 0) continue;
    if (!neediest || strengthOf(scene, record) < strengthOf(scene, neediest)) neediest = record;
  }
  if (neediest) serve(scene, neediest);
}

/** The actors in the units that the ladder has on a record. */
function strengthOf<Scene>({ units: { rows }, kinds }: Dispatcher<Scene>, record: CrimeRecord): number {
  let actors = 0;
  for (let i = 0; i < rows.length; i++)
    if (isOn(rows[i], record) && !rows[i].mission) actors += kinds[rows[i].kind].actors;
  return actors;
}

/** How many more of a kind are on a record than the ladder asks for. Below 0, it is short. */
export function surplusOf<Scene>(scene: Dispatcher<Scene>, record: CrimeRecord, kind: number): number {
  const { rows } = scene.units;
  const isCovered = record.stars === 0 || record.sharedWith !== 0;
  let surplus = isCovered ? 0 : -(rungOf(scene, record).units[scene.kinds[kind].name] ?? 0);
  for (let i = 0; i < rows.length; i++)
    if (rows[i].kind === kind && isOn(rows[i], record) && !rows[i].mission) surplus++;
  return surplus;
}

/** The kind that a record should get next, or -1: the first kind to begin with, and then the largest. */
function neediestKind<Scene extends Dispatcher<Scene>>(
  scene: Scene,
  record: CrimeRecord,
  below: number,
): number {
  const { kinds } = scene;
  let best = -1;
  for (let kind = 0; kind < kinds.length; kind++) {
    const { actors, isCalledFor } = kinds[kind];
    if (actors >= below || surplusOf(scene, record, kind) >= 0 || isCalledFor?.(scene, record) === false)
      continue;
    if (strengthOf(scene, record) === 0) return kind;
    // Of two alike, the rarer comes first.
    if (best < 0 || actors >= kinds[best].actors || best === 0) best = kind;
  }
  return best;
}

function serve<Scene extends Dispatcher<Scene>>(scene: Scene, record: CrimeRecord): void {
  record.nextDispatchTick = scene.tick + toTicks(scene.police.dispatchSeconds);
  for (let kind = neediestKind(scene, record, scene.cap + 1); kind >= 0;) {
    const { actors, name } = scene.kinds[kind];
    if (reuse(scene, record, kind)) return;
    if (actors <= roomLeft(scene) - heldBack(scene, record)) {
      if (send(scene, record, kind)) return;
      record.nextDispatchTick = scene.tick + RETRY_TICKS;
      return scene.emit<DispatchFailedEvent>({
        tick: scene.tick,
        type: 'dispatchFailed',
        unit: name,
        player: record.id,
      });
    }
    if (makeRoom(scene, record, actors)) return;
    kind = neediestKind(scene, record, actors);
  }
}

export function roomLeft<Scene>({ cap, members }: Dispatcher<Scene>): number {
  return cap - members.rows.length;
}

/** The room that is being saved up for another suspect, so that small units do not keep a large one out. */
function heldBack<Scene>({ records }: Dispatcher<Scene>, record: CrimeRecord): number {
  return records.rows.reduce(
    (sum, other) => sum + (other === record || record.awaited > 0 ? 0 : other.awaited),
    0,
  );
}

/**
 * Lets units go until, once they and those already leaving are gone, there will be room for so many actors: units of
 * a suspect who would still have as many as this one, and else this one's own smaller units. Returns whether it can.
 */
function makeRoom<Scene extends Dispatcher<Scene>>(
  scene: Scene,
  record: CrimeRecord,
  actors: number,
): boolean {
  const { kinds, records, units, members } = scene;
  const strengths = new Map(records.rows.map((each) => [each.id, strengthOf(scene, each)]));
  const strength = (id: number): number => strengths.get(id) ?? 0;
  const leaving = members.rows.filter(({ unit }) => units.get(unit)?.leaving !== 'no').length;
  let lack = actors + heldBack(scene, record) - roomLeft(scene) - leaving;
  const spared: Unit[] = [];
  const canSpare = (unit: Unit): boolean => {
    const size = kinds[unit.kind].actors;
    if (unit.leaving !== 'no' || unit.mission || spared.includes(unit) || size > actors) return false;
    const left = strength(unit.suspect) - size;
    return unit.suspect === record.id ? size < actors && left > 0 : left >= strength(record.id) + actors;
  };
  const metresOff = (unit: Unit): number =>
    distance(membersOf(scene, unit)[0], records.get(unit.suspect) ?? record);
  while (lack > 0) {
    const [unit] = units.rows
      .filter(canSpare)
      .sort(
        (a, b) =>
          strength(b.suspect) - strength(a.suspect) ||
          a.kind - b.kind ||
          metresOff(b) - metresOff(a) ||
          a.id - b.id,
      );
    if (!unit) break;
    spared.push(unit);
    strengths.set(unit.suspect, strength(unit.suspect) - kinds[unit.kind].actors);
    lack -= kinds[unit.kind].actors;
  }
  record.awaited = lack > 0 ? 0 : actors;
  if (lack <= 0) for (const unit of spared) release(scene, unit, 'not needed');
  return lack <= 0;
}

function reuse<Scene extends Dispatcher<Scene>>(scene: Scene, record: CrimeRecord, kind: number): boolean {
  const { isReusable, actors, whyLost } = scene.kinds[kind];
  if (!isReusable || heldBack(scene, record) > 0) return false;
  for (const unit of scene.units.rows) {
    if (unit.kind !== kind || unit.leaving !== 'not needed' || whyLost(scene, unit, record)) continue;
    const crew = crewOf(scene, unit);
    if (crew.length < actors - 1 || distance(crew[0], record) > REUSE_METRES) continue;
    assign(unit, record.id, distance(crew[0], record));
    record.awaited = 0;
    return true;
  }
  return false;
}

export function assign(unit: Unit, suspect: number, metres: number): void {
  Object.assign(unit, { suspect, leaving: 'no', leftTick: 0, startMetres: metres });
}

/** Adds a unit of a kind on the roads round a place, which the cap must have room for. */
export function sendTo<Scene extends Dispatcher<Scene>>(
  scene: Scene,
  place: Whereabouts,
  player: number,
  kind: number,
): Unit | undefined {
  const { world, units, tick } = scene;
  const { name, model, actors, man } = scene.kinds[kind];
  const build = buildOf(world, model);
  const start = findStart(scene, place, player, build);
  if (!start) return undefined;
  const serial = units.rows.reduce((most, unit) => Math.max(most, unit.serial + 1), 0);
  const unit = Object.assign(units.add(), {
    kind,
    serial,
    suspect: player,
    startMetres: distance(start, place),
  });
  const spare = roomLeft(scene) - actors;
  if (!start.onFoot)
    unit.vehicle = addMember(scene, unit, addCar(world, start, build, 'reserved').body, 'cruiser').id;
  man(scene, unit, start, spare);
  const id = (unit.callSign = unit.vehicle || membersOf(scene, unit)[0].id);
  scene.emit<DispatchedEvent>({
    tick,
    type: 'dispatched',
    id,
    unit: name,
    player,
    at: placeOf(start),
    entry: start.entry,
  });
  return unit;
}

function send<Scene extends Dispatcher<Scene>>(
  scene: Scene,
  record: CrimeRecord,
  kind: number,
): Unit | undefined {
  record.awaited = 0;
  return sendTo(scene, record, record.id, kind);
}

export function addMember({ members, actors }: Precinct, unit: Unit, body: Body, role: Role): Body {
  members.add(body.id).unit = unit.id;
  actors.add(body.id).role = role;
  body.party = PARTY.police;
  return body;
}
