import { LADDER } from '@foi/ai';
import type { Scenario } from '../scenario/scenario';

export const cutOff: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description: 'Two cruisers follow a fleeing car, a third cuts it off, and they box it in without ramming.',
  map: { city: { blocks: 3 } },
  seed: 'n',
  tuning: { police: { ladder: LADDER.map((rung) => ({ ...rung, pit: false, units: { cruiser: 3 } })) } },
  seconds: 75,
  commands: [
    { type: 'addPlayer', as: 'suspect', car: 'sedan', bot: 'flee' },
    { type: 'setStars', player: 'suspect', stars: 3 },
  ],
  expect: [
    { event: 'roleChanged', where: { role: 'lead' }, time: { max: 2 } },
    { event: 'roleChanged', where: { role: 'second' }, time: { max: 2 } },
    { event: 'radio', where: { line: 'cuttingOff' }, description: 'a third takes another street' },
    { event: 'radio', where: { line: 'boxingIn' } },
    { event: 'arrested', where: { player: 'suspect' }, count: 1 },
  ],
};
