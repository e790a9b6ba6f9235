import type { Scenario } from '../scenario/scenario';

// prettier-ignore
export const shootOut: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description: 'A gunman fires on the cruiser that was sent. Its crew draw their pistols, and more are sent.',
  map: {
    format: 'foi-map',
    version: 1,
    bounds: { minX: 0, minZ: 0, maxX: 400, maxZ: 40 },
    roads: [{ points: [[5, 20], [395, 20]], width: 10 }],
    buildings: [
      { footprint: [[0, 0], [400, 0], [400, 12], [0, 12]] },
      { footprint: [[0, 28], [400, 28], [400, 40], [0, 40]] },
    ],
  },
  seconds: 40,
  commands: [
    { type: 'addPlayer', as: 'gunman', at: { x: 20, z: 20 }, heading: 1.571, weapon: 'pistol' },
    { type: 'setStars', player: 'gunman', stars: 1 },
    { time: 7, type: 'setInput', id: 'gunman', controls: { aim: 1.571, fire: true } },
  ],
  expect: [
    { event: 'shot', where: { by: { not: 'gunman' }, lethal: true }, time: { max: 7 }, count: 0 },
    { event: 'crime', where: { player: 'gunman', crime: 'assaultOnPolice' } },
    { event: 'radio', where: { line: 'shotsFired' }, count: 1 },
    { event: 'dispatched', time: { min: 7 }, description: 'more are sent' },
    { event: 'died', where: { id: 'gunman', cause: 'pistol' }, count: 1 },
    { event: 'radio', where: { line: 'suspectDead' }, count: 1 },
    { wanted: 'gunman', has: { stars: 0 } },
  ],
};
