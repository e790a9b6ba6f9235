import { expect, test } from 'vitest';
import { launch } from './launch';
import { versionOf } from './programs';

test('a missing engine is an error that gives the cure', () => {
  const program = { file: '/no/such/engine', args: () => [], cure: 'install it' };
  expect(() => versionOf('lost', program)).toThrow(/^lost is missing .*; install it$/);
});

test('an engine that ends early fails its questions with its last words', async () => {
  const args = () => ['--eval', 'console.error("out of luck"); process.exitCode = 3'];
  const engine = await launch('brief', { file: process.execPath, args, cure: '' }, false);
  await expect(engine.ask('compile', { text: '..' })).rejects.toThrow('brief ended early (3): out of luck');
  await engine.stop();
});
