import { createRoom, defineBrain, field, to } from '@foi/ai';
import { compileMap } from '@foi/sim';

export const ground = {
  format: 'foi-map',
  version: 1,
  bounds: { minX: -200, minZ: -200, maxX: 200, maxZ: 200 },
  buildings: [
    {
      footprint: [
        [20, 20],
        [30, 20],
        [30, 30],
        [20, 30],
      ],
    },
  ],
  walls: [
    {
      points: [
        [-30, -10],
        [-10, -10],
      ],
    },
  ],
};
export const map = compileMap(ground);

/** A sentry who wakes on seeing a player. `changes` plants a fault in it. */
export const sentry = (changes = {}) =>
  defineBrain({
    name: 'sentry',
    state: { alarms: field.i32, mood: field.f32, friend: field.ref('body') },
    transitions: { asleep: ['awake'], awake: ['tired'], tired: ['asleep'] },
    modes: {
      asleep: (_, npc) => (npc.senses.inSight ? to('awake', 'saw somebody') : undefined),
      awake: (self, npc) => (npc.tick - self.modeTick > 30 ? to('tired', 'long watch') : undefined),
      tired: (_, npc) => (npc.senses.inSight ? undefined : to('asleep', 'all quiet')),
    },
    ...changes,
  });

/** The sentry, whose id is 1, and a player who turns up in front of it after half a second. */
export const visit = {
  format: 'foi-scenario',
  version: 1,
  map: ground,
  seconds: 2,
  commands: [
    { type: 'addNpc', as: 'watchman', brain: 'sentry', at: { x: 0, z: 0 } },
    { time: 0.5, type: 'addPlayer', as: 'visitor', at: { x: 0, z: 8 } },
  ],
};

export const yard = (options = {}) => createRoom({ map, ...options });

export function steps(room, ticks) {
  return Array.from({ length: ticks }, () => room.step()).flat();
}

export function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('nothing was thrown');
}
