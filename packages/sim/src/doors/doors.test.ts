import { describe, expect, test } from 'vitest';
import { arena, house, ofType } from '../../test/arena';
import { block, launch, line, run } from '../../test/scene';

const STREET = { x: 0, z: 5 };
const ROOM = { x: 0, z: 15 };

function atHouse(door = {}, rest = {}) {
  const scene = arena({ buildings: [house(door, rest)] });
  const { world } = scene;
  const press = (id) => {
    world.setInput(id, { interact: true });
    const events = run(world, 0.1);
    world.setInput(id, { interact: false });
    return [...events, ...run(world, 0.1)];
  };
  return { ...scene, press, state: () => world.state.gates.state(0) };
}

describe('a person', () => {
  test('is stopped by a closed door, and walks through once they open it', () => {
    const { world, person, now } = atHouse();
    const by = person(0, 7);
    world.setInput(by, { moveZ: 1 });
    run(world, 2);
    expect(now(by).z).toBeCloseTo(9.7, 1);
    world.setInput(by, { interact: true });
    expect(ofType(run(world, 2), 'door')).toEqual([
      { tick: 120, type: 'door', door: 0, name: 'front', state: 'open', by },
    ]);
    expect(world.insideBuilding(now(by))).toBe(true);
  });

  test('closes a door with a fresh press, which leaves the view as it began', () => {
    const { world, person, press, state } = atHouse();
    const id = person(0, 9.2);
    press(id);
    expect(world.view().doors).toEqual([
      { door: 0, kind: 'door', name: 'front', state: 'open', rammable: true },
    ]);
    press(id);
    expect([state(), world.view().doors]).toEqual(['closed', []]);
  });

  test('cannot close a door on somebody', () => {
    const { person, press, state } = atHouse();
    const id = person(0, 9.2);
    press(id);
    person(0, 10.1);
    press(id);
    expect(state()).toBe('open');
  });

  test.each([
    ['from afar', { x: 0, z: 8 }, 0],
    ['with their back to it', { x: 0, z: 9.2 }, Math.PI],
    ['from the storey above', { x: 0, y: 3, z: 10.8 }, Math.PI],
  ])('cannot work a door %s', (_, at, heading) => {
    const { world, press, state } = atHouse({}, { floors: 2, height: 6 });
    press(world.addPerson({ at, heading }));
    expect(state()).toBe('closed');
  });
});

describe('a locked door', () => {
  test('breaks at the third blow, noisily, and cannot then be closed', () => {
    const { world, person, press, state } = atHouse({ locked: true });
    const id = person(0, 9.2);
    world.setInput(id, { interact: true });
    const events = run(world, 3);
    expect(ofType(events, 'rammed').map(({ tick }) => tick)).toEqual([0, 42, 84]);
    expect(ofType(events, 'door')).toMatchObject([{ tick: 84, state: 'broken', by: id }]);
    expect(ofType(events, 'noise').map(({ kind }) => kind)).toEqual(['door', 'door', 'door']);
    press(id);
    press(id);
    expect(state()).toBe('broken');
  });

  test('breaks at one blow of a ram', () => {
    const { person, press, state } = atHouse({ locked: true });
    press(person(0, 9.2, { ram: true }));
    expect(state()).toBe('broken');
  });

  test('that the host made unrammable holds against a ram and a car, until the host relents', () => {
    const { world, person, car, state } = atHouse({ width: 3 });
    world.setDoor('front', 'locked', { rammable: false });
    launch(world, car(0, 5), 12);
    world.setInput(person(0, 11, { ram: true, heading: Math.PI }), { interact: true });
    expect(ofType(run(world, 3), 'rammed').length).toBeGreaterThan(3);
    expect(state()).toBe('locked');
    world.setDoor('front', 'locked', { rammable: true });
    run(world, 1);
    expect(state()).toBe('broken');
  });
});

