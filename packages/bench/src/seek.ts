import { createSeeker, openRecording, record, type Seeker } from '@foi/replay';
import { createRandom } from '@foi/sim';
import { city } from './city';
import type { Comparison } from './harness/benchmark';
import { microsOf, percentile } from './harness/timing';
import { Brawl, MATCH_SECONDS } from './recording';

const LIMIT_MICROS = 100_000;
const SEEKS = 100;

function compare(work: string, micros: number[]): Comparison {
  const ms = (value: number): string => `${(value / 1000).toFixed(2)} ms`;
  const did = [`95th percentile; median ${ms(percentile(micros, 50))}, slowest ${ms(Math.max(...micros))}`];
  return { work, peer: 'the limit', ours: percentile(micros, 95), theirs: LIMIT_MICROS, target: 1, did };
}

/** Processor time to get a view of any tick of a ten-minute match. */
export function benchSeek(): Comparison[] {
  const brawl = new Brawl();
  const recorder = record(brawl.room);
  for (let second = 0; second < MATCH_SECONDS; second++) brawl.runSecond();
  const bytes = recorder.finish();
  const draw = createRandom(0);
  const ticks = Array.from({ length: SEEKS }, () => Math.floor(draw() * brawl.room.tick));
  const open = (): Seeker => createSeeker(openRecording(bytes), { map: city });
  const time = (seeker: Seeker, tick: number): number =>
    microsOf(() => (seeker.seek(tick), seeker.room.view()));

  // Each on a file that is newly opened, with nothing unpacked or cached.
  const cold = ticks.map((tick) => time(open(), tick));
  const seeker = open();
  const preparing = microsOf(() => {
    while (seeker.prepare());
  });
  const warm = compare(
    'seek, prepared',
    ticks.map((tick) => time(seeker, tick)),
  );
  warm.did.push(
    `preparing takes ${(preparing / 1e6).toFixed(1)} s; ${seeker.room.view().actors.length} actors`,
  );
  const back = Array.from({ length: 600 }, (_, i) => time(seeker, brawl.room.tick - i));
  return [compare('seek, cold', cold), warm, compare('step back', back)];
}
