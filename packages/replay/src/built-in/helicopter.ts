import { LADDER } from '@foi/ai';
import type { Scenario } from '../scenario/scenario';

// prettier-ignore
export const helicopter: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description: 'A helicopter follows a runner, loses them under a market roof, and leaves when they have got away.',
  map: {
    format: 'foi-map',
    version: 1,
    bounds: { minX: 0, minZ: 0, maxX: 400, maxZ: 240 },
    buildings: [
      { footprint: [[220, 60], [380, 60], [380, 180], [220, 180]], base: 4, height: 6 },
      { footprint: [[120, 150], [170, 150], [170, 200], [120, 200]], height: 70 },
      { footprint: [[110, 50], [190, 50], [190, 95], [110, 95]], height: 14 },
    ],
  },
  tuning: { police: { ladder: LADDER.map((rung) => ({ ...rung, units: {} })) } },
  seconds: 120,
  commands: [
    { type: 'addPlayer', as: 'runner', at: { x: 60, z: 120 } },
    { type: 'setStars', player: 'runner', stars: 5 },
    { time: 22, type: 'walkTo', id: 'runner', to: { x: 300, z: 120 }, sprint: true },
  ],
  expect: [
    { event: 'helicopterPhase', where: { phase: 'overhead' }, time: { min: 6, max: 20 }, count: 1 },
    { event: 'radio', where: { line: 'airSighted' }, count: 1 },
    { event: 'sightLost', time: { min: 12, max: 45 }, count: 0, description: 'it keeps them in the open' },
    { event: 'sightLost', time: { min: 45, max: 55 }, count: 1, description: 'the roof hides them' },
    { event: 'evaded', where: { player: 'runner', stars: 5 }, count: 1 },
    { event: 'helicopterPhase', where: { phase: 'gone' }, count: 1 },
  ],
};
