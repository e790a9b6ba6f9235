import { distance, removeBody, toTicks, type BaseEvent, type Placement, type Vec3 } from '@foi/sim';
import type { CrimeRecord, Precinct, Unit } from './police';
import { findStart, isUnseen } from './spawn';

/** A kind of unit that the ladder can ask for. Dispatch knows nothing else about any of them. */
export interface UnitKind<Scene> {
  readonly name: string;
  /** The cars and people in one, which count toward the cap. */
  readonly actors: number;
  /** Adds one and returns the id that leads it, or 0 if it does not fit at the place. */
  spawn(scene: Scene, at: Placement, suspect: number): number;
  /** Whether it is of no more use, and should be replaced. */
  isLost(scene: Scene, unit: Unit): boolean;
}

export interface Dispatcher<Scene> extends Precinct {
  readonly kinds: readonly UnitKind<Scene>[];
  /** The most police actors that the room may hold. */
  readonly cap: number;
}

export interface DispatchedEvent extends BaseEvent {
  type: 'dispatched';
  id: number;
  unit: string;
  player: number;
  at: Vec3;
}

/** A unit is wanted, but the map has no road for it to start on. Dispatch keeps trying. */
export interface DispatchFailedEvent extends BaseEvent {
  type: 'dispatchFailed';
  unit: string;
  player: number;
}

export interface RetiredEvent extends BaseEvent {
  type: 'retired';
  id: number;
  reason: 'not needed' | 'stuck' | 'left behind';
}

const REVIEW_TICKS = 30;
const RETRY_TICKS = toTicks(5);
/** Metres lost to an identified suspect, beyond which a fresh unit would get there sooner. */
const LEFT_BEHIND_METRES = 250;

/** Sends the units that each wanted player's stars ask for, and retires those that are of no more use. */
export function dispatch<Scene extends Dispatcher<Scene>>(scene: Scene): void {
  const { tick, units, records } = scene;
  const { rows, ids } = units;
  for (let i = 0; i < rows.length; i++) if ((tick + ids[i]) % REVIEW_TICKS === 0) review(scene, rows[i]);

  // One unit a tick, for whoever has the fewest, which shares the cap fairly.
  let neediest: CrimeRecord | undefined;
  for (let i = 0; i < records.rows.length; i++) {
    const record = records.rows[i];
    if (tick < record.nextDispatchTick) continue;
    if (missingKind(scene, record) < 0)
      record.nextDispatchTick = tick + toTicks(scene.police.dispatchSeconds);
    else if (!neediest || countUnits(scene, record, -1) < countUnits(scene, neediest, -1)) neediest = record;
  }
  if (neediest) send(scene, neediest, missingKind(scene, neediest));
}

/** A `kind` of -1 counts them all. */
function countUnits({ units }: Precinct, record: CrimeRecord, kind: number): number {
  let count = 0;
  for (const unit of units.rows) if (unit.suspect === record.id && (kind < 0 || unit.kind === kind)) count++;
  return count;
}

function unitsWanted<Scene>({ police, kinds }: Dispatcher<Scene>, record: CrimeRecord, kind: number): number {
  return police.ladder[record.stars - 1].units[kinds[kind].name] ?? 0;
}

/** The first kind that the record is short of and that the cap has room for, or -1. */
function missingKind<Scene>(scene: Dispatcher<Scene>, record: CrimeRecord): number {
  const { kinds } = scene;
  let room = scene.cap;
  for (const unit of scene.units.rows) room -= kinds[unit.kind].actors;
  for (let kind = 0; kind < kinds.length; kind++) {
    if (kinds[kind].actors <= room && countUnits(scene, record, kind) < unitsWanted(scene, record, kind))
      return kind;
  }
  return -1;
}

function send<Scene extends Dispatcher<Scene>>(scene: Scene, record: CrimeRecord, kind: number): void {
  const { tick } = scene;
  const { name: unit, spawn } = scene.kinds[kind];
  const player = record.id;
  const at = findStart(scene, record);
  const id = at ? spawn(scene, at, player) : 0;
  record.nextDispatchTick = tick + (at ? toTicks(scene.police.dispatchSeconds) : RETRY_TICKS);
  if (!at) scene.emit<DispatchFailedEvent>({ tick, type: 'dispatchFailed', unit, player });
  if (!at || !id) return;
  Object.assign(scene.units.add(id), { kind, suspect: player, startMetres: distance(at, record) });
  scene.emit<DispatchedEvent>({
    tick,
    type: 'dispatched',
    id,
    unit,
    player,
    at: { x: at.x, y: at.y, z: at.z },
  });
}

function review<Scene extends Dispatcher<Scene>>(scene: Scene, unit: Unit): void {
  const reason = whyRetire(scene, unit);
  if (!reason) return;
  const players = scene.actors.rows.filter(({ role }) => role === 'player').map(({ body }) => body);
  if (!isUnseen(scene, players, unit.body)) return;
  scene.emit<RetiredEvent>({ tick: scene.tick, type: 'retired', id: unit.id, reason });
  removeBody(scene.world, unit.id);
}

function whyRetire<Scene extends Dispatcher<Scene>>(
  scene: Scene,
  unit: Unit,
): RetiredEvent['reason'] | undefined {
  const record = scene.records.get(unit.suspect);
  if (!record || countUnits(scene, record, unit.kind) > unitsWanted(scene, record, unit.kind))
    return 'not needed';
  if (scene.kinds[unit.kind].isLost(scene, unit)) return 'stuck';
  const lostGround = distance(unit.body, record) - unit.startMetres;
  return record.identified && lostGround > LEFT_BEHIND_METRES ? 'left behind' : undefined;
}
