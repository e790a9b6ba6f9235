import type { Scenario } from '../scenario/scenario';

const profile = {
  like: 'gang',
  weapon: 'pistol',
  reactionSeconds: 3,
  fleeSeconds: 2,
  sightRange: 150,
} as const;

// prettier-ignore
export const carjacking: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description: "A thief takes a gang's car. Its crew runs, turns to fight, and gives chase in another.",
  map: {
    format: 'foi-map',
    version: 1,
    bounds: { minX: 0, minZ: 0, maxX: 200, maxZ: 60 },
    roads: [{ points: [[0, 30], [200, 30]], width: 14 }],
    buildings: [
      { footprint: [[10, 6], [190, 6], [190, 18], [10, 18]] },
      { footprint: [[10, 42], [190, 42], [190, 54], [10, 54]] },
    ],
  },
  seconds: 30,
  commands: [
    { type: 'addChaser', as: 'driver', at: { x: 50, z: 30 }, heading: 1.571, car: 'sedan', profile },
    { type: 'addChaser', as: 'mate', at: { x: 50, z: 34 }, profile },
    { type: 'setSeat', id: 'mate', car: 'driver.car' },
    { type: 'addCar', as: 'spare', at: { x: 66, z: 39 }, heading: 1.571 },
    { type: 'addPlayer', as: 'thief', at: { x: 48, z: 27 } },
    { type: 'setInput', id: 'thief', controls: { interact: true, car: 'driver.car' } },
    { time: 3, type: 'setInput', id: 'thief', controls: { interact: false, throttle: 0.6 } },
    { time: 11, type: 'setInput', id: 'thief', controls: { throttle: 0, brake: 1 } },
  ],
  expect: [
    { event: 'carjacked', where: { by: 'thief', victims: 'driver' }, count: 1 },
    { event: 'modeChanged', where: { to: 'flee' }, count: 2 },
    { event: 'shot', time: { max: 4 }, count: 0, description: 'nobody fires while fleeing' },
    { event: 'modeChanged', where: { from: 'flee', to: 'chase' }, count: 2 },
    { event: 'boarded', where: { car: 'spare' } },
    { event: 'hit', where: { target: 'thief', by: ['driver', 'mate'] } },
  ],
};
