import type { Scenario } from '../scenario/scenario';
import { townHouse } from './town-house';

export const talkDown: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description: 'A negotiator talks to a suspect in a house, who gives up and is arrested with no force.',
  map: townHouse,
  seconds: 70,
  tuning: { negotiator: { talkSeconds: 60 } },
  commands: [
    { type: 'addPlayer', as: 'suspect', at: { x: 4, z: 24 } },
    { type: 'dispatch', as: 'van', unit: 'swat', target: 'suspect' },
    { type: 'dispatch', unit: 'negotiator', target: 'suspect' },
    { time: 30, type: 'setInput', id: 'suspect', controls: { surrender: true } },
  ],
  expect: [
    { event: 'talkBegan', where: { player: 'suspect' }, count: 1 },
    { event: 'radio', where: { line: 'talkOffer' } },
    { event: 'rammed', time: { max: 30 }, count: 0, description: 'the team holds while the talk lasts' },
    { event: 'talkEnded', where: { reason: 'surrendered' } },
    { event: 'thrown', count: 0 },
    { event: 'radio', where: { line: 'dogReleased' }, count: 0 },
    { event: 'shot', count: 0 },
    { event: 'arrested', where: { player: 'suspect' } },
  ],
};
