export interface RaceOptions {
  /** How many pieces of work one call does. Default 1. */
  batch?: number;
  /** Default 9. */
  rounds?: number;
  /** Each side repeats its call for at least this long in a round. Default 60. */
  roundMillis?: number;
  /** Rounds that are run first and not counted, for the compilers to settle. Default 3. */
  warmRounds?: number;
}

/** The median microseconds for a piece of work. The sides take turns, so that a busy machine slows both. */
export function race(
  ours: () => unknown,
  theirs: () => unknown,
  { batch = 1, rounds = 9, roundMillis = 60, warmRounds = 3 }: RaceOptions = {},
): { ours: number; theirs: number } {
  const times = Array.from({ length: warmRounds + rounds }, () =>
    [ours, theirs].map((work) => (1000 * millisPerCall(work, roundMillis)) / batch),
  ).slice(warmRounds);
  return { ours: median(times.map(([time]) => time)), theirs: median(times.map(([, time]) => time)) };
}

function millisPerCall(work: () => unknown, leastMillis: number): number {
  const start = performance.now();
  for (let calls = 1; ; calls++) {
    work();
    const elapsed = performance.now() - start;
    if (elapsed >= leastMillis) return elapsed / calls;
  }
}

/** Processor time, in all of the process's threads. */
export function microsOf(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

/** The least of some runs. The clock counts other processes and processor time the compiler's threads, so the lesser is taken. */
export function leastOf(runs: number, work: () => unknown): number {
  let least = Infinity;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    least = Math.min(least, microsOf(work), 1000 * (performance.now() - start));
  }
  return least;
}

export function percentile(values: readonly number[], percent: number): number {
  return Float64Array.from(values).sort()[Math.floor((values.length * percent) / 100)];
}

const median = (values: number[]): number => percentile(values, 50);
