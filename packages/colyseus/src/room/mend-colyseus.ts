import type { Client } from '@colyseus/core';
import { WebSocket } from 'ws';

/** Colyseus reads the global `WebSocket` when a client reconnects, and Node 20 has none. */
export function provideWebSocket(): void {
  (globalThis as { WebSocket?: unknown }).WebSocket ??= WebSocket;
}

/**
 * Colyseus hands the socket a buffer that it fills again for the next patch. A patch that has to queue, behind the
 * map or on a slow link, would be written over.
 */
export function copyFrames(client: Client): void {
  const raw = client.raw.bind(client);
  client.raw = (data, options, done) => raw(Buffer.from(data), options, done);
}
