import { fromGrid } from '@foi/maps';
import { compileMap } from '@foi/sim';
import { expect, test } from 'vitest';
import { Circle, createRoom, defineBrain, field } from '../index';

const map = compileMap(fromGrid('..........\n'.repeat(10)).map);
const everywhere = Object.assign(new Circle(), { radius: 100 });

/** A room with one NPC, who counts the people at its start and looks for them in every tick. */
function watched(afterLooking = (npc) => void npc) {
  const brain = defineBrain({
    name: 'watcher',
    state: { count: field.i32 },
    transitions: { watch: [] },
    thinkTicks: 1,
    start: (self, npc) => void (self.count = npc.findPeople(everywhere)),
    modes: { watch: (_, npc) => void (npc.findPeople(everywhere), afterLooking(npc)) },
  });
  const room = createRoom({ map, brains: [brain] });
  room.addNpc({ brain, at: { x: 2, z: 2 } });
  return { room, brain };
}

test("a brain's start finds who is there now, whichever room was stepped last", () => {
  const counts = [false, true].map((isOtherStepped) => {
    const [{ room, brain }, other] = [watched(), watched()];
    room.step();
    if (isOtherStepped) other.room.step();
    return room.inspect(room.addNpc({ brain, at: { x: 6, z: 6 } })).watcher.count;
  });
  expect(counts).toEqual([2, 2]);
});

test('who a brain has found nearby stays so while it steps another room', () => {
  const other = watched();
  const isItself = [];
  watched((npc) => (other.room.step(), void isItself.push(npc.nearby[0] === npc.body))).room.step();
  expect(isItself).toEqual([true]);
});

test('a room gets its own tuning to the last bit, whichever was made before it', () => {
  const dragOf = (flatDrag) =>
    createRoom({ map, tuning: { carDamage: { flatDrag } } }).scene.tuning.carDamage.flatDrag;
  expect([-0, 0, -0].map(dragOf)).toEqual([-0, 0, -0]);
});
