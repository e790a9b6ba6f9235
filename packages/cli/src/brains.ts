import type { AnyBrain } from '@foi/ai';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

export interface BrainsFlag {
  brains?: string;
}

/** Runs the module that `--brains` names, and returns every brain that it exports, alone or in a list. */
export async function loadBrains({ brains: file }: BrainsFlag): Promise<AnyBrain[]> {
  if (file === undefined) return [];
  const [{ FoiError }, { brainsIn }] = await Promise.all([import('@foi/sim'), import('viewer/launch')]);
  const exported: object = await import(pathToFileURL(resolve(file)).href).catch((error: Error) => {
    throw new FoiError('bad-argument', `cannot load the brains in ${file}: ${error?.message}`);
  });
  const brains = brainsIn(exported);
  if (brains.length > 0) return brains;
  throw new FoiError('bad-argument', `${file} exports no brain; export what defineBrain returns`);
}
