import { LiveSource } from '../play/live-source';
import type { Source } from '../session/source';
import { ReplaySource, type Take } from './replay-source';
import { readTake, type Work } from './scene';

/** A match that is recorded, or is being so. */
export type Recorded = ReplaySource | LiveSource;

export function isRecorded(source: Source): source is Recorded {
  return source instanceof ReplaySource || source instanceof LiveSource;
}

/** Of a live match, all that has been played so far. */
export function* takeOf(source: Recorded): Work<Take> {
  if (source instanceof ReplaySource) return source.take;
  return yield* readTake(source.title, source.recording(), { map: source.map });
}

/** A title as the first part of a file's name. */
export function stemOf({ title }: Source): string {
  return title.replace(/\.\w+$/, '').replace(/[^\p{L}\p{N}]+/gu, '-') || 'match';
}
