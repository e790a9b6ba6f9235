import { distance } from '@foi/sim';
import { describe, expect, test } from 'vitest';
import { block, line, modesOf, Siege, street, streetWith, UPSTAIRS } from './siege';

const K9 = { 3: { k9: 1 } };
const KERB = { x: 0, z: 3 };
/** Three long walls, which a walk from the road winds between. */
const MAZE = streetWith({
  walls: [line(-250, 10, -2, 10), line(2, 10, 250, 10), line(-250, 20, 30, 20), line(-10, 30, 250, 30)].map(
    (points) => ({ points, height: 3 }),
  ),
});
const LAIR = { x: 60, z: 34 };

/** The handler is short-sighted, which leaves the finding to the dog. */
function hunt({ tuning = {}, ...options } = {}) {
  const siege = new Siege({
    map: street,
    at: KERB,
    stars: 3,
    units: K9,
    tuning: { police: { sightRange: 3 }, ...tuning },
    ...options,
  });
  siege.until('dispatched');
  return Object.assign(siege, { dog: siege.idOf('k9'), handler: siege.idOf('officer') });
}

function tracked(options) {
  const siege = hunt({ map: MAZE, ...options });
  siege.room.walkTo(siege.player, LAIR, { sprint: true });
  return siege;
}

describe('sending the dog', () => {
  const dogsFor = (stars, player, options) =>
    new Siege({ map: street, at: KERB, stars, player, tuning: { police: { ladder: undefined } }, ...options })
      .play(4)
      .all('dispatched', { unit: 'k9' }).length;

  test('the stock ladder sends it with a cruiser from three stars, for a suspect on foot', () => {
    expect([dogsFor(2), dogsFor(3), dogsFor(3, { car: 'sedan' })]).toEqual([0, 1, 0]);
  });

  test('it counts toward the cap', () => {
    const sent = (police) =>
      new Siege({ stars: 3, units: K9, limits: { police } }).play(2).room.view().actors.length - 1;
    expect([sent(2), sent(3)]).toEqual([0, 3]);
  });
});

describe('the leash', () => {
  test('it heels while the suspect stands in plain sight', () => {
    const siege = hunt({ tuning: { police: {} }, player: { hosted: true } });
    siege.until('exited', { id: siege.dog });
    expect(distance(siege.play(8).body(siege.dog), siege.body(siege.handler))).toBeLessThan(3);
    expect(modesOf(siege.events, siege.dog)).toEqual(['heel']);
  });

  test('it is released at a suspect who runs, outruns them, and brings them down', () => {
    const siege = hunt({ tuning: { police: {}, weapons: { taser: { range: 1 }, beanbag: { range: 1 } } } });
    siege.until('exited', { id: siege.dog });
    siege.room.walkTo(siege.player, { x: 0, z: 240 }, { sprint: true });
    siege.until('radio', { line: 'dogReleased' }, 3);
    expect(siege.until('hit', { by: siege.dog }, 25)).toMatchObject({ cause: 'bite', effect: 'down' });
  });

  test('it is not released while a negotiator is on the way', () => {
    const siege = hunt();
    siege.room.dispatch({ unit: 'negotiator', target: siege.player });
    const negotiator = siege.play(1).idOf('negotiator');
    siege.room.setStatus(negotiator, { down: true });
    siege.until('exited', { id: siege.dog });
    siege.room.setStatus(siege.handler, { down: true });
    expect(siege.play(3).all('radio', { line: 'dogReleased' })).toEqual([]);
    siege.room.recall(negotiator);
    siege.until('radio', { line: 'dogReleased' }, 1);
  });

  test('a surrender calls it off', () => {
    const siege = hunt();
    siege.until('barked');
    siege.room.setInput(siege.player, { surrender: true });
    siege.until('arrested');
    expect(siege.all('modeChanged', { id: siege.dog, reason: 'called off' })).toHaveLength(1);
    expect(siege.all('hit', { by: siege.dog })).toEqual([]);
  });

  test('its handler waits for it before driving off', () => {
    const siege = tracked();
    siege.until('radio', { line: 'dogReleased' });
    siege.play(5).room.setStars(siege.player, 0);
    siege.room.addPlayer({ at: { x: 0, z: -8 } });
    const { car } = siege.until('boarded', { id: siege.dog }, 40);
    expect(siege.play(10).body(siege.handler).car).toBe(car);
    siege.expectAllGone();
  });

  test('its handler waits 15 s at the wheel for one that does not come, and no longer', () => {
    const siege = tracked();
    siege.until('radio', { line: 'dogReleased' });
    siege.play(2).room.setStatus(siege.dog, { down: true });
    siege.room.setStars(siege.player, 0);
    siege.room.addPlayer({ at: { x: 0, z: -8 } });
    const { car, tick } = siege.until('boarded', { id: siege.handler }, 40);
    siege.play(20, () => Math.abs(siege.body(car).vx) > 0.5);
    expect((siege.room.tick - tick) / 60).toBeCloseTo(15.3, 0);
  });
});

