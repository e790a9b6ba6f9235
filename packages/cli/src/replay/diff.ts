import { describeDifference, readSave } from '@foi/ai';
import { diffTables, kindOfFile } from '@foi/hash';
import { compareRecordings, openRecording } from '@foi/replay';
import { explaining, readBytes } from '../files';
import { printLines, type Terminal } from '../terminal';

/** Compares two recordings or two saves. Returns whether they are the same. */
export function diff(
  files: readonly [string, string],
  { json }: { json?: boolean },
  terminal: Terminal,
): boolean {
  const contents = files.map(readBytes);
  if (kindOfFile(contents[0]) === 'save') {
    const [a, b] = contents.map((bytes, i) => explaining(files[i], () => readSave(bytes)).tables);
    const differences = diffTables(a, b);
    const isSame = differences.length === 0;
    if (json) terminal.out(`${JSON.stringify({ isSame, differences })}\n`);
    else printLines(terminal, isSame ? ['the two states are the same'] : differences.map(describeDifference));
    return isSame;
  }
  const [a, b] = contents.map((bytes, i) => explaining(files[i], () => openRecording(bytes)));
  const comparison = compareRecordings(a, b);
  if (json) terminal.out(`${JSON.stringify(comparison)}\n`);
  else printLines(terminal, comparison.message.split('\n'));
  return comparison.isSame;
}
