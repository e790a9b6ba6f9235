import { clamp } from '@foi/sim';
import type { Session } from '../session/session';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];

/** Shows a tick at once, and holds it there. */
export function goTo(session: Session, tick: number): void {
  session.isPaused.value = true;
  session.source.value?.timeline?.seek(tick);
}

/** At the end of a recording, it starts again. */
export function togglePause({ source, isPaused }: Session): void {
  const timeline = source.value?.timeline;
  if (source.value?.isRemote) return;
  if (isPaused.value && timeline && timeline.tick === timeline.lastTick) timeline.seek(timeline.firstTick);
  isPaused.value = !isPaused.value;
}

/** A live match goes only forward. */
export function step(session: Session, ticks: 1 | -1): void {
  const source = session.source.value;
  if (!source || source.isRemote) return;
  session.isPaused.value = true;
  if (source.timeline) source.timeline.seek(source.timeline.tick + ticks);
  else if (ticks > 0) session.owedTicks++;
}

export function changeSpeed({ speed }: Session, notches: 1 | -1): void {
  speed.value = SPEEDS[clamp(SPEEDS.indexOf(speed.value) + notches, 0, SPEEDS.length - 1)];
}

export const KEYS: Record<string, ((session: Session) => void) | undefined> = {
  KeyP: togglePause,
  Comma: (session) => step(session, -1),
  Period: (session) => step(session, 1),
  BracketLeft: (session) => changeSpeed(session, -1),
  BracketRight: (session) => changeSpeed(session, 1),
};
