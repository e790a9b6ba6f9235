import { cpus } from 'node:os';
import { benchCalls } from './calls';
import { cityData } from './city';
import { benchCompile } from './compile';
import { meetsTarget, type Benchmark } from './harness/benchmark';
import { formatComparison, HEADING } from './harness/table';
import { benchImport } from './import/import';
import { benchPaths } from './paths/paths';
import { benchSight } from './physics/sight';
import { benchTick } from './physics/tick';
import { benchRecording } from './recording';
import { benchHundredRooms } from './room/hundred';
import { benchCrowdedRoom, benchMixedRooms, benchPopulatedRoom, benchRoom } from './room/room';
import { benchRoomRollback } from './room/rollback';
import { benchSeek } from './seek';
import { benchSpikes } from './spikes/spikes';

const BENCHMARKS: Record<string, Benchmark> = {
  tick: benchTick,
  sight: benchSight,
  paths: benchPaths,
  compile: benchCompile,
  import: benchImport,
  'room-guards': benchRoom,
  'room-crowded': benchCrowdedRoom,
  'room-rollback': benchRoomRollback,
  recording: benchRecording,
  seek: benchSeek,
  'room-populated': benchPopulatedRoom,
  'room-hundred': benchHundredRooms,
  // Last, since what they teach the compiler would slow the rooms of one kind.
  'room-mixed': benchMixedRooms,
  calls: benchCalls,
  spikes: benchSpikes,
};

const names = Object.keys(BENCHMARKS);
const words = process.argv.slice(2).filter((word) => word !== '--');
const unknown = words.find((word) => !names.some((name) => name.includes(word)));
if (unknown !== undefined) {
  console.error(`No benchmark has "${unknown}" in its name; use ${names.join(', ')}.`);
  process.exit(2);
}

const { minX, maxX } = cityData.bounds;
console.log(`Node ${process.versions.node}, ${cpus()[0]?.model ?? 'unknown processor'}`);
console.log(
  `A city of ${cityData.buildings?.length} buildings, ${Math.round(maxX - minX)} m a side\n\n${HEADING}`,
);
for (const name of names) {
  if (words.length > 0 && !words.some((word) => name.includes(word))) continue;
  globalThis.gc?.();
  for (const comparison of await BENCHMARKS[name]()) {
    console.log(formatComparison(comparison));
    if (!meetsTarget(comparison)) process.exitCode = 1;
  }
}
