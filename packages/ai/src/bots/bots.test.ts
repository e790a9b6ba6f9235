import { buildingAt, distance, insideBuilding } from '@foi/sim';
import { describe, expect, test } from 'vitest';
import { addOfficer, wantedBot } from '../../test/bots';
import { actor, block, city, mapWith, modesOf, ofType, run } from '../../test/scene';
import { BOTS, createRoom } from '../index';

const OPEN = mapWith({});
const ORIGIN = { x: 0, z: 0 };
const until = (room, player, seconds, mode) =>
  run(room, seconds, () => room.scene.casts.some(({ minds }) => minds.get(player)?.mode === mode));

describe('hide', () => {
  test.each([0, 1, 2, 3])(
    'goes indoors, far from where it was seen, shuts the doors and crouches (seed %i)',
    (seed) => {
      const { room, player } = wantedBot(city, { bot: 'hide' }, {}, seed);
      const events = [...until(room, player, 60, 'hide'), ...run(room, 1)];
      const bot = actor(room, player);
      expect(bot.stance).toBe('crouching');
      expect(insideBuilding(city, bot)).toBe(true);
      expect(distance(bot, room.view().wanted[0].lastKnown)).toBeGreaterThan(50);
      expect(events.some(({ type }) => type.startsWith('door'))).toBe(true);
      expect(room.view().doors).toEqual([]);
    },
  );

  test('drives clear, and leaves its car behind', () => {
    const { room, player } = wantedBot(city, { bot: 'hide', car: 'sedan' });
    const { car } = actor(room, player);
    expect(modesOf(until(room, player, 90, 'hide'), player)).toEqual(['drive', 'ditch', 'sneak', 'hide']);
    expect(distance(actor(room, player), actor(room, car))).toBeGreaterThan(15);
  });

  test('leaves its car on a map too small to drive clear in', () => {
    const { room, player } = wantedBot(mapWith({}, 60), { bot: 'hide', car: 'sedan' });
    expect(modesOf(until(room, player, 60, 'sneak'), player)).toEqual(['drive', 'ditch', 'sneak']);
  });

  test('with no door to go in by, gets behind something', () => {
    const { room, player } = wantedBot(mapWith({ buildings: [block(-30, 60, 30, 90)] }), {
      bot: 'hide',
      at: ORIGIN,
    });
    const officer = addOfficer(room, { x: 0, z: -15 });
    until(room, player, 40, 'hide');
    expect(room.lineOfSight(officer, actor(room, player))).toBe(false);
  });

  test('moves on when it is found', () => {
    const { room, player } = wantedBot(city, { bot: 'hide' });
    until(room, player, 60, 'hide');
    const first = actor(room, player);
    addOfficer(room, { x: first.x + 0.1, y: first.y, z: first.z });
    room.setStars(player, 1);
    expect(modesOf([...run(room, 1), ...until(room, player, 60, 'hide')], player)).toEqual(['sneak', 'hide']);
    expect(buildingAt(city, actor(room, player))).not.toBe(buildingAt(city, first));
  });
});

describe('fight', () => {
  test('draws a pistol if it has nothing, and shoots the nearest officer first', () => {
    const { room } = wantedBot(OPEN, { bot: 'fight', at: ORIGIN });
    const officers = [addOfficer(room, { x: 25, z: 0 }), addOfficer(room, { x: 0, z: -15 })];
    const events = run(room, 15);
    expect(ofType(events, 'shot')[0].weapon).toBe('pistol');
    expect(ofType(events, 'died').map(({ id }) => id)).toEqual([officers[1].id, officers[0].id]);
  });

  test('keeps its own weapon, and holds its fire with a civilian in the way', () => {
    const { room, player } = wantedBot(OPEN, { bot: 'fight', at: ORIGIN, weapon: 'rifle' });
    const civilian = room.addPerson({ at: { x: 0, z: 10 } });
    addOfficer(room, { x: 0, z: 30 });
    const events = run(room, 10);
    expect([actor(room, player).weapon, actor(room, civilian).health]).toEqual(['rifle', 100]);
    expect(ofType(events, 'died').length).toBe(1);
  });

  test.each(['a corner', 'a car'])('shoots from %s, and crouches behind it to reload', (cover) => {
    const map = cover === 'a car' ? OPEN : mapWith({ buildings: [block(3, 2, 9, 6)] });
    const { room, player } = wantedBot(map, { bot: 'fight', at: ORIGIN });
    if (cover === 'a car') room.addCar({ at: { x: 5, z: 4 }, heading: Math.PI / 2 });
    const officer = addOfficer(room, { x: 2, z: 30 });
    const crouches = [];
    const events = run(room, 20, () => {
      officer.health = 100;
      if (room.state.bodies.get(player).crouch && room.tick % 10 === 0) crouches.push(actor(room, player));
    });
    expect(ofType(events, 'reloading').length).toBeGreaterThan(1);
    expect(ofType(events, 'hit').filter(({ target }) => target === officer.id).length).toBeGreaterThan(10);
    expect(crouches.length).toBeGreaterThan(5);
    expect(crouches.every(({ x, z }) => x > 3 && x < 10 && z < 3.2)).toBe(true);
  });

  test('shoots as it drives off, and gets out of a car that is about to burn', () => {
    const { room, player } = wantedBot(OPEN, { bot: 'fight', at: ORIGIN, car: 'sedan' });
    addOfficer(room, { x: 15, z: 0 });
    expect(ofType(run(room, 5), 'shot').length).toBeGreaterThan(3);
    expect(actor(room, player).speed).toBeGreaterThan(8);
    room.damage(actor(room, player).car, 72);
    run(room, 6);
    expect(actor(room, player).car).toBe(0);
  });
});

