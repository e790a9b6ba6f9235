/** One piece of work, timed for us and for a peer in the same run. */
export interface Comparison {
  work: string;
  peer: string;
  /** Microseconds for one piece of work. */
  ours: number;
  theirs: number;
  /** Set if those are bytes instead. */
  unit?: 'bytes';
  /** How many times faster we mean to be. */
  target: number;
  /** What the work did, a line each, so that an idle or a wrong answer cannot win. */
  did: string[];
  /** False if our answers were not good enough, which misses the target at any speed. */
  sound?: boolean;
}

export type Benchmark = () => Comparison[] | Promise<Comparison[]>;

export function meetsTarget({ ours, theirs, target, sound = true }: Comparison): boolean {
  return sound && theirs >= target * ours;
}
