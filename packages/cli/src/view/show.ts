import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import open from 'open';
import { ROUTES, type Launch } from 'viewer/launch';
import type { BrainsFlag } from '../brains';
import { explaining, readBytes } from '../files';
import { listen, type Listening } from '../serve/listen';
import { printLines, type Terminal } from '../terminal';
import { DEFAULT_PORT } from './command';
import { planPlay, planView, type Plan, type PlayFlags } from './plans';
import { serveRoutes, type Routes } from './server';

export interface PageFlags extends BrainsFlag {
  port?: number;
  open?: boolean;
}

const HOST = '127.0.0.1';
/** The build puts it beside the command. */
const PAGE = fileURLToPath(new URL('page', import.meta.url));

export const play = (
  map: string | undefined,
  flags: PlayFlags & PageFlags,
  terminal: Terminal,
): Promise<void> => show(planPlay(map, flags), flags, terminal);

export const view = (files: string[], flags: PageFlags, terminal: Terminal): Promise<void> =>
  show(planView(files), flags, terminal);

/** Serves the page until a signal comes. */
async function show(plan: Plan, flags: PageFlags, terminal: Terminal): Promise<void> {
  const { http, address } = await servePage(PAGE, plan, flags);
  const url = `http://${address}/`;
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  printLines(terminal, [`Showing on ${url} until you press Ctrl+C.`]);
  // With no browser to open, the address above is all that is needed.
  const ignore = (): void => undefined;
  if (flags.open) open(url).then((browser) => browser.on('error', ignore), ignore);
  await stopped;
  http.close();
  http.closeAllConnections();
}

export async function servePage(folder: string, plan: Plan, flags: PageFlags): Promise<Listening> {
  const { brains, port } = flags;
  const launch: Launch = { opening: plan.opening, hasBrains: brains !== undefined };
  const routes: Routes = {
    ...(brains === undefined ? {} : await brainsRoute(brains)),
    ...pageRoutes(folder),
    ...plan.routes,
    [ROUTES.launch]: () => JSON.stringify(launch),
  };
  const listening = await (port === undefined
    ? listen(HOST, DEFAULT_PORT).catch(() => listen(HOST, 0))
    : listen(HOST, port));
  listening.http.removeAllListeners('request').on('request', serveRoutes(routes));
  return listening;
}

function pageRoutes(folder: string): Routes {
  const names = explaining(`cannot read the page in ${folder}`, () => readdirSync(folder));
  return Object.fromEntries(names.map((name) => [`/${name}`, () => readBytes(join(folder, name))]));
}

async function brainsRoute(file: string): Promise<Routes> {
  const { bundleBrains } = await import('./bundle-brains');
  await bundleBrains(file);
  // A browser does not say why an import failed, so a later edit's fault is thrown from inside the module.
  const throwing = ({ message }: Error): string => `throw new Error(${JSON.stringify(message)});`;
  return { [ROUTES.brains]: () => bundleBrains(file).catch(throwing) };
}
