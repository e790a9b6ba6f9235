import { LADDER } from '@foi/ai';
import type { Scenario } from '../scenario/scenario';

// prettier-ignore
export const roadblock: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description: 'The police shut an avenue. The suspect turns off before the block, over a spike strip, and is run down.',
  map: {
    format: 'foi-map',
    version: 1,
    bounds: { minX: 0, minZ: 0, maxX: 420, maxZ: 320 },
    roads: [
      { points: [[20, 20], [400, 20], [400, 300], [20, 300], [20, 20]], width: 10 },
      { points: [[230, 20], [230, 300]], width: 8 },
    ],
    buildings: [
      { footprint: [[0, 0], [420, 0], [420, 13], [0, 13]], height: 12 },
      { footprint: [[27, 27], [224, 27], [224, 293], [27, 293]], height: 15 },
      { footprint: [[236, 27], [393, 27], [393, 293], [236, 293]], height: 9 },
    ],
  },
  tuning: { police: { ladder: LADDER.map((rung) => ({ ...rung, units: { cruiser: 1, roadblock: 3 } })) } },
  seed: 2,
  seconds: 50,
  commands: [
    { type: 'addPlayer', as: 'suspect', at: { x: 50, z: 20 }, heading: 1.571, car: 'sedan', bot: 'flee' },
    { type: 'setStars', player: 'suspect', stars: 4 },
  ],
  expect: [
    { event: 'roadblockSet', where: { player: 'suspect' }, time: { max: 10 }, count: 1 },
    { event: 'tyreBurst', where: { id: 'suspect.car' }, count: 4 },
    { event: 'tyreBurst', where: { id: { not: 'suspect.car' } }, count: 0, description: 'the police keep off their spikes' },
    { event: 'roadblockPacked', where: { reason: 'passed' } },
    { event: 'arrested', where: { player: 'suspect' }, count: 1 },
  ],
};
