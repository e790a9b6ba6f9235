import { TICK_SECONDS } from '@foi/sim';

/** Text, text that stands out, or a link to an actor. */
export type Word = string | { strong: string } | { actor: number };

export function timeOf(tick: number): string {
  const tenths = Math.floor(tick * TICK_SECONDS * 10 + 1e-6);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

export function secondsOf(ticks: number): string {
  return `${(ticks * TICK_SECONDS).toFixed(1)} s`;
}

export function listOf(ids: readonly number[]): Word[] {
  return ids.flatMap((actor) => [', ', { actor }]).slice(1);
}

/** A field's value, for reading. */
export function wordsFor(value: unknown, isReference: boolean): Word[] {
  const items = [value].flat();
  const ids = isReference ? (items as number[]).filter((id) => id !== 0) : [];
  if (ids.length > 0) return listOf(ids);
  if (isReference || items.length === 0) return ['none'];
  return [items.map((item) => (typeof item === 'number' ? +item.toFixed(2) : String(item))).join(', ')];
}
