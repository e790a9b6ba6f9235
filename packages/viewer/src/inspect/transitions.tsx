import type { VNode } from 'preact';
import type { Session } from '../session/session';
import type { Change } from './history';
import type { Subject } from './subject';
import { timeOf } from './words';

/** How many are listed from before the present tick, and from after it. */
const LISTED = { past: 12, later: 2 };

/** Newest first. */
export function Transitions({ session, subject }: { session: Session; subject: Subject }): VNode {
  const { changes, tick, actor } = subject;
  const timeline = session.source.peek()?.timeline;
  const now = changes.findLastIndex((change) => change.tick < tick) + 1;
  const listed = changes.slice(Math.max(now - LISTED.past, 0), now + LISTED.later).reverse();
  const whose = ({ isTeam, id }: Change): string | false =>
    isTeam ? 'team' : id !== actor.id && (actor.kind === 'car' ? 'driver' : 'car');
  const seek = (change: Change): void => {
    session.isPaused.value = true;
    try {
      // What happened in a tick shows once that tick has run.
      timeline?.seek(Math.min(change.tick + 1, timeline.lastTick));
    } catch (error) {
      session.fail(error);
    }
  };
  return (
    <>
      <h4>Transitions</h4>
      {listed.length === 0 && <p>None so far.</p>}
      <ol aria-label="Transitions">
        {listed.map((change) => (
          <li
            key={`${change.tick} ${change.id} ${change.from} ${change.to}`}
            class={change.tick < tick ? '' : 'later'}
          >
            <button disabled={!timeline} title={`Tick ${change.tick}`} onClick={() => seek(change)}>
              <time>{timeOf(change.tick)}</time>
              <span>
                {whose(change) && <small>{whose(change)}</small>} {change.from} → <b>{change.to}</b>{' '}
                <em>{change.reason}</em>
              </span>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
