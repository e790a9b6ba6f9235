import type { Scenario } from '../scenario/scenario';

// prettier-ignore
export const manhunt: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description: 'A driver gets out of sight and slips into a house. The police find the car, and share out the houses.',
  map: {
    format: 'foi-map',
    version: 1,
    bounds: { minX: -260, minZ: -30, maxX: 120, maxZ: 50 },
    roads: [{ points: [[-255, 0], [115, 0]], width: 10 }],
    buildings: [
      { footprint: [[20, 12], [34, 12], [34, 24], [20, 24]], doors: [{ at: [27, 24] }] },
      { footprint: [[44, 12], [58, 12], [58, 24], [44, 24]], doors: [{ at: [51, 24] }] },
      { footprint: [[68, 12], [82, 12], [82, 24], [68, 24]], doors: [{ at: [75, 24] }] },
    ],
  },
  seconds: 45,
  tuning: { police: { spawnDistance: 220 } },
  commands: [
    { type: 'addPlayer', as: 'driver', at: { x: 0, z: 0 }, heading: 1.5708, car: 'sedan' },
    { type: 'setInput', id: 'driver', controls: { throttle: 1 } },
    { time: 2.5, type: 'setInput', id: 'driver', controls: { throttle: 0, brake: 1 } },
    { time: 2.5, type: 'setStars', player: 'driver', stars: 2 },
    { time: 4.5, type: 'setSeat', id: 'driver', car: 0 },
    { time: 4.5, type: 'walkTo', id: 'driver', to: { x: 46, z: 14 }, sprint: true },
  ],
  expect: [
    { event: 'sightLost', where: { player: 'driver' }, count: 1 },
    { event: 'clue', where: { player: 'driver', clue: 'car' }, count: 1 },
    { event: 'radio', where: { line: 'carFound' }, count: 1 },
    { event: 'sighted', where: { player: 'driver' }, time: { min: 15 } },
    { event: 'arrested', where: { player: 'driver' } },
  ],
};
