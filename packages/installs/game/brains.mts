import { defineBrain, field, to } from '@foi/ai';

export const sentry = defineBrain({
  name: 'sentry',
  state: { alarms: field.u16 },
  transitions: { watch: ['fight'], fight: [] },
  modes: {
    watch(self, npc) {
      if (!npc.senses.isFresh) return;
      self.alarms++;
      // @ts-expect-error A brain has only the state that it declares.
      void self.alarm;
      return to('fight', 'saw somebody');
    },
    fight: (_, npc) => void npc.shoot(),
  },
});
