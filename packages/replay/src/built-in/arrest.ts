import type { Scenario } from '../scenario/scenario';

// prettier-ignore
export const arrest: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description: 'A robbery is reported. Cruisers find the parked car, box it in, arrest its driver and drive off.',
  map: { city: { blocks: 4 } },
  seed: 'arrest',
  seconds: 60,
  tuning: { police: { crimes: { robbery: { score: 50 } } } },
  commands: [
    { type: 'addPlayer', as: 'robber', car: 'sedan' },
    { time: 1, type: 'reportCrime', player: 'robber', crime: 'robbery' },
  ],
  expect: [
    { event: 'dispatched', where: { player: 'robber', entry: 'hidden' }, time: { min: 1, max: 3 } },
    { event: 'sighted', where: { player: 'robber' }, time: { max: 20 } },
    { event: 'exited', description: 'a crew gets out' },
    { event: 'arrested', where: { player: 'robber' }, time: { max: 30 }, count: 1 },
    { event: 'shot', count: 0 },
    { event: 'retired', where: { reason: 'not needed' } },
    { wanted: 'robber', has: { stars: 0 } },
  ],
};
