import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { FoiError } from '@foi/sim';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';

const MAX_FILE_BYTES = 256 * 1024 * 1024;

export function readBytes(path: string): Uint8Array {
  return explaining(`cannot read ${path}`, () => {
    if (statSync(path).size > MAX_FILE_BYTES)
      throw new FoiError('too-large', 'it is over the limit of 256 MiB; crop it');
    return readFileSync(path);
  });
}

/** UTF-8, or the UTF-16 that a byte-order mark announces, as Windows writes it. */
export function readText(path: string): string {
  return legacyHookDecode(readBytes(path));
}

export function writeFile(path: string, content: string | Uint8Array): void {
  explaining(`cannot write ${path}`, () => writeFileSync(path, content));
}

/** Runs `work`, putting what it was about in front of any error that is the input's fault. */
export function explaining<Result>(about: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const fromSystem = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    if (!fromSystem && !(error instanceof FoiError || error instanceof SyntaxError)) throw error;
    const code = error instanceof FoiError ? error.code : 'bad-argument';
    throw new FoiError(code, `${about}: ${fromSystem ?? (error as Error).message}`);
  }
}
