import { LADDER } from '@foi/ai';
import type { Scenario } from '../scenario/scenario';

// prettier-ignore
export const pit: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description: 'A cruiser follows a car down a narrow street, and spins it where the street opens out.',
  map: {
    format: 'foi-map',
    version: 1,
    bounds: { minX: 0, minZ: 0, maxX: 620, maxZ: 120 },
    roads: [{ points: [[80, 115], [80, 60], [615, 60]], width: 7 }],
    buildings: [
      { footprint: [[100, 30], [400, 30], [400, 56.2], [100, 56.2]] },
      { footprint: [[100, 63.8], [400, 63.8], [400, 90], [100, 90]] },
    ],
  },
  tuning: { police: { unseenWithin: 1000, ladder: LADDER.map((rung) => ({ ...rung, units: { cruiser: 1 } })) } },
  seconds: 36,
  commands: [
    { type: 'addPlayer', as: 'driver', at: { x: 160, z: 60 }, heading: 1.5708, car: 'sedan' },
    { type: 'setStars', player: 'driver', stars: 3 },
    { time: 4, type: 'setInput', id: 'driver', controls: { throttle: 0.7 } },
    { time: 9, type: 'setInput', id: 'driver', controls: { throttle: 0.07 } },
  ],
  expect: [
    { event: 'pitBegan', where: { at: { near: { x: 160, z: 60 }, within: 225 } }, count: 0, description: 'not between the walls' },
    { event: 'pitEnded', where: { player: 'driver', result: 'spun' }, count: 1 },
    { event: 'crash', where: { other: 0 }, count: 0, description: 'nobody hits a wall' },
  ],
};
