import { expect, test } from 'vitest';
import { fireOnce, officerAt, pedestrianAt, run, street, until } from '../../../ai/test/pedestrians/street';
import { noShotAtACivilian, watchInvariants } from '../index';

function onThePhone() {
  const { room, player } = street({ at: { x: 60, z: 20 }, weapon: 'pistol' });
  const { id } = pedestrianAt(room, 66, 6.4);
  // The test put them there, nearer than the population would.
  room.step();
  watchInvariants(room);
  fireOnce(room, player);
  until(room, 'callBegan', 5);
  return { room, player, id };
}

test('a whole call breaks no invariant, and one that is cut short is caught', () => {
  until(onThePhone().room, 'crime', 7);
  const { room, id } = onThePhone();
  room.scene.witnesses.calls.get(id).dueTick -= 60;
  expect(() => run(room, 7)).toThrow(`${id} reported a crime 60 ticks too soon`);
});

test("an officer's hit on a civilian is caught", () => {
  const { room, player, id } = onThePhone();
  const by = officerAt(room, 0, 30);
  room.scene.npcs.get(by).mark = player;
  const verdict = (target) => noShotAtACivilian.check(room, [{ type: 'hit', by, target, cause: 'taser' }]);
  expect(verdict(player)).toBeUndefined();
  expect(verdict(id)).toBe(`officer ${by} hit ${id} (taser), who is a civilian`);
});
