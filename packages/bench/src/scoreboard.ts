import type { CompiledMap } from '@foi/sim';
import { readFlags } from './scoreboard/flags';
import { scoreboardMaps } from './scoreboard/maps';
import { formatTable, SECTIONS } from './scoreboard/sections';

function prepare(): { plan: ReturnType<typeof readFlags>; maps: [string, CompiledMap][] } {
  try {
    const known = scoreboardMaps();
    const plan = readFlags(process.argv.slice(2), [...known.keys()]);
    const chosen = [...known].filter(([name]) => plan.maps.includes(name));
    return { plan, maps: chosen.map(([name, compile]) => [name, compile()]) };
  } catch (error) {
    console.error(`scoreboard: ${(error as Error).message}`);
    return process.exit(2);
  }
}

const { plan, maps } = prepare();
for (const section of plan.sections) {
  const rows = maps.flatMap(([name, map]) =>
    SECTIONS[section](map, plan).map((row) => ({ map: name, ...row })),
  );
  console.log(`## ${section}\n\n${formatTable(rows)}\n`);
}
