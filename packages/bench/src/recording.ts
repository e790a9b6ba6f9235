import { createRoom, type Room } from '@foi/ai';
import { record } from '@foi/replay';
import { createRandom, TICKS_PER_SECOND } from '@foi/sim';
import { city } from './city';
import type { Comparison } from './harness/benchmark';
import { percentile } from './harness/timing';
import { guards } from './room/room';
import type { Server } from './room/server';

/** A recorded tick may cost this many times a plain one. */
const ALLOWED = 1.5;
export const MATCH_SECONDS = 600;
const MATCH_BYTES = 4e6;
/** Long enough to hold a keyframe, so that each stretch pays for one. */
const STRETCH_SECONDS = 10;

/** Four wanted players who change every control ten times a second, and shoot. */
export class Brawl {
  readonly room = createRoom({ map: city });
  private readonly players = [0, 1, 2, 3].map(() => this.room.addPlayer({ car: 'sedan', weapon: 'smg' }));
  private readonly draw = createRandom(0);

  runSecond(): void {
    const { room, draw } = this;
    for (let tick = 0; tick < TICKS_PER_SECOND; tick++) {
      for (const player of tick % 6 === 0 ? this.players : []) {
        const [moveX, moveZ, steer] = [2 * draw() - 1, 2 * draw() - 1, 2 * draw() - 1];
        room.setInput(player, {
          moveX,
          moveZ,
          steer,
          throttle: 1.5 * draw() - 0.5,
          aim: 6 * draw(),
          fire: draw() < 0.05,
        });
        if (room.tick % (10 * TICKS_PER_SECOND) > 0) continue;
        if (room.state.bodies.get(player)?.stance === 'dead') room.respawn(player);
        room.setStars(player, 4);
      }
      room.step();
    }
  }
}

/** Records the rooms, and returns a count of the bytes after each file's map and first keyframe. */
function startRecording(rooms: readonly Room[]): { bytes: number } {
  const written = { bytes: 0 };
  for (const room of rooms) record(room, { write: ({ length }) => void (written.bytes += length) });
  written.bytes = 0;
  return written;
}

/** The same match is played twice over, in turns. The ratio is that of the median stretch. */
function compare(
  work: string,
  sides: { runSecond(counted: boolean): void }[],
  rooms: number,
  seconds: number,
): Comparison {
  const stretches = Array.from({ length: seconds / STRETCH_SECONDS }, () => {
    const micros = [0, 0];
    for (let second = 0; second < STRETCH_SECONDS; second++) {
      // Whichever meets a situation first also pays for the compiler and the caches, so they take turns at that.
      for (const side of second % 2 ? [0, 1] : [1, 0]) {
        const before = process.cpuUsage();
        sides[side].runSecond(false);
        const { user, system } = process.cpuUsage(before);
        micros[side] += (user + system) / (STRETCH_SECONDS * TICKS_PER_SECOND * rooms);
      }
    }
    return micros;
  });
  const theirs = percentile(
    stretches.map(([, plain]) => plain),
    50,
  );
  const ratio = percentile(
    stretches.map(([recorded, plain]) => recorded / plain),
    50,
  );
  const did = [`recording adds ${Math.round(100 * (ratio - 1))}%`];
  return {
    work,
    peer: 'the same, unrecorded',
    ours: ratio * theirs,
    theirs,
    target: +(1 / ALLOWED).toFixed(2),
    did,
  };
}

export function benchRecording(): Comparison[] {
  const brawls = [new Brawl(), new Brawl()];
  const written = startRecording([brawls[0].room]);
  const small = compare('recorded tick, 4 players', brawls, 1, MATCH_SECONDS);
  small.did.push(`${brawls[0].room.view().actors.length} actors at the end`);

  const servers: Server[] = [guards(), guards()];
  const { matches } = servers[0] as ReturnType<typeof guards>;
  startRecording(matches.map(({ room }) => room));
  return [
    small,
    compare('recorded tick, whole room', servers, matches.length, 7 * STRETCH_SECONDS),
    {
      work: 'ten minutes, 4 players',
      peer: 'the limit',
      ours: written.bytes,
      theirs: MATCH_BYTES,
      unit: 'bytes',
      target: 1,
      did: [],
    },
  ];
}
