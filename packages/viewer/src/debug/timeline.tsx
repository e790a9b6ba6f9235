import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Session } from '../session/session';
import { goTo } from './controls';
import { marksOf, timeOf, type Mark } from './marks';
import type { ReplaySource } from './replay-source';

interface Props {
  session: Session;
  source: ReplaySource;
}

function shareOf({ firstTick, lastTick }: ReplaySource, tick: number): number {
  return (tick - firstTick) / (lastTick - firstTick || 1);
}

function Marks({ session, source }: Props): VNode {
  const parting = source.ghost.value?.comparison.tick;
  const marks = useMemo(() => marksOf(source.events(), source.firstTick, source.lastTick), [source]);
  const hovered = useSignal<Mark | undefined>(undefined);
  const at = (tick: number): { '--at': number } => ({ '--at': shareOf(source, tick) });
  return (
    <div class="marks" role="group" aria-label="Events">
      {parting !== undefined && <span class="parting" style={at(parting)} />}
      {marks.map((mark) => (
        <button
          key={mark.tick}
          class={mark.tone}
          style={at(mark.tick)}
          tabIndex={-1}
          aria-label={mark.lines[0]}
          onPointerEnter={() => (hovered.value = mark)}
          onPointerLeave={() => (hovered.value = undefined)}
          onClick={() => goTo(session, mark.tick)}
        />
      ))}
      {hovered.value && (
        <div class="panel" role="tooltip" style={at(hovered.value.tick)}>
          {hovered.value.lines.join('\n')}
        </div>
      )}
    </div>
  );
}

function Scrubber({ session, source }: Props): VNode {
  const tick = session.frame.value?.view.tick ?? source.firstTick;
  return (
    <input
      type="range"
      aria-label="Timeline"
      aria-valuetext={timeOf(tick)}
      min={source.firstTick}
      max={source.lastTick}
      value={source.tick}
      style={{ '--at': shareOf(source, tick), '--ready': source.prepared }}
      onInput={({ currentTarget }) => goTo(session, currentTarget.valueAsNumber)}
    />
  );
}

/** Two parts, so that only the thumb is drawn anew in each frame. */
export function Timeline(props: Props): VNode {
  return (
    <div class="timeline">
      <Marks {...props} />
      <Scrubber {...props} />
    </div>
  );
}
