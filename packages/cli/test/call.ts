import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { foi } from '../src/foi';

export const folder = mkdtempSync(join(tmpdir(), 'foi-'));
process.once('exit', () => rmSync(folder, { recursive: true }));

// Inside the project, so that a module of brains finds the packages as the tests do.
export const modules = fileURLToPath(new URL('../../../.cache/brains/', import.meta.url));

export function moduleOf(name, text) {
  mkdirSync(modules, { recursive: true });
  writeFileSync(join(modules, name), text);
  return join(modules, name);
}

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
