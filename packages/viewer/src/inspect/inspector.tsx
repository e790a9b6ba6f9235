import type { ActorView } from '@foi/ai';
import { useSignal, useSignalEffect } from '@preact/signals';
import { Fragment, type VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Page } from '../page/page';
import type { Session } from '../session/session';
import type { Frame } from '../session/source';
import { actorIn } from '../stage/subject';
import { nameOf } from './actors';
import { historyOf } from './history';
import { Words, type Shown } from './links';
import { readSubject } from './subject';
import { summarise } from './summary';
import { StateTables } from './tables';
import { Transitions } from './transitions';
import './inspect.css';

const REFRESH_MS = 250;

const GROUPS = ['Players', 'Police', 'Others'];

function groupOf({ role, police }: ActorView): string {
  return GROUPS[role === 'player' ? 0 : police ? 1 : 2];
}

/** The present frame. It asks for a new rendering a few times a second while the match runs, and at once in a pause. */
function useSlowFrame(session: Session): Frame | undefined {
  const shown = useSignal('');
  const dueMs = useRef(0);
  useSignalEffect(() => {
    const frame = session.frame.value;
    const source = session.source.value;
    if (!frame?.hasJumped && !session.isPaused.value && performance.now() < dueMs.current) return;
    dueMs.current = performance.now() + REFRESH_MS;
    // After a seek, a recording's room may catch up in a later frame.
    shown.value = `${source?.title} ${frame?.seconds} ${source?.room?.tick} ${frame?.hasJumped}`;
  });
  return shown.value ? session.frame.peek() : undefined;
}

export function Inspector({ session }: Page): VNode | null {
  const view = useSlowFrame(session)?.view;
  const id = session.selected.value;
  if (!view) return null;
  const actor = actorIn(view, id);
  return (
    <section class="inspector" aria-label="Inspector">
      <select
        aria-label="Actor"
        value={actor ? id : 0}
        onChange={({ currentTarget }) => (session.selected.value = Number(currentTarget.value))}
      >
        <option value={0}>Nobody</option>
        {GROUPS.map((group) => {
          const actors = view.actors.filter((each) => groupOf(each) === group).sort((a, b) => a.id - b.id);
          const options = actors.map((each) => (
            <option key={each.id} value={each.id}>
              {nameOf(each)}
            </option>
          ));
          return (
            actors.length > 0 && (
              <optgroup key={group} label={group}>
                {options}
              </optgroup>
            )
          );
        })}
      </select>
      {actor ? (
        <Report session={session} view={view} actor={actor} />
      ) : (
        <p>
          {id
            ? `#${id} is not here at this time.`
            : 'Click anybody, or pick from the list, to see what they have in mind.'}
        </p>
      )}
    </section>
  );
}

function Report({ actor, ...shown }: Shown & { actor: ActorView }): VNode {
  const { session, view } = shown;
  const room = session.source.peek()?.room;
  const subject = readSubject(view, room, actor, historyOf(session).of(view, actor.id));
  return (
    <>
      {!room && <p role="note">The AI's state is not at hand here. This is only what a client sees.</p>}
      <dl role="group" aria-label="Summary">
        {summarise(subject).map(([label, words]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>
              <Words {...shown} words={words} />
            </dd>
          </Fragment>
        ))}
      </dl>
      <Transitions session={session} subject={subject} />
      <StateTables {...shown} subject={subject} />
    </>
  );
}
