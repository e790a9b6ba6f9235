import type { RoomView } from '@foi/ai';
import { useComputed } from '@preact/signals';
import type { Session } from '../session/session';
import type { Source } from '../session/source';

/** Plain JSON read from each frame. The component is drawn again only when that changes. */
export function useReading<Reading>(
  session: Session,
  read: (view: RoomView, source: Source) => Reading,
): Reading | null {
  const text = useComputed(() => {
    const [source, frame] = [session.source.value, session.frame.value];
    return JSON.stringify((source && frame && read(frame.view, source)) ?? null);
  });
  return JSON.parse(text.value) as Reading | null;
}
