import { cpus } from 'node:os';
import { cityData } from './city';
import { benchCompile } from './compile';
import { meetsTarget, type Benchmark } from './harness/benchmark';
import { formatComparison, HEADING } from './harness/table';
import { benchPaths } from './paths/paths';
import { benchRollback } from './physics/rollback';
import { benchSight } from './physics/sight';
import { benchTick } from './physics/tick';

const BENCHMARKS: Record<string, Benchmark> = {
  tick: benchTick,
  rollback: benchRollback,
  sight: benchSight,
  paths: benchPaths,
  compile: benchCompile,
};

const asked = process.argv.slice(2).filter((name) => name !== '--');
const unknown = asked.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown !== undefined) {
  console.error(`There is no benchmark named "${unknown}"; use ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(2);
}

const { minX, maxX } = cityData.bounds;
console.log(`Node ${process.versions.node}, ${cpus()[0]?.model ?? 'unknown processor'}`);
console.log(
  `A city of ${cityData.buildings?.length} buildings, ${Math.round(maxX - minX)} m a side\n\n${HEADING}`,
);
for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS)) {
  globalThis.gc?.();
  for (const comparison of await BENCHMARKS[name]()) {
    console.log(formatComparison(comparison));
    if (!meetsTarget(comparison)) process.exitCode = 1;
  }
}
