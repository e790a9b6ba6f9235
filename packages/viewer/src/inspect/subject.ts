import type { ActorView, DebugView, Room, RoomView } from '@foi/ai';
import { actorIn } from '../stage/subject';
import { withPartner } from './actors';
import type { Change } from './history';

export type Row = Record<string, unknown>;
export type Tables = Record<string, Row | undefined>;

/** All that is known of one actor at one tick. With no room, it has no tables and no unit. */
export interface Subject {
  view: RoomView;
  tick: number;
  actor: ActorView;
  changes: Change[];
  own: Tables;
  /** Its driver, or the car that it drives. */
  partner: ActorView | undefined;
  partners: Tables;
  unit: DebugView['units'][number] | undefined;
  /** What the police know of it, or of its unit's suspect. */
  record: Row | undefined;
  /** The fields that hold actors' ids, as `table.field`. */
  references: ReadonlySet<string>;
}

export function readSubject(
  view: RoomView,
  room: Room | undefined,
  actor: ActorView,
  changes: Change[],
): Subject {
  // A blended view may still show one who has just been removed.
  const present = new Set(room?.view().actors.map(({ id }) => id));
  const tablesOf = (id: unknown): Tables =>
    room && present.has(id as number) ? room.inspect(id as number) : {};
  const { units = [], references = [] } = room?.debugView(['units', 'references']) ?? {};
  const partner = actorIn(view, withPartner(view, actor.id)[1]);
  const unit = units.find(({ members }) => members.includes(actor.id));
  const [own, partners] = [tablesOf(actor.id), tablesOf(partner?.id)];
  const record = unit
    ? tablesOf(unit.tables.unit.suspect).crimeRecord
    : (own.crimeRecord ?? partners.crimeRecord);
  const tick = room?.tick ?? view.tick;
  return {
    view,
    tick,
    actor,
    changes,
    own,
    partner,
    partners,
    unit,
    record,
    references: new Set(references),
  };
}

/** The table of a brain, which may be a user's, and its name. */
export function brainIn(tables: Tables): [string, Row] | undefined {
  return Object.entries(tables).find((entry): entry is [string, Row] => entry[1]?.modeTick !== undefined);
}
