import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { foi } from '../src/foi';

export const folder = mkdtempSync(join(tmpdir(), 'foi-'));
process.once('exit', () => rmSync(folder, { recursive: true }));

export function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export async function call(...args) {
  const result = { out: '', err: '', code: 0 };
  result.code = await foi(args, { out: (text) => (result.out += text), err: (text) => (result.err += text) });
  return result;
}

export const report = async (...args) => JSON.parse((await call('run', '--json', ...args)).out);
