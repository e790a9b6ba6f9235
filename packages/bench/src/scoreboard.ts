import { parseArgs } from 'node:util';
import { scoreboardMaps } from './scoreboard/maps';
import { ARRIVAL_SECONDS, chase, ChaseTally, timeArrival } from './scoreboard/trials';

const { values } = parseArgs({
  options: { seeds: { type: 'string', default: '50' }, from: { type: 'string', default: '0' } },
});
const seeds = Array.from({ length: Number(values.seeds) }, (_, i) => Number(values.from) + i);
const CHASE_SECONDS = 120;

const rows = [];
for (const [name, compile] of scoreboardMaps()) {
  const map = compile();
  for (const stars of [1, 3, 5]) {
    const arrivals = seeds.map((seed) => timeArrival(map, seed, stars)).sort((a, b) => a - b);
    const tally = new ChaseTally();
    for (const seed of seeds) chase(map, seed, stars, CHASE_SECONDS, tally);
    const round = (value: number): number => Math.round(value * 10) / 10;
    rows.push({
      map: name,
      stars,
      [`there in ${ARRIVAL_SECONDS} s`]: `${arrivals.filter(Number.isFinite).length}/${seeds.length}`,
      'median s': arrivals[arrivals.length >> 1],
      km: Math.round(tally.metres / 1000),
      'm/s': round(tally.metres / tally.seconds),
      'm/s, suspect moving': round(tally.movingMetres / tally.movingSeconds),
      'wall hits': tally.wallHits,
      'police crashes': tally.policeCrashes,
    });
  }
}
console.table(rows);
