import { matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { compileMap } from '@foi/sim';
import { createServer } from 'node:http';
import { afterAll, afterEach, beforeAll, vi } from 'vitest';
import { joinMatch } from '../src/client';

export const bounds = { minX: -200, minZ: -200, maxX: 200, maxZ: 200 };
export const field = compileMap({ format: 'foi-map', version: 1, bounds });

export const until = (condition) => vi.waitUntil(condition, { timeout: 30_000, interval: 5 });
export const self = (match) => match.view().actors.find(({ id }) => id === match.player);

/** Resolves once the room has run this many more ticks. */
export function ticks({ game }, count) {
  const last = game.tick + count;
  return until(() => game.tick >= last);
}

/** Everything that a match says under one name. */
export function heard(match, name) {
  const all = [];
  match.on(name, (detail) => all.push(...[detail].flat()));
  return all;
}

/** A real server on loopback, for the tests of one file. */
export function useHost() {
  const http = createServer();
  const host = { url: '', errors: [], server: undefined, open };
  let count = 0;

  beforeAll(async () => {
    vi.spyOn(console, 'info').mockImplementation(() => undefined);
    const logger = { ...console, error: (...parts) => host.errors.push(parts.join(' ')) };
    const transport = new WebSocketTransport({ server: http });
    host.server = new Server({ transport, logger, greet: false, gracefullyShutdown: false });
    await host.server.listen(0, '127.0.0.1');
    host.url = `ws://127.0.0.1:${http.address().port}`;
  });
  afterEach(async () => {
    await Promise.all(matchMaker.disconnectAll());
    host.errors.length = 0;
  });
  afterAll(async () => {
    await host.server.gracefullyShutdown(false);
    vi.restoreAllMocks();
  });

  /** Defines a room, and joins it. `join` brings another client. */
  async function open(Class, how = {}) {
    const name = `room${count++}`;
    host.server.define(name, Class);
    const join = (more = {}) => joinMatch(host.url, { name, ...more });
    const match = await join(how);
    return { match, join, room: matchMaker.getLocalRoomById(match.room.roomId) };
  }
  return host;
}

/** Runs a room's ticks as fast as they go, in bursts, until something is so. */
export function hurry({ ticker }, isDone, burst = 20) {
  const advance = ticker.advance.bind(ticker);
  ticker.advance = (now) => {
    const due = advance(now);
    if (!isDone()) return burst;
    ticker.advance = advance;
    return due;
  };
}
