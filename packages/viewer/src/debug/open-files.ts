import type { Seed } from '@foi/sim';
import { signal } from '@preact/signals';
import { LiveSource } from '../play/live-source';
import type { Session } from '../session/session';
import type { Source } from '../session/source';
import { readFiles, type NamedFile, type ReadOptions } from './read-files';
import { inSlices, showTake } from './show';

/** Those of `importMap`, and the seed, are for a map that is then played. */
export interface OpenOptions extends Omit<ReadOptions, 'brains' | 'shownMap'> {
  seed?: Seed;
}

/** What the importer said of the map that was last opened. */
export const mapNotes = signal<{ source: Source; notes: readonly string[] } | undefined>(undefined);

/** Shows recordings, saves, scenarios or a map. A failure is left in `session.error`, and changes nothing else. */
export function openFiles(
  session: Session,
  files: readonly NamedFile[],
  { seed, ...options }: OpenOptions = {},
): Promise<void> {
  const { brains } = session;
  const task = `Opening ${files[0]?.name ?? 'files'}`;
  return session.attempt(task, async () => {
    const work = readFiles(files, { ...options, brains, shownMap: session.source.value?.map });
    const opened = await inSlices(session, task, work);
    if (!opened) return;
    if ('take' in opened) {
      showTake(session, opened.take, opened.ghost);
      session.isDebugging.value = true;
      return;
    }
    const source = new LiveSource({
      title: opened.title,
      map: opened.map,
      brains,
      seed,
      population: session.isPopulated.value,
    });
    session.show(source);
    mapNotes.value = { source, notes: opened.notes };
  });
}

/** For files that were dropped or picked. They are read at once, since the browser soon takes the list back. */
export async function readPicked(list: FileList | null | undefined): Promise<NamedFile[]> {
  const read = async (file: File): Promise<NamedFile> => ({
    name: file.name,
    bytes: new Uint8Array(await file.arrayBuffer()),
  });
  return Promise.all(Array.from(list ?? [], read));
}
