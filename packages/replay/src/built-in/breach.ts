import type { Scenario } from '../scenario/scenario';
import { townHouse } from './town-house';

export const breach: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description: 'SWAT rams a door, throws a flashbang, and climbs to a suspect on the upper floor.',
  map: townHouse,
  seconds: 50,
  commands: [
    { type: 'addPlayer', as: 'suspect', at: { x: -7, y: 3, z: 25 } },
    { type: 'dispatch', as: 'van', unit: 'swat', target: 'suspect' },
  ],
  expect: [
    { event: 'rammed', where: { name: 'front' } },
    { event: 'detonated', where: { item: 'flashbang' }, count: 1 },
    { event: 'swatPhase', where: { phase: 'clearing', reason: 'the flashbang has gone off' }, count: 1 },
    { event: 'door', where: { name: 'bedroom' } },
    { event: 'hit', where: { target: { not: 'suspect' } }, count: 0 },
    { event: 'arrested', where: { player: 'suspect' } },
    { actor: 'suspect', has: { y: { min: 2.9 } } },
  ],
};
