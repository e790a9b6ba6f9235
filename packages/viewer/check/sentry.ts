// A user's brain, for --brains in both Node and the page.
import { defineBrain, field, to } from '@foi/ai';

export const sentry = defineBrain({
  name: 'sentry',
  state: { alarms: field.u16 },
  transitions: { watch: ['stare'], stare: [] },
  modes: {
    watch(self, npc) {
      if (!npc.senses.isFresh) return;
      self.alarms++;
      return to('stare', 'saw a stranger');
    },
    stare: (_, npc) => void npc.face(npc.senses),
  },
});
