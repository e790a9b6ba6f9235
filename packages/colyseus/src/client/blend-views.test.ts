import { expect, test } from 'vitest';
import { blendViews } from './blend-views';

const viewOf = (tick, ...actors) => ({
  tick,
  actors: actors.map((actor) => ({ y: 0, z: 0, ...actor })),
  items: [],
  helicopters: [],
});

test('an actor is drawn part of the way, and turns the short way round', () => {
  const [before, after] = [viewOf(0, { id: 1, x: 0, heading: 3 }), viewOf(3, { id: 1, x: 2, heading: -3 })];
  const [actor] = blendViews(before, after, 0.25).actors;
  expect(actor.x).toBe(0.5);
  expect(actor.heading).toBeCloseTo(3 + (2 * Math.PI - 6) / 4);
  expect(after.actors[0].x).toBe(2);
});

test('one that is new, or was put somewhere else, is drawn where it is now', () => {
  const after = viewOf(3, { id: 1, x: 80 }, { id: 2, x: 1 });
  expect(blendViews(viewOf(0, { id: 1, x: 0 }, { id: 3, x: 0 }), after, 0.5)).toEqual(after);
});
