import { execa } from 'execa';
import assert from 'node:assert/strict';
import { inFolder } from './shell';

/** Starts an installed command that listens, on a free port of the loopback, hands over its address, and stops it. */
export async function withServer(
  foi: string,
  folder: string,
  use?: (address: string) => unknown,
  args = ['serve'],
): Promise<void> {
  const server = execa(foi, [...args, '--port', '0', '--blocks', '2'], inFolder(folder));
  let address: string | undefined;
  for await (const line of server) {
    if (address) continue;
    address = /\w+:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    try {
      if (address) await use?.(address);
    } finally {
      // Also when its first line names no such address, so that it is not left running.
      server.kill();
    }
  }
  if (!address) throw new Error(`foi ${args[0]} ended without naming an address on the loopback.`);
}

/** An installed `foi play` serves its page, and bundles the project's brains for it. */
export function checkPage(foi: string, folder: string): Promise<void> {
  const expected = {
    '': /<canvas/,
    'main.js': /WebGL/,
    'credits.txt': /^three /m,
    'brains.js': /"\.\/ai\.js"/,
  };
  const fetchAll = async (address: string): Promise<void> => {
    for (const [path, pattern] of Object.entries(expected))
      assert(pattern.test(await (await fetch(`${address}/${path}`)).text()), `/${path} lacks ${pattern}`);
  };
  return withServer(foi, folder, fetchAll, ['play', '--no-open', '--brains', 'brains.mjs']);
}
