import type { RoomEvent, RoomView } from '@foi/ai';
import type { Session } from '../session/session';
import type { Frame, Source, Timeline } from '../session/source';
import { teamIn, withPartner } from './actors';

/** A brain's change of mode, or a team's of phase. */
export interface Change {
  tick: number;
  /** The actor, or the id that the team goes by. */
  id: number;
  isTeam: boolean;
  from?: string;
  to: string;
  reason: string;
}

/** The most changes that are kept where there is no timeline: for one actor, and the most actors. */
export const KEPT = { changes: 40, actors: 1000 };

function changesIn(events: readonly RoomEvent[]): Change[] {
  const changes: Change[] = [];
  for (const event of events) {
    if (event.type === 'modeChanged') changes.push({ ...event, isTeam: false });
    if (event.type === 'swatPhase') changes.push({ ...event, id: event.team, to: event.phase, isTeam: true });
  }
  return changes;
}

/** Everybody's changes: from the timeline where there is one, or else as the frames told of them. */
export class History {
  private source: Source | undefined;
  /** The actor that changed longest ago comes first. */
  private readonly heard = new Map<number, Change[]>();
  private read: { lastTick: number; changes: Change[] } | undefined;

  take(source: Source | undefined, { events, view, hasJumped }: Frame): void {
    const { heard } = this;
    if (source !== this.source) heard.clear();
    if (source !== this.source) this.read = undefined;
    this.source = source;
    if (source?.timeline) return;
    const isPast = ({ tick }: Change): boolean => tick < view.tick;
    if (hasJumped) for (const [id, changes] of heard) heard.set(id, changes.filter(isPast));
    for (const change of changesIn(events)) {
      const changes = [...(heard.get(change.id) ?? []), change].slice(-KEPT.changes);
      heard.delete(change.id);
      heard.set(change.id, changes);
      if (heard.size > KEPT.actors) heard.delete(heard.keys().next().value as number);
    }
  }

  /** Those of an actor, of its car or its driver, and of its team, oldest first. A timeline has later ones too. */
  of(view: RoomView, id: number): Change[] {
    const ids = withPartner(view, id);
    const team = teamIn(view, id);
    const timeline = this.source?.timeline;
    return (timeline ? this.readAll(timeline) : [...this.heard.values()].flat())
      .filter((change) => (change.isTeam ? change.id === team?.id : ids.includes(change.id)))
      .sort((a, b) => a.tick - b.tick);
  }

  private readAll(timeline: Timeline): Change[] {
    const { lastTick } = timeline;
    if (this.read?.lastTick !== lastTick) this.read = { lastTick, changes: changesIn(timeline.events()) };
    return this.read.changes;
  }
}

const histories = new WeakMap<Session, History>();

/** It listens from the first call on. */
export function historyOf(session: Session): History {
  const known = histories.get(session);
  if (known) return known;
  const history = new History();
  histories.set(session, history);
  session.frame.subscribe((frame) => frame && history.take(session.source.peek(), frame));
  return history;
}