describe.each([
  ['door', { buildings: [house({ width: 3, locked: true })] }],
  ['breakable wall', { walls: [{ points: line(-9, 10, 9, 10), breakable: true }] }],
])('a %s', (_, parts) => {
  test('stops a slow car', () => {
    const { world, car, now } = arena(parts);
    const id = launch(world, car(0, 6), 6);
    expect(ofType(run(world, 1), 'door')).toEqual([]);
    expect(now(id).z).toBeLessThan(8);
  });

  test('is smashed by a fast car, whose driver is to blame', () => {
    const { world, car, crew, now } = arena(parts);
    const id = car(0, 6);
    const [by] = crew(id, 1);
    launch(world, id, 12);
    expect(ofType(run(world, 0.8), 'door')).toMatchObject([{ state: 'broken', by }]);
    expect([now(id).z > 12, now(id).speed > 7]).toEqual([true, true]);
  });
});

describe.each([
  ['closed', false, 'complete'],
  ['locked', false, 'partial'],
  ['open', true, 'complete'],
  ['broken', true, 'complete'],
] as const)('a door that is %s', (state, passes, path) => {
  function scene() {
    const made = atHouse({ locked: state !== 'locked' });
    made.world.setDoor('front', state);
    return made;
  }

  test(`gives a ${path} path`, () => {
    expect(scene().world.findPath(STREET, ROOM).status).toBe(path);
  });

  test(`${passes ? 'passes' : 'stops'} sight and bullets`, () => {
    const { world, person, now } = scene();
    const target = person(0, 12);
    world.setInput(person(0, 8, { weapon: 'rifle' }), { fire: true });
    run(world, 0.1);
    expect([world.lineOfSight(STREET, ROOM), now(target).health < 100]).toEqual([passes, passes]);
  });

  test(`${passes ? 'lets a flashbang in' : 'turns a flashbang back'}`, () => {
    const { world, person, now } = scene();
    const target = person(3, 17);
    world.setInput(person(0, 8), { throw: 'flashbang', pitch: -0.3 });
    const [{ at }] = ofType(run(world, 1.6), 'detonated');
    expect([at.z > 10, now(target).stance === 'stunned']).toEqual([passes, passes]);
  });

  test.each(['tear-gas', 'smoke'] as const)(`${passes ? 'lets %s in' : 'keeps %s out'}`, (item) => {
    const { world, person, now } = scene();
    const [inside, outside] = [person(0, 11), person(0, 8)];
    world.setInput(outside, { throw: item });
    run(world, 1 / 60);
    Object.assign(world.state.items.rows[0], { vx: 0, vy: 0, vz: 0 });
    run(world, 5);
    const isFilled = (id) =>
      item === 'smoke' ? !world.lineOfSight(now(id), { x: 0, z: 2 * now(id).z - 9 }) : now(id).gassed;
    expect(isFilled(inside)).toBe(passes);
    expect(item === 'smoke' ? !world.lineOfSight(STREET, now(outside)) : now(outside).gassed).toBe(true);
  });
});

test('a window passes bullets, and stops a throw and its gas', () => {
  const { world, person, now } = atHouse({}, { windows: [{ at: [4, 10] }] });
  const [target, by] = [person(4, 11), person(4, 8, { weapon: 'pistol' })];
  world.setInput(by, { fire: true });
  run(world, 0.1);
  world.setInput(by, { fire: false, throw: 'tear-gas', pitch: -0.1 });
  const [{ at }] = ofType(run(world, 6), 'detonated');
  expect([at.z < 10, now(target).health, now(target).gassed]).toEqual([true, 82, false]);
});

