import { expect, test } from 'vitest';
import { at, crew, line, modesOf, ofType, shotsBy } from '../../test/hunt';

function carjack(profile = {}, parts = {}) {
  const scene = crew(
    { reactionSeconds: 10, fleeSeconds: 3, ...profile },
    { at: at(2.2, 0), hosted: false },
    parts,
  );
  scene.room.setInput(scene.prey, { interact: true });
  return { ...scene, events: scene.run(5, (events) => ofType(events, 'carjacked').length > 0) };
}

test('carjacked, as driver or as passenger, it flees from the carjacker and never shoots', () => {
  const scene = carjack();
  const events = scene.run(2.9);
  for (const id of [scene.id, scene.mate]) {
    expect(modesOf(events, id)).toEqual(['flee']);
    expect(scene.gap(id)).toBeGreaterThan(7);
  }
  expect(ofType(events, 'shot')).toEqual([]);
});

test('the flight lasts fleeSeconds, counted from when it is on its feet', () => {
  const scene = carjack();
  const events = scene.run(8);
  const chased = (id) =>
    ofType(events, 'modeChanged').find((event) => event.id === id && event.to === 'chase').tick;
  const [{ tick: up }] = ofType(events, 'gotUp');
  expect(Math.abs(chased(scene.id) - up - 180)).toBeLessThanOrEqual(16);
  expect(chased(scene.id) - chased(scene.mate)).toBeGreaterThan(70);
});

test('it flees round what its rays find', () => {
  const scene = carjack({}, { walls: [{ points: line(4, -30, 4, 6, -30, 6), height: 3 }] });
  scene.run(4.4);
  expect(scene.gap()).toBeGreaterThan(14);
});

test('after the flight it chases the carjacker, and an armed crew fights back', () => {
  const scene = carjack({ faction: 'civilians' });
  const events = scene.run(9);
  for (const id of [scene.id, scene.mate]) {
    expect(modesOf(events, id).slice(0, 2)).toEqual(['flee', 'chase']);
    expect(shotsBy(events, id).length).toBeGreaterThan(0);
  }
});
