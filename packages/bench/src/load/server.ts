import { Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { defineFoiRoom, ROOM_NAME, type FoiRoom } from '@foi/colyseus';
import { TICKS_PER_SECOND } from '@foi/sim';
import { createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { city } from '../city';
import { meterProcessor, offer } from './calls';

export interface ServerFigures {
  /** Of one core. */
  processor: number;
  slowestHertz: number;
  droppedTicks: number;
  /** Means over the rooms. */
  actors: number;
  police: number;
  bytesPerSecond: number;
}

export type ServerCalls = {
  listen(options: { stars: number; record?: string }): Promise<string>;
  measure(seconds: number): Promise<ServerFigures>;
};

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export function runServer(): void {
  const rooms: FoiRoom[] = [];
  const sockets = new Set<Socket>();
  const sent = (): number => sum([...sockets].map((socket) => socket.bytesWritten));

  async function listen({ stars, record }: { stars: number; record?: string }): Promise<string> {
    // Bots do the driving, which keeps the chases going and is charged to the server.
    const player = { car: 'sedan', bot: 'flee' } as const;
    class Hunt extends defineFoiRoom({ map: city, player, record, maxRooms: 10_000, respawnSeconds: 1 }) {
      override onStart(): void {
        rooms.push(this);
      }

      override onTick(): void {
        if (this.game.tick % TICKS_PER_SECOND !== 0) return;
        for (const seat of this.state.seats.values())
          if (!seat.respawnTick && !this.state.wanted.has(String(seat.player)))
            this.game.setStars(seat.player, stars);
      }
    }
    const http = createServer().on('upgrade', (request) => sockets.add(request.socket));
    const transport = new WebSocketTransport({ server: http });
    const server = new Server({ transport, greet: false, gracefullyShutdown: false });
    server.define(ROOM_NAME, Hunt);
    await server.listen(0, '127.0.0.1');
    return `ws://127.0.0.1:${(http.address() as AddressInfo).port}`;
  }

  async function measure(seconds: number): Promise<ServerFigures> {
    const before = rooms.map(({ game, ticker }) => ({ tick: game.tick, dropped: ticker.dropped }));
    const [bytes, processor, startMs] = [sent(), meterProcessor(), performance.now()];
    await sleep(1000 * seconds);
    const elapsed = (performance.now() - startMs) / 1000;
    const actors = rooms.flatMap(({ state }) => [...state.actors.values()]);
    return {
      processor: processor(),
      slowestHertz: Math.min(...rooms.map(({ game }, i) => (game.tick - before[i].tick) / elapsed)),
      droppedTicks: sum(rooms.map(({ ticker }, i) => ticker.dropped - before[i].dropped)),
      actors: actors.length / rooms.length,
      police: actors.filter(({ police }) => police).length / rooms.length,
      bytesPerSecond: (sent() - bytes) / elapsed,
    };
  }

  offer({ listen, measure } satisfies ServerCalls);
}
