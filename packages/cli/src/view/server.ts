import type { IncomingMessage, OutgoingHttpHeaders, RequestListener } from 'node:http';
import { extname } from 'node:path';

/** All that is served. Each is made afresh for a request, so that reloading the page shows an edit. */
export type Routes = Record<string, () => string | Uint8Array | Promise<string>>;

const TEXT = 'text/plain; charset=utf-8';
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.txt': TEXT,
};

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  // The player may type any server's address, and that server may pass them on to another.
  'connect-src http: https: ws: wss:',
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

const HEADERS: OutgoingHttpHeaders = {
  'content-security-policy': POLICY.join('; '),
  'cross-origin-resource-policy': 'same-origin',
  'cross-origin-opener-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
  allow: 'GET, HEAD',
};

/** Another name means that some site has pointed its own at this machine. Any port will do, for a forwarded one. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

type Answer = [status: number, type: string, body: string | Uint8Array];

async function answer({ headers, method, url = '' }: IncomingMessage, routes: Routes): Promise<Answer> {
  if (!OWN_HOST.test(headers.host ?? '')) return [403, TEXT, 'this page is served only as 127.0.0.1'];
  if (method !== 'GET' && method !== 'HEAD') return [405, TEXT, 'only GET and HEAD are allowed'];
  const path = url.split('?')[0].replace(/^\/$/, '/index.html');
  if (!Object.hasOwn(routes, path)) return [404, TEXT, 'there is no such file'];
  try {
    return [200, TYPES[extname(path)] ?? 'application/octet-stream', await routes[path]()];
  } catch (error) {
    return [422, TEXT, (error as Error).message];
  }
}

/** A request's path is only ever a key of the table, and never reaches the disk. */
export function serveRoutes(routes: Routes): RequestListener {
  return async (request, response) => {
    const [status, type, body] = await answer(request, routes);
    response.writeHead(status, { ...HEADERS, 'content-type': type }).end(body);
  };
}
