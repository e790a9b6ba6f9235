import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Report, Task } from './work';

const PAGE = '<!doctype html><meta charset="utf-8"><script type="module" src="client.js"></script>';
const SCRIPTS = ['/client.js', '/probe.global.js'];

/** An engine that is silent for this long has hung. One scenario can take QuickJS minutes on a busy machine. */
const SILENT_MINUTES = 10;

/** Hands tasks to the processes of one engine, over HTTP on the loopback address, since a browser has no other way. */
export class Desk {
  private readonly waiting: Task[] = [];
  private readonly unanswered = new Map<
    number,
    { resolve(reply: string): void; reject(error: Error): void }
  >();
  private nextId = 0;
  private failure: Error | undefined;
  private readonly watchdog = setTimeout(
    () => this.close(new Error(`${this.name} has been silent for ${SILENT_MINUTES} minutes`)),
    SILENT_MINUTES * 60_000,
  );
  private readonly server = createServer((request, response) => {
    this.serve(request).then(
      ([status, type, body]) =>
        response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(body),
      (error) => this.close(error),
    );
  });

  constructor(private readonly name: string) {}

  /** Returns the address for the engine to work from. */
  async open(): Promise<string> {
    // An engine may think for minutes between two requests, and must not find its connection closed.
    this.server.keepAliveTimeout = 0;
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/`;
  }

  call(request: string): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      const id = this.nextId++;
      this.waiting.push({ id, request });
      this.unanswered.set(id, { resolve, reject });
    });
  }

  /** Every call that is unanswered, and every later one, fails with the first reason given. */
  close(reason: Error): void {
    this.failure ??= reason;
    for (const { reject } of this.unanswered.values()) reject(this.failure);
    clearTimeout(this.watchdog);
    this.server.close().closeAllConnections();
  }

  private async serve(request: IncomingMessage): Promise<[status: number, type: string, body: string]> {
    const { url = '', method } = request;
    if (url === '/') return [200, 'text/html', PAGE];
    if (SCRIPTS.includes(url))
      return [200, 'text/javascript', await readFile(new URL(`.${url}`, import.meta.url), 'utf8')];
    if (url !== '/next' || method !== 'POST') return [404, 'text/plain', 'not found'];
    const { id = -1, reply = '' } = (await json(request)) as Report;
    this.unanswered.get(id)?.resolve(reply);
    // An idle process must not vouch for one that has hung.
    if (this.unanswered.delete(id) || this.unanswered.size === 0) this.watchdog.refresh();
    return [200, 'application/json', JSON.stringify(this.waiting.shift() ?? null)];
  }
}
