import { describeDifference, readSave } from '@foi/ai';
import { diffTables, fingerprint, kindOfFile } from '@foi/hash';
import { compareRecordings, openRecording } from '@foi/replay';
import { explaining, readBytes } from '../files';
import { printLines, type Terminal } from '../terminal';
import { printJson } from './print-json';

/** Compares two recordings or two saves. Returns whether they are the same. */
export function diff(
  files: readonly [string, string],
  { json }: { json?: boolean },
  terminal: Terminal,
): boolean {
  const contents = files.map(readBytes);
  if (kindOfFile(contents[0]) === 'save') {
    const [a, b] = contents.map((bytes, i) => explaining(files[i], () => readSave(bytes)));
    const differences = diffTables(a.tables, b.tables);
    const [one, other] = [a, b].map(({ manifest: { map, tuning, limits, population = null } }) =>
      fingerprint([map, tuning, limits, population]),
    );
    const notes = one === other ? [] : ['they were made with another map, tuning or limits'];
    const lines = [...notes, ...differences.map(describeDifference)];
    const isSame = lines.length === 0;
    if (json) printJson(terminal, { isSame, notes, differences });
    else printLines(terminal, isSame ? ['the two states are the same'] : lines);
    return isSame;
  }
  const [a, b] = contents.map((bytes, i) => explaining(files[i], () => openRecording(bytes)));
  const comparison = explaining(files.join(' and '), () => compareRecordings(a, b));
  if (json) printJson(terminal, comparison);
  else printLines(terminal, comparison.message.split('\n'));
  return comparison.isSame;
}
