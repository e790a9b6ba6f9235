import { FoiError } from '@foi/sim';
import type { IncomingMessage, RequestListener } from 'node:http';

/** Join options are a few words. Colyseus would read a body of any length. */
const MAX_BODY_BYTES = 16 * 1024;
const LOOPBACK = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/;

export function parseOrigins(texts: readonly string[]): string[] {
  return texts.map((text) => {
    if (text === '*') return text;
    if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).origin;
    throw new FoiError(
      'bad-argument',
      `--origin "${text}" is no web address; give one like https://example.com`,
    );
  });
}

function refusal({ headers }: IncomingMessage, origins: readonly string[]): [number, string] | undefined {
  const { origin, host } = headers;
  // Colyseus lets any page in, so any site that the user visits could start matches on their machine.
  if (origin !== undefined && !LOOPBACK.test(origin) && !origins.includes(origin) && !origins.includes('*'))
    return [403, 'pages from that origin may not join; start foi serve with --origin'];
  if (!URL.canParse(`http://${host}`)) return [400, 'the Host header is not a host'];
  if (Number(headers['content-length']) > MAX_BODY_BYTES)
    return [413, `the request is over ${MAX_BODY_BYTES} bytes; send fewer options`];
  if (headers['transfer-encoding'] !== undefined) return [411, 'the request needs a Content-Length'];
  return undefined;
}

/** Stands before matchmaking. A socket needs a seat from there, so it needs no gate of its own. */
export function gate(origins: readonly string[], next: RequestListener): RequestListener {
  return (request, response) => {
    const refused = refusal(request, origins);
    if (!refused) return next(request, response);
    const [code, error] = refused;
    response.writeHead(code, { 'content-type': 'application/json', connection: 'close' });
    response.end(JSON.stringify({ code, error }));
  };
}
