import type { Scenario } from '../scenario/scenario';

// prettier-ignore
export const burningCar: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description: 'A crew bails out of its burning car, gets clear of the blast, and fights on foot.',
  map: {
    format: 'foi-map',
    version: 1,
    bounds: { minX: 0, minZ: 0, maxX: 100, maxZ: 60 },
    roads: [{ points: [[0, 30], [100, 30]], width: 14 }],
    buildings: [{ footprint: [[10, 6], [90, 6], [90, 18], [10, 18]] }],
  },
  seconds: 25,
  commands: [
    { type: 'addPlayer', as: 'arsonist', at: { x: 75, z: 30 }, hosted: true },
    { type: 'addChaser', as: 'driver', at: { x: 28, z: 30 }, heading: 1.571, car: 'sedan', profile: 'escort' },
    { type: 'addChaser', as: 'mate', at: { x: 28, z: 34 }, profile: 'escort' },
    { type: 'setSeat', id: 'mate', car: 'driver.car' },
    { time: 3, type: 'damage', id: 'driver.car', amount: 90, by: 'arsonist' },
  ],
  expect: [
    { event: 'ignited', where: { id: 'driver.car' }, count: 1 },
    { event: 'exited', time: { min: 3, max: 5 }, count: 2 },
    { event: 'detonated', count: 1 },
    { event: 'hit', where: { target: ['driver', 'mate'], cause: 'blast' }, count: 0, description: 'both are clear of the blast' },
    { event: 'boarded', count: 0 },
    { event: 'hit', where: { target: 'arsonist', by: 'driver', cause: 'rifle' } },
    { event: 'hit', where: { target: 'arsonist', by: 'mate', cause: 'rifle' } },
    { actors: { role: 'chaser', mode: 'chase', car: 0, health: { min: 1 } }, count: 2 },
  ],
};
