import type { Scenario } from '../scenario/scenario';
import { townHouse } from './town-house';

export const raid: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description: 'The host orders a raid on a named door, with no stars. The team clears the house and leaves.',
  map: townHouse,
  seconds: 60,
  commands: [
    { type: 'addPlayer', as: 'neighbour', at: { x: 30, z: 20 } },
    { type: 'dispatch', as: 'van', unit: 'swat', target: { door: 'back' } },
  ],
  expect: [
    { event: 'door', where: { name: 'back' } },
    { event: 'rammed', where: { name: 'front' }, time: { max: 25 }, count: 0 },
    { event: 'detonated', where: { item: 'flashbang', at: { near: { x: -4, z: 24 }, within: 4 } }, count: 1 },
    { event: 'door', where: { name: 'bedroom' } },
    { event: 'radio', where: { line: 'buildingClear' }, count: 1 },
    { event: 'swatPhase', where: { team: 'van', phase: 'leaving' } },
    { event: 'starsChanged', count: 0 },
    { event: 'hit', count: 0 },
  ],
};
