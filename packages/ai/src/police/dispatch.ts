import { addCar, buildOf, distance, placeOf, toTicks, type BaseEvent, type Body, type Vec3 } from '@foi/sim';
import type { Role } from '../brain/actor';
import { PARTY } from '../perception/factions';
import type { Whereabouts } from './approaches';
import { heldBack, makeRoom, roomLeft, strengthOf, surplusOf } from './quota';
import type { CrimeRecord, Precinct } from './record';
import { reviewUnits } from './retire';
import { findStart, type Entry } from './spawn';
import { firstOf, headcountOf, isOn, membersOf, type Unit, type UnitKind } from './unit';

export interface Dispatcher<Scene> extends Precinct {
  readonly kinds: readonly UnitKind<Scene>[];
  /** The most police actors that the room may hold. */
  readonly cap: number;
}

export interface DispatchedEvent extends BaseEvent {
  type: 'dispatched';
  /** What the unit is known by: its vehicle's id, or on foot, its first member's. */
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
  const { tick, kinds } = scene;
  record.nextDispatchTick = tick + toTicks(scene.police.dispatchSeconds);
  const unneeded = Number(isHuntedOnFoot(scene, record));
  let kind = neediestKind(scene, record, scene.cap + 1 + unneeded);
  while (kind >= 0 && !reuse(scene, record, kind)) {
    const { actors, name } = kinds[kind];
    const room = roomLeft(scene) - heldBack(scene, record);
    if (actors - unneeded <= room) {
      if (sendTo(scene, record, record.id, kind, actors > room)) break;
      record.nextDispatchTick = tick + RETRY_TICKS;
      scene.emit<DispatchFailedEvent>({ tick, type: 'dispatchFailed', unit: name, player: record.id });
      break;
    }
    if (makeRoom(scene, record, actors, unneeded)) return;
    kind = neediestKind(scene, record, actors);
  }
  record.awaited = 0;
}

/** Whether the next unit needs no room for a vehicle: the last one walked, or the map has no roads. */
function isHuntedOnFoot({ world, units: { rows } }: Precinct, record: CrimeRecord): boolean {
  if (record.car !== 0) return false;
  for (let i = rows.length - 1; i >= 0; i--) if (isOn(rows[i], record)) return rows[i].cameOnFoot;
  return world.map.data.roads.length === 0;
}

/** Turns round a unit nearby that was leaving. Returns whether there was one. */
function reuse<Scene extends Dispatcher<Scene>>(scene: Scene, record: CrimeRecord, kind: number): boolean {
  const { isReusable, actors, whyLost } = scene.kinds[kind];
  const { rows } = scene.units;
  if (!isReusable || heldBack(scene, record) > 0) return false;
  for (let i = 0; i < rows.length; i++) {
    const unit = rows[i];
    const first = unit.kind === kind && unit.leaving === 'not needed' && firstOf(scene, unit);
    if (!first || distance(first, record) > REUSE_METRES || headcountOf(scene, unit) < actors - 1) continue;
    if (whyLost(scene, unit, record)) continue;
    assign(unit, record.id, distance(first, record));
    return true;
  }
  return false;
}

export function assign(unit: Unit, suspect: number, metres: number): void {
  Object.assign(unit, { suspect, leaving: 'no', leftTick: 0, startMetres: metres });
}

/** Adds a unit of a kind near a place, if the cap has room for it as it would come. */
export function sendTo<Scene extends Dispatcher<Scene>>(
  scene: Scene,
  place: Whereabouts,
  player: number,
  kind: number,
  mustWalk = false,
): Unit | undefined {
  const { model, actors } = scene.kinds[kind];
  const start = findStart(scene, place, player, mustWalk ? undefined : buildOf(scene.world, model));
  const spare = roomLeft(scene) - actors + Number(start?.onFoot);
  return start && spare >= 0 ? startUnit(scene, place, player, kind, start, spare) : undefined;
}

/** Adds a unit at a start that has been found for it. The cap must have room. */
export function startUnit<Scene extends Dispatcher<Scene>>(
  scene: Scene,
  place: Whereabouts,
  player: number,
  kind: number,
  start: Entry,
  spare: number,
): Unit {
  const { world, units, tick } = scene;
  const { name, model, man } = scene.kinds[kind];
  const build = buildOf(world, model);
  const serial = units.rows.reduce((most, unit) => Math.max(most, unit.serial + 1), 0);
  const unit = Object.assign(units.add(), {
    kind,
    serial,
    cameOnFoot: start.onFoot,
    suspect: player,
    startMetres: distance(start, place),
  });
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

export function addMember({ members, actors }: Precinct, unit: Unit, body: Body, role: Role): Body {
  members.add(body.id).unit = unit.id;
  actors.add(body.id).role = role;
  body.party = PARTY.police;
  return body;
}