describe('the host', () => {
  test('shuts a door on a person by moving them to the nearer side', () => {
    const { world, person, now } = atHouse();
    for (const [z, isInside] of [
      [10, false],
      [10.2, true],
    ] as const) {
      world.setDoor('front', 'open');
      const id = person(0, z);
      world.setDoor('front', 'locked');
      expect(now(id).z > 10).toBe(isInside);
      expect(Math.abs(now(id).z - 10.1)).toBeGreaterThan(0.3);
    }
  });

  test('cannot shut a door on a car that has no room, and changes nothing by trying', () => {
    const { world, car } = arena({
      buildings: [house({ width: 3 }, { walls: [{ points: line(-6, 13, 6, 13) }] }), block(-6, 0, 6, 7)],
    });
    world.setDoor('front', 'open');
    car(0, 10);
    const before = world.hash();
    expect(() => world.setDoor('front', 'closed')).toThrow(/cannot shut: car/);
    expect([world.hash(), world.lineOfSight({ x: 0, z: 8 }, { x: 0, z: 12 })]).toEqual([before, true]);
  });

  test('removes every stretch of a named wall, and puts it back clear of whoever is in its corner', () => {
    const walls = [{ points: line(-5, 10, 5, 10, 5, 20, -5, 20, -5, 10), breakable: true, name: 'pen' }];
    const { world, person, now } = arena({ walls });
    const isOpen = () => [
      world.findPath(STREET, ROOM).status === 'complete',
      world.lineOfSight(STREET, ROOM),
    ];
    expect(isOpen()).toEqual([false, false]);
    world.setWall('pen', false);
    expect([...isOpen(), world.view().doors.length]).toEqual([true, true, 4]);
    const id = person(4.9, 10.1);
    world.setWall('pen', true);
    expect(isOpen()).toEqual([false, false]);
    expect(Math.min(Math.abs(now(id).x - 5), Math.abs(now(id).z - 10))).toBeGreaterThan(0.38);
  });

  test('is told when a name is not that of a door, or of a wall', () => {
    const { world } = atHouse();
    expect(() => world.setDoor('back', 'open')).toThrow(/no door "back"/);
    expect(() => world.setWall('front', false)).toThrow(/no breakable wall "front"/);
  });

  test('can still set a door after people have opened more than the table holds', () => {
    const doors = Array.from({ length: 2100 }, (_, i) => ({ x: 12 * (i % 50), z: 12 * Math.floor(i / 50) }));
    const buildings = doors.map(({ x, z }) => block(x - 2, z, x + 2, z + 4, { doors: [{ at: [x, z] }] }));
    const { world, person } = arena({ buildings });
    for (const { x, z } of doors.slice(1)) {
      const id = person(x, z - 1);
      world.setInput(id, { interact: true });
      run(world, 1 / 60);
      world.remove(id);
    }
    world.setDoor(0, 'locked');
    expect([0, 1, 2099].map((door) => world.state.gates.state(door))).toEqual(['locked', 'closed', 'open']);
  });
});

test('a restore brings back the doors and the blows on them, in any world on the map', () => {
  const { world, person } = atHouse({ locked: true });
  world.setInput(person(0, 9.2), { interact: true });
  run(world, 1);
  const battered = world.snapshot();
  const events = run(world, 1);
  const broken = world.snapshot();
  for (const each of [world, atHouse({ locked: true }).world]) {
    each.restore(broken);
    expect(each.lineOfSight(STREET, ROOM)).toBe(true);
    each.restore(battered);
    expect(each.lineOfSight(STREET, ROOM)).toBe(false);
    expect(run(each, 1)).toEqual(events);
  }
});

test("one world's open door is closed in another on the same map", () => {
  const { world } = atHouse();
  world.setDoor('front', 'open');
  const other = arena({}, { map: world.map }).world;
  expect([world, other].map((each) => each.lineOfSight(STREET, ROOM))).toEqual([true, false]);
});

test('a car can be put indoors only if it fits under the ceiling', () => {
  const { world, car, now } = atHouse();
  expect(() => car(0, 16, { model: 'truck' })).toThrow(/ceiling/);
  expect(world.insideBuilding(now(car(0, 16, { model: 'van' })))).toBe(true);
});
