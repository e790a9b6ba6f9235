import { SWAT } from '@foi/ai';
import { buildingAt, distance } from '@foi/sim';
import { describe, expect, test } from 'vitest';
import { block, home, HOUSE, line, ofType, roomOn, run, Siege, streetWith, UPSTAIRS } from './siege';

const FRONT = { x: -4, z: 14 };
const BREACH = ['deploying', 'advancing', 'stacking', 'flashing', 'clearing'];
const insideOf = (siege) =>
  [...siege.team.members, siege.team.dog].filter((id) => buildingAt(siege.room.map, siege.body(id)) >= 0);
const permutations = (list) =>
  list.length < 2
    ? [list]
    : list.flatMap((first) =>
        permutations(list.filter((each) => each !== first)).map((rest) => [first, ...rest]),
      );
const ownHitsIn = (siege) => siege.all('hit').filter(({ target }) => target !== siege.player);

describe('a breach', () => {
  test('a player inside a building brings the team to the outside of the nearest door, where it stacks', () => {
    const siege = new Siege();
    siege.until('radio', { line: 'breach' });
    for (const body of siege.team.members.map(siege.body)) {
      expect(distance(body, FRONT)).toBeLessThan(4.5);
      expect(Math.abs(body.z - 13)).toBeLessThan(0.9);
    }
  });

  test('the breacher rams it and throws a flashbang through it, which goes off 1.5 s later', () => {
    const siege = new Siege().reach('clearing');
    const breacher = siege.team.members[3];
    const [[rammed], [thrown], [bang]] = ['rammed', 'thrown', 'detonated'].map((type) => siege.all(type));
    expect(rammed).toMatchObject({ name: 'front', by: breacher });
    expect(thrown).toMatchObject({ item: 'flashbang', by: breacher });
    expect(thrown.tick).toBeGreaterThan(rammed.tick);
    expect(Math.abs(bang.tick - thrown.tick - 90)).toBeLessThanOrEqual(1);
    expect(buildingAt(home, bang.at)).toBe(0);
    expect(ownHitsIn(siege)).toEqual([]);
  });

  test('nobody goes in before the bang', () => {
    const siege = new Siege().reach('stacking');
    siege.until('detonated', {}, 60, () => expect(insideOf(siege)).toEqual([]));
    expect(insideOf(siege.play(4))).toHaveLength(5);
  });

  test('the team goes in and up the stairs to the player', () => {
    const siege = new Siege({ at: UPSTAIRS });
    expect(siege.body(siege.until('arrested').by).y).toBeCloseTo(3);
    expect(siege.phases.slice(0, 5)).toEqual(BREACH);
  });

  test('it clears rooms and floors until it finds a player who has moved, with no dog to help', () => {
    const siege = new Siege({ limits: { police: 6 } });
    siege.room.walkTo(siege.player, UPSTAIRS);
    siege.reach('clearing');
    expect(siege.room.view().wanted[0].lastKnown.y).toBe(0);
    expect(siege.body(siege.until('arrested').by).y).toBeCloseTo(3);
  });

  test('an empty building is called clear', () => {
    const siege = new Siege({ player: { hosted: true } });
    siege.room.setPose(siege.player, { x: 200, z: 240, heading: 0 });
    siege.until('radio', { line: 'buildingClear' });
    expect(siege.all('swatPhase').at(-1)).toMatchObject({
      phase: 'advancing',
      reason: 'the building is clear',
    });
  });

  test('no flashbang is thrown at a player who has given up', () => {
    const siege = new Siege().reach('stacking');
    siege.room.setInput(siege.player, { surrender: true });
    siege.until('arrested');
    expect(siege.all('thrown')).toEqual([]);
  });

  test('no flashbang is thrown in on a colleague', () => {
    const siege = new Siege({ at: UPSTAIRS }).reach('flashing');
    const officer = siege.room.scene.world.people.get(siege.team.dog).body;
    siege.until('swatPhase', { phase: 'clearing' }, 20, () => Object.assign(officer, { x: -4, z: 18 }));
    expect(siege.all('thrown')).toEqual([]);
  });

  test('whenever the player gives up or is cleared, the team keeps out of its own flashbang', () => {
    const siege = new Siege().reach('flashing');
    const { room, player } = siege;
    const ends = [() => room.setInput(player, { surrender: true }), () => room.setStars(player, 0)];
    for (let tick = 0; tick < 120; tick++) {
      const snapshot = siege.play(1 / 60).room.snapshot();
      for (const end of ends) {
        end();
        siege.play(1.6).room.restore(snapshot);
      }
    }
    expect(siege.all('detonated')).not.toEqual([]);
    expect(ownHitsIn(siege)).toEqual([]);
  });

  describe('from every order of arrival', () => {
    const siege = new Siege().reach('stacking');
    const stacking = siege.room.snapshot();
    test.each(permutations([0, 1, 2, 3]).map((order, i) => [order, i % 2 ? 1 : -1]))(
      '%j along the wall on side %i still throws',
      (order, side) => {
        siege.room.restore(stacking);
        siege.events = [];
        // The first stands on the doorstep, where the breacher has to be.
        order.forEach((job, place) =>
          Object.assign(siege.body(siege.team.members[job]), { x: -4 + side * place, z: 13.3 }),
        );
        siege.until('detonated', { item: 'flashbang' }, 14);
        expect(ownHitsIn(siege.play(0.1))).toEqual([]);
      },
    );
  });

  test('a door at the end of a passage is breached from well back', () => {
    const walls = [-5.2, -2.8].map((x) => ({ points: line(x, 14, x, 5), height: 3 }));
    const siege = new Siege({
      map: streetWith({
        buildings: [{ ...HOUSE, doors: HOUSE.doors.filter(({ name }) => name !== 'back') }],
        walls,
      }),
    });
    siege.until('arrested');
    expect(ownHitsIn(siege)).toEqual([]);
  });
});

