import type { Scenario } from '../scenario/scenario';

const scene = { x: 100, z: 76 };

// prettier-ignore
export const witness: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description: 'A shot scatters a street. A witness phones it in, and the police go to where the gunman no longer is.',
  map: {
    format: 'foi-map',
    version: 1,
    bounds: { minX: 0, minZ: 0, maxX: 200, maxZ: 240 },
    roads: [{ points: [[20, 20], [180, 20], [180, 68], [20, 68], [20, 20]] }],
    buildings: [
      { footprint: [[28, 28], [172, 28], [172, 60], [28, 60]] },
      { footprint: [[0, 78], [98, 78], [98, 200], [0, 200]] },
      { footprint: [[102, 78], [200, 78], [200, 200], [102, 200]] },
    ],
  },
  population: { traffic: { count: 0 }, pedestrians: { count: 40, radius: 110, unseenWithin: 0 }, clearance: 10 },
  seconds: 35,
  commands: [
    { type: 'addPlayer', as: 'gunman', at: scene, weapon: 'pistol' },
    { time: 10, type: 'setInput', id: 'gunman', controls: { fire: true, aim: 0 } },
    { time: 10.1, type: 'setInput', id: 'gunman', controls: { fire: false, aim: null } },
    { time: 10.1, type: 'walkTo', id: 'gunman', to: { x: 60, z: 220 }, sprint: true },
  ],
  expect: [
    { event: 'witnessed', where: { player: 'gunman', crime: 'shooting' } },
    { event: 'modeChanged', where: { to: 'flee' }, description: 'people run' },
    { event: 'crime', time: { max: 17 }, count: 0, description: 'nothing is known until the call is over' },
    { event: 'callEnded', where: { outcome: 'reported' }, count: 1 },
    { event: 'radio', where: { line: 'crimeReported', lastSeen: { near: scene, within: 1 } }, count: 1 },
    { event: 'dispatched', where: { player: 'gunman' } },
    { event: 'hit', count: 0, description: 'nobody is hurt' },
  ],
};
