import { execa } from 'execa';
import { inFolder } from './shell';

/** Starts an installed `foi serve` on a free port of the loopback, hands over its address, and stops it. */
export async function withServer(
  foi: string,
  folder: string,
  use?: (address: string) => unknown,
): Promise<void> {
  const server = execa(foi, ['serve', '--port', '0', '--blocks', '2'], inFolder(folder));
  let address: string | undefined;
  for await (const line of server) {
    if (address) continue;
    address = /ws:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    try {
      if (address) await use?.(address);
    } finally {
      // Also when its first line names no such address, so that it is not left running.
      server.kill();
    }
  }
  if (!address) throw new Error('foi serve ended without naming an address on the loopback.');
}
