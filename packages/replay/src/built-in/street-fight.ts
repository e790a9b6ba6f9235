import type { Scenario } from '../scenario/scenario';

// prettier-ignore
export const streetFight: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description: 'A gunman shoots a parked van until it burns, then takes a car from its driver and crashes it.',
  map: {
    format: 'foi-map',
    version: 1,
    bounds: { minX: 0, minZ: 0, maxX: 120, maxZ: 60 },
    roads: [{ points: [[0, 30], [90, 30]], width: 12 }],
    buildings: [
      { footprint: [[10, 6], [70, 6], [70, 20], [10, 20]] },
      { footprint: [[92, 14], [110, 14], [110, 46], [92, 46]] },
    ],
  },
  seconds: 30,
  commands: [
    { type: 'addCar', as: 'van', at: { x: 20, z: 33 }, heading: 1.571, model: 'van' },
    { type: 'addCar', as: 'taxi', at: { x: 46, z: 27 }, heading: 1.571 },
    { type: 'addPerson', as: 'driver', at: { x: 46, z: 23 } },
    { type: 'setSeat', id: 'driver', car: 'taxi' },
    { type: 'addPlayer', as: 'gunman', at: { x: 38, z: 33 }, weapon: 'rifle' },
    { time: 1, type: 'setInput', id: 'gunman', controls: { aim: -1.571, fire: true } },
    { time: 12, type: 'setInput', id: 'gunman', controls: { aim: null, fire: false } },
    { type: 'walkTo', id: 'gunman', to: { x: 46, z: 25 } },
    { time: 18, type: 'setInput', id: 'gunman', controls: { interact: true, car: 'taxi' } },
    { time: 21, type: 'setInput', id: 'gunman', controls: { interact: false, throttle: 1 } },
    { time: 26, type: 'setInput', id: 'gunman', controls: { throttle: 0 } },
  ],
  expect: [
    { event: 'wrecked', where: { id: 'van', by: 'gunman' }, time: { max: 12 } },
    { event: 'ignited', where: { id: 'van' } },
    { event: 'carjacked', where: { car: 'taxi', by: 'gunman', victims: 'driver' }, count: 1 },
    { event: 'crash', where: { id: 'taxi', other: 0, speed: { min: 10 } } },
    { actor: 'driver', has: { car: 0, health: { min: 1 } } },
  ],
};
