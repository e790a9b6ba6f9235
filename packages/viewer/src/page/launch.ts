// What the command and the page agree on. Both bundle this file, so it uses neither Node nor the DOM.
import type { AnyBrain } from '@foi/ai';

/** The command's own routes, beside the page's files. */
export const ROUTES = {
  launch: '/launch.json',
  brains: '/brains.js',
  map: '/map.json',
  scenario: '/scenario.json',
  file: (index: number): string => `/files/${index}`,
} as const;

/** The packages that a user's brains may import. The page holds one copy of each, at `/<name>.js`. */
export const SHARED_PACKAGES = ['hash', 'sim', 'maps', 'ai', 'replay'];

/** What the page shows first. */
export type Opening =
  | { kind: 'city'; blocks: number; seed: string; stars: number }
  | { kind: 'map'; title: string; seed: string; stars: number }
  | { kind: 'join'; url: string }
  | { kind: 'scenario'; title: string }
  | { kind: 'files'; names: string[] };

/** All that the page is told. It never reads its own address, so a link cannot make it load code or join a server. */
export interface Launch {
  opening: Opening;
  hasBrains: boolean;
}

/** Every brain that a module exports, alone or in a list. */
export function brainsIn(exported: object): AnyBrain[] {
  const isBrain = (each: Partial<AnyBrain> | undefined): boolean =>
    each?.table !== undefined && each.transitions !== undefined;
  return [...new Set<AnyBrain>(Object.values(exported).flat().filter(isBrain))];
}
