import type { AnyBrain } from '@foi/ai';
import { openRecording, verifyRecording, type Verdict } from '@foi/replay';
import { FoiError, type CompiledMap } from '@foi/sim';
import { explaining, readBytes } from '../files';
import { oneLine, printLines, type Terminal } from '../terminal';
import { printJson } from './print-json';

export interface VerifyFlags {
  json?: boolean;
  partial?: boolean;
}

type Outcome = { file: string; passed: boolean } & (Verdict | { status: 'unreadable'; message: string });

/** Checks every file, whatever becomes of the others. Returns whether all passed. */
export function verify(
  files: readonly string[],
  flags: VerifyFlags,
  brains: AnyBrain[],
  terminal: Terminal,
): boolean {
  // Matches are mostly played on a few maps, and compiling one takes longer than replaying a minute.
  const last: { digest?: string; map?: CompiledMap } = {};
  const check = (file: string, count: string): Outcome => {
    const bytes = readBytes(file);
    const recording = explaining(file, () => openRecording(bytes));
    const digest = `${recording.manifest.map.digest} ${recording.manifest.bake}`;
    const map = digest === last.digest ? last.map : explaining(file, () => recording.map);
    const onProgress = (share: number): void =>
      terminal.progress?.(`${count} ${oneLine(file)} ${Math.round(100 * share)}%`);
    const verdict = explaining(file, () => verifyRecording(recording, { brains, map, onProgress }));
    // Only now is the map known to be the one that the digest stands for.
    Object.assign(last, { map, digest });
    return { file, passed: verdict.ok && (verdict.isComplete || !!flags.partial), ...verdict };
  };

  const outcomes = files.map((file, i) => {
    const count = `[${i + 1}/${files.length}]`;
    const outcome = orUnreadable(file, () => check(file, count));
    terminal.progress?.('');
    if (!flags.json) printLines(terminal, linesOf(outcome, count));
    return outcome;
  });
  const passed = outcomes.filter((outcome) => outcome.passed).length;
  if (flags.json) printJson(terminal, outcomes);
  else terminal.out(`${passed} of ${files.length} passed\n`);
  return passed === files.length;
}

function orUnreadable(file: string, check: () => Outcome): Outcome {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof FoiError)) throw error;
    return { file, passed: false, status: 'unreadable', message: error.message };
  }
}

function linesOf({ file, passed, status, message }: Outcome, count: string): string[] {
  const [first, ...rest] = status === 'unreadable' ? [message] : `${oneLine(file)}: ${message}`.split('\n');
  const hint = status === 'match' && !passed ? ['give --partial to pass a recording that is cut short'] : [];
  return [`${count} ${passed ? 'ok' : 'FAILED'} ${first}`, ...[...rest, ...hint].map((line) => `  ${line}`)];
}
