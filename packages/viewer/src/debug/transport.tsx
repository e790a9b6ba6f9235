import type { VNode } from 'preact';
import type { Session } from '../session/session';
import type { Source } from '../session/source';
import { SPEEDS, step, togglePause } from './controls';
import { timeOf } from './marks';
import { ReplaySource } from './replay-source';
import { Timeline } from './timeline';

interface Props {
  session: Session;
  source: Source;
}

const ICONS = {
  Play: 'M4 2l10 6-10 6z',
  Pause: 'M3 2h4v12H3zM9 2h4v12H9z',
  'Step back': 'M3 3h2v10H3zM13 3v10L6 8z',
  'Step forward': 'M11 3h2v10h-2zM3 3v10l7-5z',
};

interface ControlProps {
  name: keyof typeof ICONS;
  shortcut: string;
  disabled?: boolean;
  onClick(): void;
}

function Control({ name, shortcut, ...button }: ControlProps): VNode {
  return (
    <button class="icon" aria-label={name} title={`${name} (${shortcut})`} {...button}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
    </button>
  );
}

/** The hash is that of the room in this page, so there is none without one. */
function Readings({ session, source }: Props): VNode {
  const tick = session.frame.value?.view.tick ?? 0;
  const { room, timeline } = source;
  // A live region would be read out sixty times a second.
  const reading = (label: string, value: string | number): VNode => (
    <output aria-label={label} aria-live="off">
      {value}
    </output>
  );
  return (
    <div class="readings">
      <span>
        {reading('Time', timeOf(tick))}
        {timeline && ` / ${timeOf(timeline.lastTick)}`}
      </span>
      <span>tick {reading('Tick', tick)}</span>
      <span>hash {reading('Hash', room?.tick === tick ? room.hash() : 'none')}</span>
    </div>
  );
}

export function Transport({ session, source }: Props): VNode {
  const { isRemote, timeline } = source;
  const { isPaused, isDebugging, speed } = session;
  const replay = source instanceof ReplaySource ? source : undefined;
  const why = replay?.whyTracks.value;
  return (
    <>
      {why && (
        <p class="warning" role="note" aria-label="Not replayed">
          Shown from its tracks and events, since it cannot be replayed here: {why}
        </p>
      )}
      {replay && <Timeline session={session} source={replay} />}
      <div class="transport">
        <Control name="Step back" shortcut="," disabled={!timeline} onClick={() => step(session, -1)} />
        <Control
          name={isPaused.value ? 'Play' : 'Pause'}
          shortcut="P"
          disabled={isRemote}
          onClick={() => togglePause(session)}
        />
        <Control name="Step forward" shortcut="." disabled={isRemote} onClick={() => step(session, 1)} />
        <select
          aria-label="Speed"
          title="Speed ([ and ])"
          disabled={isRemote}
          value={speed.value}
          onChange={({ currentTarget }) => (speed.value = Number(currentTarget.value))}
        >
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {each}×
            </option>
          ))}
        </select>
        <Readings session={session} source={source} />
        <button aria-pressed={isDebugging.value} onClick={() => (isDebugging.value = !isDebugging.value)}>
          Debugger
        </button>
      </div>
    </>
  );
}
