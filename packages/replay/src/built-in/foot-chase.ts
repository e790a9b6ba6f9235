import type { Scenario } from '../scenario/scenario';

const profile = { like: 'guard', weapon: 'baton', pace: 6.5, approachDistance: 1.2 } as const;

// prettier-ignore
export const footChase: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description: 'Two guards chase a thief through a warehouse, and bring them down in the yard behind it.',
  map: {
    format: 'foi-map',
    version: 1,
    bounds: { minX: 0, minZ: 0, maxX: 90, maxZ: 70 },
    roads: [{ points: [[0, 62], [90, 62]] }],
    buildings: [
      {
        footprint: [[0, 28], [90, 28], [90, 46], [0, 46]],
        doors: [{ at: [24, 46], name: 'front' }, { at: [36, 40], name: 'hall' }, { at: [46, 28], name: 'back' }],
        walls: [{ points: [[36, 28], [36, 46]] }],
      },
      { footprint: [[52, 6], [66, 6], [66, 22], [52, 22]] },
    ],
  },
  seconds: 20,
  commands: [
    { type: 'addPlayer', as: 'thief', at: { x: 22, z: 52 } },
    { type: 'addChaser', as: 'first', at: { x: 13, z: 57 }, heading: 2, profile },
    { type: 'addChaser', as: 'second', at: { x: 22, z: 62 }, heading: 3, profile },
    { time: 1, type: 'walkTo', id: 'thief', to: { x: 72, z: 14 }, sprint: true },
  ],
  expect: [
    { event: 'modeChanged', where: { to: 'chase' }, time: { max: 1 }, count: 2 },
    { event: 'door', where: { name: ['front', 'hall', 'back'], by: 'thief' }, count: 3 },
    { event: 'modeChanged', where: { to: 'return' }, count: 0, description: 'neither gives up' },
    { event: 'hit', where: { target: 'thief', cause: 'baton', effect: 'down' } },
    { actor: 'thief', has: { at: { near: { x: 72, z: 14 }, within: 3 } } },
    { actors: { role: 'chaser', mode: 'chase', at: { near: 'thief', within: 3 } }, count: 2 },
  ],
};
