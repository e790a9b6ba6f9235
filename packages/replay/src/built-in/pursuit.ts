import type { Scenario } from '../scenario/scenario';

export const pursuit: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description: 'The police chase a fleeing car through a generated city, at three stars.',
  map: { city: { blocks: 8 } },
  seed: 'bay',
  seconds: 120,
  commands: [
    { type: 'addPlayer', as: 'suspect', car: 'sedan', bot: 'flee' },
    { type: 'setStars', player: 'suspect', stars: 3 },
  ],
  expect: [
    { event: 'dispatched', where: { unit: 'cruiser' }, time: { max: 5 }, count: { min: 3 } },
    { event: 'modeChanged', where: { to: 'driveDirectly' }, description: 'a cruiser closes in' },
  ],
};
