import { expect, test } from 'vitest';
import { at, hunt } from '../../test/hunt';
import { SENSE_TICKS } from '../perception/perceive';

/** A guard after a player who runs straight on, just after a look. */
function runningChase() {
  const scene = hunt({ weapon: 'none' });
  scene.move(0, 25, 0, 4.5);
  scene.run(25);
  scene.run(1, () => scene.senses().sensedTick === scene.room.tick - 1);
  return scene;
}

test('in a steady chase it looks less often, and keeps its distance all the same', () => {
  const scene = runningChase();
  const { news } = scene.senses();
  const gaps = [];
  scene.run(4, () => void gaps.push(scene.gap()));
  expect(scene.senses().news - news).toBeLessThan(240 / SENSE_TICKS / 2);
  expect(Math.min(...gaps)).toBeGreaterThan(8);
  expect(Math.max(...gaps)).toBeLessThan(11.5);
});

test.each([
  ['swerves', (scene, { x, z }) => scene.move(x, z, 3, 3)],
  ['stops', (scene, { x, z }) => scene.move(x, z)],
  ['surrenders', (scene) => scene.room.setInput(scene.prey, { surrender: true })],
  [
    'is joined by one who attacks',
    ({ room, id }) => room.damage(id, 1, { by: room.addPlayer({ at: at(30, 0) }) }),
  ],
])('it has noticed by its next turn when the target %s', (_, change) => {
  const scene = runningChase();
  const { tick } = scene.room;
  expect(scene.senses().steadyUntil).toBeGreaterThan(tick + SENSE_TICKS);
  change(scene, scene.body(scene.prey));
  for (let i = 0; i < SENSE_TICKS; i++) scene.room.step();
  expect(scene.senses().sensedTick).toBeGreaterThanOrEqual(tick);
});
