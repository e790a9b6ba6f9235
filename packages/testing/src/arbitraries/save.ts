import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Scenario } from '@foi/replay';
import { FoiError } from '@foi/sim';
import fc from 'fast-check';

/** A `reporter` for `fc.assert`. It writes the shrunk scenario of a failed property to a file, and fails as usual. */
export function saveFailure(file: string): <Values>(details: fc.RunDetails<Values>) => void {
  if (typeof file !== 'string' || !file)
    throw new FoiError('bad-argument', 'saveFailure needs the path of a file');
  return (details) => {
    if (!details.failed) return;
    const values = (details.counterexample ?? []) as Partial<Scenario>[];
    const scenario = values.find((value) => value?.format === 'foi-scenario');
    const cause = details.errorInstance;
    if (!scenario) throw new Error(fc.defaultReportMessage(details), { cause });

    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${JSON.stringify(scenario, undefined, 2)}\n`);
    const fault = cause instanceof Error ? cause.message : String(cause);
    const again = `{ seed: ${details.seed}, path: "${details.counterexamplePath}" }`;
    const told = `Property failed after ${details.numRuns} runs, with ${again}. The shrunk scenario is in ${file}.`;
    throw new Error(`${fault}\n${told}`, { cause });
  };
}
