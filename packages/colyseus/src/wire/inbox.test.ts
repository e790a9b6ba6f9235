import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Inbox } from './inbox';

test('any burst of inputs takes three ticks at most, keeps a press, and ends on the last of each control', () => {
  const input = fc.record(
    { fire: fc.boolean(), interact: fc.boolean(), steer: fc.nat() },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(fc.array(input, { maxLength: 30 }), (inputs) => {
      const inbox = new Inbox();
      for (const each of inputs) inbox.add(each);
      const ticks = [inbox.take(), inbox.take(), inbox.take()];
      expect(inbox.isEmpty).toBe(true);
      expect(Object.assign({}, ...ticks)).toEqual(Object.assign({}, ...inputs));
      for (const button of ['fire', 'interact'])
        expect(ticks.some((tick) => tick?.[button])).toBe(inputs.some((each) => each[button]));
    }),
  );
});
