import { joinMatch, type Match } from '@foi/colyseus/client';
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../harness/timing';
import { meterProcessor, offer } from './calls';

export const PLAYERS = 4;

export interface ClientFigures {
  /** Of one core. */
  processor: number;
  /** Milliseconds from one update to the next, at the 99th percentile. */
  gap: number;
  lost: number;
}

export type ClientCalls = {
  fill(options: { url: string; rooms: number; inputHertz: number }): Promise<void>;
  measure(seconds: number): Promise<ClientFigures>;
};

export function runClients(): void {
  const matches: Match[] = [];
  let gaps: number[] = [];

  function play(match: Match, inputHertz: number): void {
    matches.push(match);
    let last = performance.now();
    match.on('update', () => {
      const now = performance.now();
      gaps.push(now - last);
      last = now;
    });
    // A control that the bot at the wheel has no use for, and that differs every time.
    setInterval(() => match.setInput({ pitch: Math.sin(performance.now()) / 10 }), 1000 / inputHertz);
  }

  offer({
    async fill({ url, rooms, inputHertz }) {
      while (matches.length < rooms * PLAYERS) {
        const first = await joinMatch(url, { create: true });
        const others = Array.from({ length: PLAYERS - 1 }, () =>
          joinMatch(url, { roomId: first.room.roomId }),
        );
        for (const match of [first, ...(await Promise.all(others))]) play(match, inputHertz);
      }
    },
    async measure(seconds) {
      gaps = [];
      const processor = meterProcessor();
      await sleep(1000 * seconds);
      const lost = matches.filter(({ ending }) => ending).length;
      return { processor: processor(), gap: percentile(gaps, 99) ?? 1000 * seconds, lost };
    },
  } satisfies ClientCalls);
}
