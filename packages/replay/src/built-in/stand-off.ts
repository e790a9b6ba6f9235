import type { Scenario } from '../scenario/scenario';
import { townHouse } from './town-house';

export const standOff: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description:
    'SWAT closes on a rifleman in the street, behind its shield and its smoke, and takes him alive.',
  map: townHouse,
  seconds: 35,
  commands: [
    { type: 'addPlayer', as: 'suspect', at: { x: 20, z: 3 }, weapon: 'rifle' },
    { type: 'dispatch', as: 'van', unit: 'swat', target: 'suspect' },
  ],
  expect: [
    { event: 'radio', where: { line: 'megaphone' }, count: 1 },
    { event: 'thrown', where: { item: 'smoke' } },
    { event: 'swatPhase', where: { phase: 'stacking' }, count: 0 },
    {
      event: 'shot',
      where: { lethal: true },
      count: 0,
      description: 'no gun is fired at one who has fired none',
    },
    { event: 'hit', where: { target: { not: 'suspect' } }, count: 0 },
    { event: 'arrested', where: { player: 'suspect' } },
  ],
};
