import { defineBrain, field, PACE, to } from '@foi/ai';
import { distance, toTicks } from '@foi/sim';

// Two brains such as a user would write, with nothing but the public entries.

const BEAT_METRES = 60;
const spot = { x: 0.5, y: 0, z: 0.5 };

/** Walks from one random spot to the next, and runs from any player that it sees. */
export const Patroller = defineBrain({
  name: 'patroller',
  state: { spotX: field.f32, spotZ: field.f32, hasSpot: field.flag },
  transitions: { patrol: ['hide'], hide: ['patrol'] },
  modes: {
    patrol(self, npc) {
      if (npc.senses.inSight) return to('hide', 'saw a player');
      if (!self.hasSpot) {
        self.spotX = npc.body.x + BEAT_METRES * (npc.random() - 0.5);
        self.spotZ = npc.body.z + BEAT_METRES * (npc.random() - 0.5);
      }
      spot.x = self.spotX;
      spot.z = self.spotZ;
      self.hasSpot = npc.walkTo(spot, PACE.walk, 2) === 'walking';
    },
    hide(_, npc) {
      if (!npc.senses.isFresh) return to('patrol', 'got away');
      npc.runFrom(npc.senses);
    },
  },
});

/** Runs up to a player, stands to fire for a second, and runs on. */
export const Skirmisher = defineBrain({
  name: 'skirmisher',
  state: {},
  transitions: { advance: ['fire'], fire: ['advance'] },
  modes: {
    advance(self, npc) {
      const { body, senses, tick } = npc;
      const isRested = tick - self.modeTick > toTicks(4);
      if (isRested && senses.inSight && distance(body, senses) < 20) return to('fire', 'in range');
      npc.holdFire();
      npc.faceAhead();
      if (senses.isFresh) npc.walkTo(senses, 6, 5);
    },
    fire(self, npc) {
      if (npc.tick - self.modeTick > toTicks(1)) return to('advance', 'fired enough');
      npc.stop();
      npc.face(npc.senses);
      npc.shoot();
    },
  },
});
