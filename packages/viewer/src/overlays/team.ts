import type { MindOverlay } from './overlay';

const ROLES = {
  lead: { meaning: 'lead', sides: 3 },
  second: { meaning: 'second', sides: 4 },
  cutOff: { meaning: 'cut-off', sides: 16 },
};

export const TEAM: MindOverlay = {
  name: 'Pursuit roles',
  key: { lead: '#ff5468', second: '#ffb02e', 'cut-off': '#b48cff' },
  pixels: 3,
  isOnTop: true,
  drawMind(sketch, { room, isShown }) {
    for (const { role, stage, at, goal } of room.debugView(['roles']).roles) {
      if (role === 'none' || !isShown(at)) continue;
      const { meaning, sides } = ROLES[role];
      sketch.pen(this.key[meaning]).disc(at, 3.4, 0.15, sides);
      if (!goal) continue;
      sketch.dashes(at, goal).cross(goal, stage === 'racing' ? 4 : 0.7);
      if (stage === 'racing') sketch.disc(goal, 6, 0.15);
    }
  },
};