describe('surrender', () => {
  test.each([undefined, 'sedan'])(
    'gives up when the police come, and is arrested unhurt (car: %s)',
    (car) => {
      const room = createRoom({ map: city });
      const player = room.addPlayer({ bot: 'surrender', car });
      room.setStars(player, 2);
      const events = [...until(room, player, 40, 'handsUp'), ...until(room, player, 40, 'wait')];
      expect(modesOf(events, player)).toEqual([...(car ? ['getOut'] : []), 'handsUp', 'wait']);
      expect(ofType(events, 'arrested').length).toBe(1);
      expect(actor(room, player)).toMatchObject({ car: 0, health: 100, stance: 'standing' });
    },
  );

  test('does not give up to police behind a wall, but does to a negotiator', () => {
    const { room, player } = wantedBot(mapWith({ buildings: [block(-9, 3, 9, 6)] }), {
      bot: 'surrender',
      at: ORIGIN,
    });
    addOfficer(room, { x: 0, z: 9 });
    run(room, 1);
    expect(actor(room, player).stance).toBe('standing');
    run(room, 0.2, () => void (room.scene.records.get(player).talk = 'talking'));
    expect(actor(room, player).stance).toBe('surrendering');
  });

  test('raises its hands in its seat when it is hosted', () => {
    const { room, player } = wantedBot(OPEN, { bot: 'surrender', at: ORIGIN, car: 'sedan', hosted: true });
    addOfficer(room, { x: 0, z: 20 });
    run(room, 1);
    expect(room.controls(player)).toMatchObject({ surrender: true });
  });
});

describe.each(BOTS)('%s', (bot) => {
  const CALM = { moveX: 0, moveZ: 0, fire: false, crouch: false, surrender: false, interact: false };
  function start(options = {}) {
    const { room, player } = wantedBot(mapWith({ buildings: [block(20, -40, 50, 0)] }), {
      bot,
      at: ORIGIN,
      ...options,
    });
    const officer = addOfficer(room, { x: 0, z: 30 });
    const isBusy = () => room.scene.casts.some(({ minds }) => (minds.get(player)?.mode ?? 'wait') !== 'wait');
    run(room, 1, () => void (officer.health = 100));
    return { room, player, isBusy };
  }

  test('lets go of the controls when the stars clear, and takes them up again when they return', () => {
    const { room, player, isBusy } = start();
    expect(isBusy()).toBe(true);
    room.setStars(player, 0);
    run(room, 1);
    expect(room.controls(player)).toMatchObject(CALM);
    room.setStars(player, 1);
    run(room, 0.2);
    expect(isBusy()).toBe(true);
  });

  test.each([undefined, 'sedan'])(
    'is calm after a respawn, and goes on when wanted again (car: %s)',
    (car) => {
      const { room, player, isBusy } = start({ car });
      room.setStatus(player, { health: 0 });
      run(room, 1);
      room.respawn(player, { at: { x: -10, z: 10 } });
      run(room, 1);
      expect(room.controls(player)).toMatchObject({ ...CALM, throttle: 0 });
      room.setStars(player, 1);
      run(room, 0.2);
      expect(isBusy()).toBe(true);
    },
  );

  test.each([undefined, 'sedan'])(
    'presses the controls for its host, and stays where it is put (car: %s)',
    (car) => {
      const { room, player } = start({ car, hosted: true });
      const { moveX, moveZ, throttle, surrender, aim } = room.controls(player);
      expect(!!(moveX || moveZ || throttle || surrender) || aim !== null).toBe(true);
      run(room, 30);
      expect(distance(actor(room, player), ORIGIN)).toBeLessThan(1);
    },
  );

  test.each([undefined, 'sedan'])(
    'has the same future after a restore, with the police on it (car: %s)',
    (car) => {
      const [room, twin] = [0, 0].map(() => createRoom({ map: city, seed: 3 }));
      room.setStars(room.addPlayer({ bot, car }), 4);
      run(room, 9);
      twin.restore(room.snapshot());
      for (const each of [room, twin]) run(each, 10);
      expect(twin.hash()).toBe(room.hash());
    },
  );
});
