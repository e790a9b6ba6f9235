import type { AnyBrain } from '@foi/ai';
import { generateCity } from '@foi/maps';
import { compileMap, FoiError, type MapData } from '@foi/sim';
import { openFiles } from '../debug/open-files';
import { watchScenario } from '../debug/watch-scenario';
import { LiveSource } from '../play/live-source';
import { joinRoom } from '../play/remote-source';
import type { Session } from '../session/session';
import { brainsIn, ROUTES, type Opening } from './launch';

/** Throws what the command says is wrong with the file. */
export async function fetchRoute(route: string): Promise<Response> {
  const response = await fetch(route);
  if (!response.ok) throw new FoiError('bad-argument', await response.text());
  return response;
}

export async function loadBrains(): Promise<AnyBrain[]> {
  const { default: exported } = await import(ROUTES.brains).catch((error: Error) => {
    throw new FoiError('bad-argument', `--brains failed to load: ${error?.message}`);
  });
  const brains = brainsIn(exported);
  if (brains.length > 0) return brains;
  throw new FoiError(
    'bad-argument',
    'The file of --brains exports no brain; export what defineBrain returns.',
  );
}

/** Shows what the command was asked for, or why it cannot. */
export function showOpening(session: Session, opening: Opening): Promise<void> {
  const json = async <Data>(route: string): Promise<Data> => (await fetchRoute(route)).json();
  const play = (title: string, map: MapData, { seed, stars }: { seed: string; stars: number }): void => {
    const population = session.isPopulated.value;
    const source = new LiveSource({ title, map: compileMap(map), brains: session.brains, seed, population });
    if (stars > 0) source.setStars(stars);
    session.show(source);
  };
  const read = async (name: string, index: number): Promise<{ name: string; bytes: Uint8Array }> => ({
    name,
    bytes: new Uint8Array(await (await fetchRoute(ROUTES.file(index))).arrayBuffer()),
  });

  switch (opening.kind) {
    case 'city':
      return session.attempt('Building the city', () =>
        play('The city', generateCity({ seed: opening.seed, blocks: opening.blocks }), opening),
      );
    case 'map':
      return session.attempt(`Opening ${opening.title}`, async () =>
        play(opening.title, await json(ROUTES.map), opening),
      );
    case 'join':
      return session.attempt(`Joining ${opening.url}`, async () => session.show(await joinRoom(opening.url)));
    case 'scenario':
      session.isDebugging.value = true;
      return session.attempt(`Opening ${opening.title}`, async () =>
        watchScenario(session, opening.title, await json(ROUTES.scenario)),
      );
    case 'files':
      return session.attempt(`Opening ${opening.names.join(' and ')}`, async () =>
        openFiles(session, await Promise.all(opening.names.map(read))),
      );
  }
}
