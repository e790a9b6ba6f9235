import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { FoiError } from '@foi/sim';
import { Redis } from 'ioredis';

const CONNECT_MILLISECONDS = 5000;

export interface Shared {
  presence: RedisPresence;
  driver: RedisDriver;
  /** Without its password, and so fit to print. */
  address: string;
}

/** Throws unless Redis answers now. Later outages are reported to `warn`, and waited out. */
export async function connectRedis(url: string, warn: (message: string) => void): Promise<Shared> {
  // The text is never repeated, since it may hold a password.
  if (!/^rediss?:\/\/./.test(url) || !URL.canParse(url) || /%(?![\da-f]{2})/i.test(url))
    throw new FoiError('bad-argument', '--redis is not a URL like redis://user:password@host:6379');
  const address = new URL(url).host;
  const client = new Redis(url, { lazyConnect: true });
  try {
    await new Promise((resolve, reject) => {
      client.on('error', reject);
      AbortSignal.timeout(CONNECT_MILLISECONDS).onabort = () => reject(new Error('it did not answer'));
      // Of a server that wants a password, only a command finds out.
      client.connect().then(() => client.ping().then(resolve, reject), reject);
    });
  } catch (error) {
    client.disconnect();
    const { code, message } = error as NodeJS.ErrnoException;
    throw new FoiError(
      'blocked',
      `cannot use Redis at ${address}: ${code ?? message}; start it, or mend --redis`,
    );
  }

  const second = client.duplicate();
  second.on('error', () => undefined);
  client.once('reconnecting', function report() {
    warn(`lost Redis at ${address}; matches go on, but nobody can join until it is back`);
    client.once('ready', () => {
      warn(`Redis at ${address} is back`);
      client.once('reconnecting', report);
    });
  });
  return { presence: new RedisPresence(client), driver: new RedisDriver(second), address };
}
