import type { Scenario } from '../scenario/scenario';

const profile = { like: 'escort', sightRange: 100 } as const;

// prettier-ignore
export const boxIn: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description: 'Four cars follow a fifth until it stops, take a side of it each, and fire from their windows.',
  map: {
    format: 'foi-map',
    version: 1,
    bounds: { minX: 0, minZ: 0, maxX: 180, maxZ: 60 },
    roads: [{ points: [[0, 30], [180, 30]], width: 20 }],
    buildings: [
      { footprint: [[10, 4], [170, 4], [170, 16], [10, 16]] },
      { footprint: [[10, 44], [170, 44], [170, 56], [10, 56]] },
    ],
  },
  seconds: 30,
  commands: [
    { type: 'addPlayer', as: 'courier', at: { x: 50, z: 30 }, heading: 1.571, car: 'sedan', hosted: true },
    { type: 'addChaser', at: { x: 24, z: 27 }, heading: 1.571, car: 'cruiser', profile },
    { type: 'addChaser', at: { x: 22, z: 33 }, heading: 1.571, car: 'cruiser', profile },
    { type: 'addChaser', at: { x: 10, z: 27 }, heading: 1.571, car: 'cruiser', profile },
    { type: 'addChaser', at: { x: 8, z: 33 }, heading: 1.571, car: 'cruiser', profile },
    { type: 'setPose', id: 'courier', pose: { x: 50, z: 30, heading: 1.571, vx: 10, vz: 0 } },
    { time: 8, type: 'setPose', id: 'courier', pose: { x: 130, z: 30, heading: 1.571, vx: 0, vz: 0 } },
  ],
  expect: [
    { event: 'shot', time: { max: 8 }, count: 0, description: 'nobody fires while it moves' },
    { event: 'hit', where: { target: 'courier', cause: 'pistol' } },
    { event: 'crash', where: { speed: { min: 4 } }, count: 0 },
    { event: 'exited', count: 0 },
    { actors: { kind: 'car', at: { near: { x: 135.6, z: 30 }, within: 1.5 } }, count: 1, description: 'ahead' },
    { actors: { kind: 'car', at: { near: { x: 124.4, z: 30 }, within: 1.5 } }, count: 1, description: 'behind' },
    { actors: { kind: 'car', at: { near: { x: 130, z: 27.2 }, within: 1.5 } }, count: 1, description: 'left' },
    { actors: { kind: 'car', at: { near: { x: 130, z: 32.8 }, within: 1.5 } }, count: 1, description: 'right' },
  ],
};
