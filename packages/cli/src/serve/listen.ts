import { FoiError } from '@foi/sim';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';

const CAUSES: Record<string, string> = {
  EADDRINUSE: 'the port is in use; stop what has it, or give another --port',
  EACCES: 'the port needs more rights; give a --port above 1023',
  EADDRNOTAVAIL: 'this machine does not have that address; give another --host',
  ENOTFOUND: 'there is no such host; give another --host',
};

export interface Listening {
  http: Server;
  /** `host:port`, with the port that it got. */
  address: string;
  /** On every interface, so that `address` is not one for clients. */
  isEverywhere: boolean;
}

export async function listen(host: string, port: number): Promise<Listening> {
  // Node takes an empty host, as from a variable that is not set, to mean every interface.
  if (host.trim() === '')
    throw new FoiError('bad-argument', '--host is empty; give an address, or leave it out');
  const name = isIPv6(host) ? `[${host}]` : host;
  const http = createServer((_, response) => response.writeHead(503).end());
  await once(http.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = CAUSES[error.code ?? ''] ?? error.message;
    throw new FoiError('blocked', `cannot listen on ${name}:${port}: ${cause}`);
  });
  const bound = http.address() as AddressInfo;
  return { http, address: `${name}:${bound.port}`, isEverywhere: ['0.0.0.0', '::'].includes(bound.address) };
}