describe('giving up', () => {
  test('a door that holds times out after breachTicks, and the team tries another', () => {
    const siege = new Siege({ tuning: { swat: { breachTicks: 600 } } });
    siege.room.setDoor('front', 'locked', { rammable: false });
    const { tick } = siege.until('radio', { line: 'breach' });
    const given = siege.until('swatPhase', { reason: 'the breach is given up' });
    expect(given.tick - tick).toBeGreaterThan(300);
    expect(given.tick - tick).toBeLessThanOrEqual(600);
    siege.until('door', { name: 'back' });
    siege.until('arrested');
  });

  test('a player in plain view behind a door that holds does not make the breach endless', () => {
    const cell = block(-10, 14, 10, 28, {
      doors: [
        { at: [-4, 14], name: 'front' },
        { at: [0, 17], name: 'cell' },
      ],
      walls: [{ points: line(0, 14, 0, 28) }],
      windows: [{ at: [0, 23], width: 4 }],
    });
    const siege = new Siege({ map: streetWith({ buildings: [cell] }), player: { hosted: true } });
    siege.room.setDoor('cell', 'locked', { rammable: false });
    siege.reach('clearing').until('swatPhase', { phase: 'advancing' }, SWAT.breachTicks / 60 + 20);
  });

  test('the clock does not run out on the way to a distant door', () => {
    const siege = new Siege({ tuning: { swat: { breachTicks: 600, stopMin: 90, stopMax: 110 } } }).reach(
      'flashing',
    );
    const [stacking, flashing] = siege.all('swatPhase').slice(-2);
    expect(flashing.tick - stacking.tick).toBeGreaterThan(1000);
    expect(siege.phases).toEqual(BREACH.slice(0, 4));
  });

  test('two teams make one breach of a building at a time', () => {
    const siege = new Siege({ units: { 6: { swat: 2 } }, at: UPSTAIRS });
    const breaching = () => siege.room.view().teams.filter(({ phase }) => BREACH.indexOf(phase) > 1).length;
    siege.until('arrested', {}, 120, () => siege.room.tick % 10 || expect(breaching()).toBeLessThan(2));
    expect(siege.all('swatPhase', { phase: 'advancing' })).toHaveLength(2);
    expect(siege.all('thrown')).toHaveLength(1);
  });
});

describe('a player who moves', () => {
  test('the team follows one who leaves by another door', () => {
    const siege = new Siege({ at: { x: -6, z: 26 } }).reach('stacking');
    siege.room.walkTo(siege.player, { x: -4, z: 31 }, { sprint: true });
    siege.until('arrived');
    siege.room.walkTo(siege.player, { x: -30, z: 5 }, { sprint: true });
    siege.until('arrested');
    expect(siege.all('swatPhase', { reason: 'the player is not in there' })).toHaveLength(1);
  });

  test('a team that is inside does not go out to stack again for one who steps out and back', () => {
    const siege = new Siege({ at: UPSTAIRS, player: { hosted: true } }).reach('clearing').play(3);
    for (const z of [30, 25]) {
      siege.room.setPose(siege.player, { x: -7, y: z > 28 ? 0 : 3, z, heading: 0 });
      siege.room.setStars(siege.player, 6);
      siege.play(0.2);
    }
    expect(siege.phases).toEqual([...BREACH, 'advancing', 'clearing']);
  });
});

describe('a raid', () => {
  const raidOn = (door) => {
    const room = roomOn();
    return { room, team: room.dispatch({ unit: 'swat', target: { door } }) };
  };
  const isOver = (events) => events.at(-1)?.type === 'retired';

  test('the host can order one on a named door with no stars, and the team leaves once the building is clear', () => {
    const { room } = raidOn('back');
    const events = run(room, 150, isOver);
    expect(ofType(events, 'door')[0].name).toBe('back');
    expect(ofType(events, 'swatPhase').map(({ phase }) => phase)).toEqual([
      ...BREACH,
      'advancing',
      'leaving',
    ]);
    expect(room.view()).toMatchObject({ actors: [], wanted: [], teams: [] });
  });

  test('one on a door that holds is called off', () => {
    const { room, team } = raidOn('front');
    room.setDoor('front', 'locked', { rammable: false });
    expect(ofType(run(room, 150, isOver), 'retired')).toMatchObject([{ id: team, reason: 'stuck' }]);
  });
});

test('a snapshot of any tick of a breach has the same future in a fresh room', () => {
  const { room } = new Siege({ at: UPSTAIRS, limits: { people: 2, cars: 1, police: 8 } })
    .reach('stacking')
    .play(3);
  const past = [];
  for (let isOver = false; !isOver && past.length < 3000;) {
    const snapshot = room.snapshot();
    const events = [...room.step()];
    past.push({ snapshot, events: JSON.stringify(events), hash: room.hash() });
    isOver = events.some(({ type }) => type === 'arrested');
  }
  expect(past.at(-1).events).toContain('arrested');
  // Backward, so that whatever a snapshot leaves out is wrong in the room that takes it.
  let fresh;
  for (let from = past.length - 1; from >= 0; from--) {
    const isLong = from % 100 === 0;
    if (!fresh || isLong) fresh = roomOn({ limits: { people: 2, cars: 1, police: 8 } });
    fresh.restore(past[from].snapshot);
    const future = past.slice(from, from + (isLong ? 600 : 8));
    expect(future.map(() => JSON.stringify(fresh.step()))).toEqual(future.map(({ events }) => events));
    expect(fresh.hash(), `from tick ${from}`).toBe(future.at(-1).hash);
  }
});
