import { createRoom, MAX_STARS, type Room, type RoomEvent } from '@foi/ai';
import { TICKS_PER_SECOND } from '@foi/sim';
import { city } from '../city';
import type { Comparison } from '../harness/benchmark';
import { runInTurn, Server, type Match } from './server';

const ROOMS = 100;
const MOST_BYTES = 1e6;
/** Those of a game for four, with some parked cars. The police and the population have rows of their own. */
const LIMITS = { people: 16, cars: 16 };
const BOTS = ['flee', 'flee', 'flee', 'hide'] as const;

/** Four bots at six stars, in a city with the default population. One who is caught starts again. */
class CityRoom implements Match {
  readonly room: Room;
  private readonly players: number[];
  private events: readonly RoomEvent[] = [];

  constructor(seed: number) {
    this.room = createRoom({ map: city, seed, limits: LIMITS, population: true });
    this.players = BOTS.map((bot) => this.room.addPlayer({ car: 'sedan', bot }));
    for (const player of this.players) this.room.setStars(player, MAX_STARS);
  }

  tick(): void {
    this.events = this.room.step();
  }

  direct(): void {
    const { room } = this;
    for (const event of this.events) {
      const id = event.type === 'died' ? event.id : 'player' in event ? event.player : 0;
      if (!['died', 'arrested', 'evaded'].includes(event.type) || !this.players.includes(id)) continue;
      room.respawn(id);
      room.setStars(id, MAX_STARS);
    }
  }
}

function bytesInUse(): number {
  // Buffers are given back one collection after they are found dead.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** All the rooms are alive and stepped in turn, since so many outgrow the processor's caches where a few would not. */
export function benchHundredRooms(): Comparison[] {
  const ours = new Server((seed) => new CityRoom(seed), ROOMS);
  runInTurn([ours]);
  const mean = (count: (room: Room) => number): string =>
    (ours.matches.reduce((sum, { room }) => sum + count(room), 0) / ROOMS).toFixed(1);
  const did = [
    `four six-star bots a room; at the end, on average, ${mean(({ scene }) => scene.members.rows.length)} police, ${mean(({ scene }) => scene.teams.rows.length)} SWAT teams and ${mean(({ scene }) => scene.population?.residents.rows.length ?? 0)} civilians and their cars`,
  ];
  // What goes when they do, which leaves out all that rooms share.
  const withRooms = bytesInUse();
  ours.matches.length = 0;
  const bytes = (withRooms - bytesInUse()) / ROOMS;
  const share = 1e6 / (TICKS_PER_SECOND * ROOMS);
  return [
    {
      work: 'populated pursuit tick',
      peer: `${ROOMS} rooms a core`,
      ours: ours.typical,
      theirs: share,
      target: 1,
      did,
    },
    {
      work: 'memory of such a room',
      peer: '1 MB',
      ours: bytes,
      theirs: MOST_BYTES,
      unit: 'bytes',
      target: 1,
      did: [],
    },
  ];
}
