import { getHeapStatistics } from 'node:v8';
import { TICKS_PER_SECOND } from '@foi/sim';
import { percentile } from '../harness/timing';
import { Tally } from './tally';

const ROOMS = 4;
const WARM_SECONDS = 20;
const SECONDS = 40;
const REHEARSAL = { seconds: 60, times: 2 };

/** One room of ours, or one world of a peer's. */
export interface Match {
  /** Steps one tick and reads every pose back. Nothing else is timed. */
  tick(): void;
  /** Moves the players after a tick, and counts what happened in it. */
  direct(tally: Tally): void;
  /** Notes what each hunter is doing. */
  sample?(tally: Tally): void;
}

/** Several matches of one kind, stepped in turn as a server steps its rooms. */
export class Server<Kind extends Match = Match> {
  readonly matches: Kind[];
  readonly tally = new Tally();
  private readonly micros: number[] = [];
  private readonly means: number[] = [];

  constructor(
    private readonly create: (seed: number) => Kind,
    rooms = ROOMS,
  ) {
    this.matches = Array.from({ length: rooms }, (_, seed) => create(seed));
  }

  /** Plays other seeds first. Processor time counts the compiler's threads, which a server pays for only once. */
  rehearse(): void {
    for (let time = 1; time <= REHEARSAL.times; time++) {
      const other = new Server((seed) => this.create(seed + time * ROOMS));
      for (let second = 0; second < REHEARSAL.seconds; second++) other.runSecond(false);
    }
  }

  runSecond(counted: boolean): void {
    const tally = counted ? this.tally : new Tally();
    let used = 0;
    for (let tick = 0; tick < TICKS_PER_SECOND; tick++) {
      const before = process.cpuUsage();
      for (const match of this.matches) {
        const start = performance.now();
        match.tick();
        if (counted) this.micros.push(1000 * (performance.now() - start));
      }
      const { user, system } = process.cpuUsage(before);
      used += user + system;
      for (const match of this.matches) match.direct(tally);
    }
    for (const match of this.matches) match.sample?.(tally);
    if (counted) this.means.push(used / (TICKS_PER_SECOND * this.matches.length));
  }

  /** Processor microseconds for the mean tick of the median second, garbage collection included. */
  get typical(): number {
    return percentile(this.means, 50);
  }

  /** Microseconds by the clock. */
  tickAt(percent: number): number {
    return percentile(this.micros, percent);
  }

  describe(who: string): string[] {
    return this.tally.describe(who, this.matches.length * this.means.length);
  }
}

/** The servers take turns by the second, so that a busy machine slows them all. */
export function runInTurn(servers: Server[]): void {
  for (let second = -WARM_SECONDS; second < SECONDS; second++) {
    for (const server of servers) server.runSecond(second >= 0);
  }
}

/** What some work adds to the JavaScript heap, with what asking adds. It is negative if garbage was collected. */
export function heapGrowth(work: () => void): number {
  const before = getHeapStatistics().used_heap_size;
  work();
  return getHeapStatistics().used_heap_size - before;
}
