import type { RoomEvent } from '@foi/ai';
import type { Point } from '@foi/sim';
import { describe } from './describe';
import { clock } from './story';
import type { Watched } from './watch';

/** A turning point of a run, to be numbered in its picture. */
export interface Beat {
  tick: number;
  at: Point;
  caption: string;
  /** SWAT gets out of its van, and goes into a building. */
  isArrival: boolean;
  isEntry: boolean;
}

/** A longer run keeps its last beats. */
const MAX_BEATS = 12;

/** Only a run with SWAT, a dog or a negotiator in it has any. */
export function beatsIn({ events, tracker, nameOf }: Watched): Beat[] {
  const placeOf = (id: number, tick: number): Point | undefined =>
    tracker.tracks.get(id)?.points.findLast((point) => point.tick <= tick);
  let door: Point | undefined;
  const whereIs = (event: RoomEvent): Point | undefined => {
    if (event.type === 'radio' && event.line === 'breach') door = placeOf(event.by, event.tick);
    if (event.type === 'radio' && (event.line === 'suspectInside' || event.line === 'dogFound'))
      return event.lastSeen;
    if (event.type === 'swatPhase' && event.phase === 'deploying') return placeOf(event.team, event.tick);
    if (event.type === 'swatPhase' && event.phase === 'clearing') return door;
    if (event.type === 'talkBegan' || event.type === 'arrested') return placeOf(event.by, event.tick);
    return event.type === 'detonated' && event.item !== 'car' ? event.at : undefined;
  };
  if (!events.some(({ type }) => type === 'swatPhase' || type === 'talkBegan' || type === 'barked'))
    return [];
  const beats = events.flatMap((event): Beat[] => {
    const at = whereIs(event);
    if (!at) return [];
    const phase = event.type === 'swatPhase' && event.phase;
    const caption = `${clock(event.tick)} ${describe(event, nameOf)}`;
    return [
      { tick: event.tick, at, caption, isArrival: phase === 'deploying', isEntry: phase === 'clearing' },
    ];
  });
  return beats.slice(-MAX_BEATS);
}