describe('the nose', () => {
  test('it follows the trail of one who hides, and its bark tells the police', () => {
    const siege = tracked();
    const bark = siege.until('barked');
    expect(distance(bark.at, KERB)).toBeGreaterThan(20);
    expect(siege.all('sighted').at(-1)).toMatchObject({ by: siege.dog, tick: bark.tick });
    expect(distance(siege.room.view().wanted[0].lastKnown, siege.body(siege.player))).toBeLessThan(1);
    siege.until('arrested');
  });

  test('a trail fades', () => {
    const siege = tracked({ tuning: { k9: { scentSeconds: 2 } } });
    siege.until('radio', { line: 'dogReleased' });
    siege.until('modeChanged', { id: siege.dog, reason: 'called off' }, 15);
    expect(siege.all('barked')).toEqual([]);
  });

  test('having lost the trail, it rests for 12 s', () => {
    const siege = tracked({ tuning: { k9: { scentSeconds: 2 } } });
    const { tick } = siege.until('modeChanged', { id: siege.dog, reason: 'called off' });
    expect((siege.until('radio', { line: 'dogReleased' }, 15).tick - tick) / 60).toBeCloseTo(12, 0);
  });

  test('a car ride breaks it, however short', () => {
    const farthest = (rides) => {
      const siege = hunt({ map: MAZE, tuning: { k9: { sightRange: 1 } } });
      const { room, player } = siege;
      room.walkTo(player, { x: 8, z: 15 }, { sprint: true });
      siege.until('arrived');
      const car = room.addCar({ at: { x: 12, z: 12.5 }, heading: Math.PI / 2 });
      if (rides) {
        room.setSeat(player, car);
        siege.play(0.3).body(car).x = 20;
        siege.play(0.3).room.setSeat(player, 0);
      }
      room.walkTo(player, LAIR, { sprint: true });
      siege.until('radio', { line: 'dogReleased' });
      let most = 0;
      siege.play(14, () => void (most = Math.max(most, siege.body(siege.dog).z)));
      return most;
    };
    expect(farthest(false)).toBeGreaterThan(22);
    expect(farthest(true)).toBeLessThan(20);
  });

  test('it cannot open doors, and waits for its handler to', () => {
    const map = streetWith({
      buildings: [block(-10, 14, 10, 28, { doors: [{ at: [0, 14], name: 'front' }] })],
    });
    const siege = hunt({ map, at: { x: 0, z: 8 } });
    siege.room.walkTo(siege.player, { x: 8, z: 26 });
    siege.until('arrived');
    siege.room.setDoor('front', 'closed');
    const { by } = siege.until('door', { state: 'open' }, 60, () =>
      expect(siege.body(siege.dog).z).toBeLessThan(14),
    );
    expect(by).toBe(siege.handler);
    siege.until('arrested');
  });
});

describe('the bite', () => {
  test('it holds a suspect down for as long as the handler takes to come', () => {
    const siege = tracked({ tuning: { people: { dogSpeed: 12 }, weapons: { bite: { downSeconds: 1 } } } });
    siege.until('modeChanged', { id: siege.dog, to: 'hold' });
    siege.room.setStatus(siege.handler, { down: true });
    siege.play(8, () => expect(siege.body(siege.player).stance).toBe('down'));
  });

  test('it never kills', () => {
    const siege = hunt({ tuning: { k9: { holdSeconds: 0 } } });
    siege.room.setStatus(siege.player, { health: 5 });
    siege.until('radio', { line: 'dogReleased' });
    siege.room.setStatus(siege.handler, { down: true });
    expect(siege.play(25).all('hit', { cause: 'bite' }).length).toBeGreaterThan(2);
    expect(siege.all('died')).toEqual([]);
  });

  test.each(['tear-gas', 'firebomb'])('it shies from %s', (item) => {
    const siege = hunt({
      tuning: { gas: { seconds: 60 }, fire: { patchSeconds: 60, patchRadius: 4 } },
      player: { hosted: true },
    });
    const thrower = siege.room.addPerson({ at: { x: 0, z: 5 } });
    siege.room.setInput(thrower, { aim: Math.PI, pitch: -1.5, throw: item });
    const { at } = siege.until('detonated');
    siege.room.remove(thrower);
    siege.room.setPose(siege.player, { x: at.x, z: at.z - 1, heading: 0 });
    siege.until('exited', { id: siege.dog });
    siege.room.setStatus(siege.handler, { down: true });
    siege.until('barked', {}, 15);
    siege.play(10, () => expect(distance(siege.body(siege.dog), at)).toBeGreaterThan(4));
    expect([...siege.all('hit', { target: siege.dog }), ...siege.all('hit', { by: siege.dog })]).toEqual([]);
  });
});

test("a team's dog is kept back until the team is inside", () => {
  const siege = new Siege().reach('clearing');
  expect(
    siege.all('radio', { line: 'dogReleased' }).filter(({ tick }) => tick < siege.room.tick - 1),
  ).toEqual([]);
  expect(siege.play(1).all('radio', { line: 'dogReleased' })).toHaveLength(1);
});

test('a team follows its dog, past the rooms that it would have searched first', () => {
  const siege = new Siege({ at: { x: 4, z: 17 } });
  siege.room.walkTo(siege.player, UPSTAIRS);
  const { tick } = siege.until('swatPhase', { phase: 'clearing' });
  expect(siege.until('radio', { line: 'dogFound' }).tick - tick).toBeLessThan(20 * 60);
  expect(siege.all('radio', { line: 'dogReleased' })).toHaveLength(1);
});
