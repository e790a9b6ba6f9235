import { createRoom, MAX_STARS, type Room, type RoomEvent } from '@foi/ai';
import { TICKS_PER_SECOND } from '@foi/sim';
import { city } from '../city';
import type { Comparison } from '../harness/benchmark';
import { runInTurn, Server, type Match } from './server';

const ROOMS_A_CORE = 100;
const MOST_BYTES = 1e6;
const WEIGHED_ROOMS = 20;
/** Those of a game for four, with some parked cars. The police and the population have rows of their own. */
const LIMITS = { people: 16, cars: 16 };
const BOTS = ['flee', 'flee', 'flee', 'hide'] as const;

/** Four bots at six stars, in a city with the default population. One who is caught starts again. */
export class CityRoom implements Match {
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
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** What each further room adds, once the first have warmed whatever rooms share. */
function weigh(): number {
  const before = bytesInUse();
  const matches = Array.from({ length: WEIGHED_ROOMS }, (_, seed) => new CityRoom(seed));
  for (const match of matches) for (let tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) match.tick();
  return (bytesInUse() - before) / matches.length;
}

export function benchCityRoom(): Comparison[] {
  const ours = new Server((seed) => new CityRoom(seed));
  runInTurn([ours]);
  const counts = (count: (room: Room) => number): string =>
    ours.matches.map(({ room }) => count(room)).join(', ');
  const did = [
    `four six-star bots a room; at the end, ${counts(({ scene }) => scene.members.rows.length)} police, ${counts(({ scene }) => scene.teams.rows.length)} SWAT teams and ${counts(({ scene }) => scene.population?.residents.rows.length ?? 0)} civilians and their cars`,
  ];
  const share = 1e6 / (TICKS_PER_SECOND * ROOMS_A_CORE);
  return [
    {
      work: 'populated pursuit tick',
      peer: `${ROOMS_A_CORE} rooms a core`,
      ours: ours.typical,
      theirs: share,
      target: 1,
      did,
    },
    {
      work: 'memory of such a room',
      peer: '1 MB',
      ours: weigh(),
      theirs: MOST_BYTES,
      unit: 'bytes',
      target: 1,
      did: [],
    },
  ];
}
