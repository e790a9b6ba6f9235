import { diffSaves, listDifferences } from '@foi/replay';
import type { Case } from './cases';
import type { Engine } from './engine';
import type { Digests } from './probe/digest';
import type { Play, Script } from './probe/jobs';

/** Gives a line for each way in which an engine differs from the reference, and none if they agree. */
export type Comparer = (engine: Engine) => Promise<string[]>;

/** Sets the reference to work on a case, once for all the engines that will be compared with it. */
export function comparerFor(subject: Case, reference: Engine): Comparer {
  const compare =
    'map' in subject
      ? against(reference, (engine) => engine.ask('compile', subject.map), compareMaps)
      : against(
          reference,
          (engine) => engine.ask('play', subject.script),
          (expected, actual, engine) => comparePlays(subject.script, [reference, expected], [engine, actual]),
        );
  return (engine) => compare(engine).catch((error: Error) => error.message.split('\n'));
}

function against<T>(
  reference: Engine,
  ask: (engine: Engine) => Promise<T>,
  compare: (expected: T, actual: T, engine: Engine) => string[] | Promise<string[]>,
): Comparer {
  const expected = ask(reference);
  // Each comparison reports the failure, which may come before the first of them has begun.
  expected.catch(() => undefined);
  return async (engine) => compare(...(await Promise.all([expected, ask(engine)])), engine);
}

function compareMaps(expected: Digests, actual: Digests): string[] {
  const parts = Object.keys({ ...expected, ...actual }).filter((part) => expected[part] !== actual[part]);
  return parts.length > 0 ? [`the compiled map differs in ${parts.join(', ')}`] : [];
}

type Side = [engine: Engine, play: Play];

async function comparePlays(
  script: Script,
  [reference, expected]: Side,
  [engine, actual]: Side,
): Promise<string[]> {
  const lines = compareMaps(expected.map, actual.map);
  const index = firstDifference(expected.hashes, actual.hashes);
  if (index !== undefined) {
    const tick = index + 1;
    const [before, after] = await Promise.all(
      [reference, engine].map(async (each) => Uint8Array.from(await each.ask('saveAt', { script, tick }))),
    );
    // All that follows would differ too, and say nothing more.
    return [
      ...lines,
      `the hash first differs at tick ${tick}, from ${reference.name} → ${engine.name}:`,
      ...listDifferences(diffSaves(before, after)).map((line) => `  ${line}`),
    ];
  }

  if (expected.story !== actual.story) lines.push('the events or the golden differ');
  for (const file of ['recording', 'save'] as const) {
    const byte = firstDifference(expected[file], actual[file]);
    if (byte !== undefined) lines.push(`the ${file} first differs at byte ${byte}`);
  }
  const { ok, message } = await engine.ask('verify', expected.recording);
  if (!ok) lines.push(...`the recording from ${reference.name} does not verify: ${message}`.split('\n'));
  return lines;
}

function firstDifference<T>(a: readonly T[], b: readonly T[]): number | undefined {
  for (let i = 0; i < Math.max(a.length, b.length); i++) if (a[i] !== b[i]) return i;
  return undefined;
}
