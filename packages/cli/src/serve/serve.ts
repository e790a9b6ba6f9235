import { CloseCode, matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { AnyBrain } from '@foi/ai';
import { ROOM_NAME, type FoiRoom } from '@foi/colyseus';
import { FoiError } from '@foi/sim';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrainsFlag } from '../brains';
import { oneLine, printLines, type Terminal } from '../terminal';
import { gate, parseOrigins } from './gate';
import { listen, type Listening } from './listen';
import { defineMatch, type MatchFlags } from './match';
import type { Shared } from './redis';

export interface ServeFlags extends MatchFlags, BrainsFlag {
  host: string;
  port: number;
  origin?: string[];
  redis?: string;
  publicAddress?: string;
}

/** How long a shutdown waits for Redis, and then for clients to hang up. */
const PATIENCE_MILLISECONDS = { redis: 3000, clients: 1000 };

/** Hosts matches until a signal comes. */
export async function serve(flags: ServeFlags, brains: AnyBrain[], terminal: Terminal): Promise<void> {
  const say = (line: string): void => printLines(terminal, [line]);
  const warn = (...parts: unknown[]): void => {
    // Not an error's other fields, in which Redis's client keeps the password.
    const text = parts.map((part) => (part instanceof Error ? part.stack : String(part))).join(' ');
    terminal.err(`foi: ${text.split('\n').map(oneLine).join('\n    ')}\n`);
  };
  const origins = parseOrigins(flags.origin ?? []);
  if (flags.publicAddress !== undefined && !/^[\w.:[\]-]+(\/[\w./-]*\w)?$/.test(flags.publicAddress))
    throw new FoiError(
      'bad-argument',
      '--public-address takes no scheme; give one like game-1.example.com:2567',
    );
  const Match = defineMatch(flags, brains);

  const listening = await listen(flags.host, flags.port);
  const { http, address } = listening;
  const shared = await share(flags, listening, warn).catch((error: unknown) => {
    http.close();
    throw error;
  });
  const quiet = (): void => undefined;
  // Colyseus puts itself before every listener of the server that it is given, so it gets one behind the gate.
  const inner = createServer();
  const server = new Server({
    transport: new WebSocketTransport({ noServer: true }).attachToServer(inner),
    presence: shared?.presence,
    driver: shared?.driver,
    publicAddress: flags.publicAddress ?? (shared && address),
    logger: { error: warn, warn: quiet, info: quiet, debug: quiet, trace: quiet },
    gracefullyShutdown: false,
    greet: false,
  });
  server
    .define(ROOM_NAME, Match)
    .on('create', ({ roomId, recordingPath }: FoiRoom) =>
      say(`room ${roomId} opened${recordingPath ? `, recording to ${recordingPath}` : ''}`),
    )
    .on('dispose', ({ roomId }: FoiRoom) => say(`room ${roomId} closed`));

  // Colyseus leaves its calls to Redis unwatched, and one that fails must not end every match.
  process.on('unhandledRejection', (error) => warn(error));
  const stopped = untilStopped();
  await server.serverless();
  http.removeAllListeners('request');
  http.on(
    'request',
    gate(origins, (...args) => inner.emit('request', ...args)),
  );
  http.on('upgrade', (...args) => inner.emit('upgrade', ...args));
  say(`Serving on ws://${address}${shared ? `, sharing rooms through Redis at ${shared.address}` : ''}`);

  const crash = await stopped;
  // Before anything that waits for Redis, so that the recordings close even if it is down.
  server.onBeforeShutdown(() => void matchMaker.disconnectAll(CloseCode.SERVER_SHUTDOWN));
  http.close();
  const patience = sleep(PATIENCE_MILLISECONDS.redis, undefined, { ref: false });
  await Promise.race([server.gracefullyShutdown(false), patience]);
  http.closeAllConnections();
  inner.close();
  setTimeout(() => process.exit(), PATIENCE_MILLISECONDS.clients).unref();
  if (crash) throw crash;
  say('Stopped.');
}

async function share(
  { redis, publicAddress }: ServeFlags,
  { isEverywhere }: Listening,
  warn: (message: string) => void,
): Promise<Shared | undefined> {
  if (redis === undefined) return undefined;
  if (isEverywhere && publicAddress === undefined)
    throw new FoiError(
      'bad-argument',
      'other processes will send clients to this one, and its --host is no address for them; add --public-address',
    );
  return (await import('./redis')).connectRedis(redis, warn);
}

/** Resolves with the error, if that is what stopped it. A second signal ends the process at once. */
function untilStopped(): Promise<Error | undefined> {
  return new Promise((resolve) => {
    const stop = (cause: unknown): void => {
      for (const name of ['SIGINT', 'SIGTERM', 'uncaughtException']) process.off(name, stop);
      resolve(cause instanceof Error ? cause : undefined);
    };
    for (const name of ['SIGINT', 'SIGTERM', 'uncaughtException']) process.on(name, stop);
  });
}
