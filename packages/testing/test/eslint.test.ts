import { determinism } from '@foi/testing/eslint';
import { Linter } from 'eslint';
import { expect, test } from 'vitest';

const lint = (code, file = 'brains/guard.js') =>
  new Linter().verify(code, [{ ...determinism, files: ['brains/*.js'] }], file);

test('a stray Math.random is caught, with its place and its cure', () => {
  expect(lint('const a = 1;\nself.angle = Math.random();')).toMatchObject([
    { line: 2, column: 14, severity: 2, message: expect.stringContaining('npc.random()') },
  ]);
});

test.each([
  'Math.sin(a)',
  "Math['floor'](a)",
  'const { pow } = Math',
  'a ** 2',
  'Date.now()',
  'performance.now()',
  'setTimeout(think)',
  'a.localeCompare(b)',
  'async function think() {}',
  'eval(a)',
])('%s is banned', (code) => {
  expect(lint(code)).toMatchObject([{ ruleId: expect.any(String) }]);
});

test('exact math, and any file that was not named, are let be', () => {
  expect(lint('Math.sqrt(Math.max(a, 0)) * Math.PI + npc.random()')).toEqual([]);
  expect(lint('Date.now()', 'server.js')).toEqual([]);
});
