import type { AnyBrain, Room } from '@foi/ai';
import type { RunOptions } from '@foi/replay';
import { createRandom, type CompiledMap, type RandomStream } from '@foi/sim';
import { watchInvariants, watchSync } from '@foi/testing';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { loadBrains, type BrainsFlag } from '../brains';
import { explaining } from '../files';
import { loadMap } from '../load-map';

export interface SoakFlags extends BrainsFlag {
  ticks: number;
  seed?: string;
  map?: string[];
  threads: number;
  out: string;
  maxFailures: number;
  shrinkSeconds: number;
  hours?: number;
}

/** Plain data, so that it can be handed to a thread. */
export type Plan = SoakFlags & { seed: string };

/** What a plan's scenes are played with. A map's path starts from the folder that failures go in. */
export interface Kit extends RunOptions {
  brains: AnyBrain[];
  loadMap(file: string): CompiledMap;
}

export async function kitFor(plan: Plan): Promise<Kit> {
  const maps = new Map(plan.map?.map((file) => [resolve(file), loadMap(file).map]));
  return {
    brains: await loadBrains(plan),
    loadMap: (file) => maps.get(resolve(plan.out, file)) as CompiledMap,
  };
}

/** Each tick is replayed once, where the usual sync test would replay it nine times. */
export function watchAll(room: Room): void {
  watchInvariants(room);
  watchSync(room, { every: 60 });
}

export function streamFor(seed: string): RandomStream {
  return { randomState: (createRandom(seed)() * 2 ** 32) | 0 };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Returns its path. The seed is in its name, so that no other soak's failure is written over. */
export function writeFailure(plan: Plan, ending: string, content: string | Uint8Array): string {
  const file = join(plan.out, `${encodeURIComponent(plan.seed).slice(0, 100)}-${ending}`);
  explaining(`cannot write ${file}`, () => {
    mkdirSync(plan.out, { recursive: true });
    writeFileSync(file, content);
  });
  return file;
}
