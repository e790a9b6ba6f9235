import { ErrorCode, logger, ServerError, type Client } from '@colyseus/core';
import type { Socket } from 'node:net';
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

/** Colyseus makes an error's `code` the HTTP status, so one that is a word, as ours and Node's are, reads as success. */
export function refuseCreation(error: unknown): never {
  if (error instanceof ServerError) throw error;
  logger.error('a room could not start:', error);
  throw new ServerError(ErrorCode.APPLICATION_ERROR, "the room could not start; the server's log says why");
}

/** A write to a socket costs more than all that goes into it, so each client's messages for a patch share one. */
export function inOneWrite(clients: Iterable<Client>, send: () => void): void {
  // Only the `ws` transport has these.
  const sockets = Array.from(clients, ({ ref }) => (ref as { _socket?: Socket })._socket);
  for (const socket of sockets) socket?.cork();
  try {
    send();
  } finally {
    for (const socket of sockets) socket?.uncork();
  }
}
