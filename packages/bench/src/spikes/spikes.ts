import { generateCity } from '@foi/maps';
import { compileMap, TICKS_PER_SECOND, type CompiledMap } from '@foi/sim';
import type { Comparison } from '../harness/benchmark';
import { duration } from '../harness/table';
import { leastOf, percentile } from '../harness/timing';
import { pileUp, pursuit, recordedPursuit, rush, siege, unreachable, type Scene } from './scenes';

const SCENES = {
  pursuit,
  recorded: recordedPursuit,
  'pile-up': pileUp,
  siege,
  'unreachable goal': unreachable,
  'rush for paths': rush,
};
const RUNS = 3;
const TICKS = 30 * TICKS_PER_SECOND;
const SEED = 3;
/** No tick may take more than this share of a sixtieth of a second. */
const SHARE = 1 / 4;

function compare(name: string, scene: Scene, maps: readonly CompiledMap[]): Comparison {
  // Every run plays the same ticks, so the least time of each is what it costs without the machine's noise.
  const micros = Array.from({ length: TICKS }, () => Infinity);
  let events = 0;
  for (const map of maps) {
    const room = scene(map, SEED);
    const step = (): number => (events += room.step().length);
    for (let tick = 0; tick < TICKS; tick++) micros[tick] = Math.min(micros[tick], leastOf(1, step));
  }
  const [median, rare, worst] = [percentile(micros, 50), percentile(micros, 99), Math.max(...micros)];
  return {
    work: `worst tick, ${name}`,
    peer: 'a quarter of a tick',
    ours: worst,
    theirs: (SHARE * 1e6) / TICKS_PER_SECOND,
    target: 1,
    did: [
      `tick ${micros.indexOf(worst)}, ${(worst / median).toFixed(0)} times the median of ${duration(median)}; 99th percentile ${duration(rare)}; ${events / maps.length} events`,
    ],
  };
}

export function benchSpikes(): Comparison[] {
  const data = generateCity({ seed: 'spikes' });
  // One for each run, so that whatever a tick builds for a map is paid for in all of them.
  const maps = Array.from({ length: RUNS }, () => compileMap(data));
  return Object.entries(SCENES).map(([name, scene]) => compare(name, scene, maps));
}
