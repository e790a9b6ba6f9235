import { createRoom, hashAiState, SWAT } from '@foi/ai';
import { distance } from '@foi/sim';
import { describe, expect, test } from 'vitest';
import { stopSpot } from '../../src/police-swat/stop-spot';
import { block, city, line, mapWith, road, Siege, street, streetWith } from './siege';

const KERB = { x: 0, z: 3 };
const inTheOpen = (options = {}) =>
  new Siege({ map: street, at: KERB, ...options, player: { hosted: true, ...options.player } });
const rolesIn = ({ room }) =>
  room
    .view()
    .actors.filter(({ police }) => police)
    .map(({ role }) => role);

describe('sending the van', () => {
  test('six stars bring the Tactical Wellness Response van from the roads, with a driver, four and a dog', () => {
    const siege = inTheOpen();
    const { at } = siege.until('dispatched', { unit: 'swat' });
    expect(distance(at, KERB)).toBeGreaterThanOrEqual(60);
    expect(Math.abs(at.z)).toBeLessThan(5);
    expect(siege.team).toMatchObject({ name: 'Tactical Wellness Response', phase: 'driving' });
    expect(rolesIn(siege)).toEqual([
      'swat-van',
      'swat-driver',
      'shield',
      'rifleman',
      'grenadier',
      'breacher',
      'k9',
    ]);
  });

  test.each([
    [5, 0],
    [6, 6],
    [7, 7],
  ])('a cap of %i lets %i come: the van needs six, and the dog comes if it fits', (police, count) => {
    expect(rolesIn(inTheOpen({ limits: { police } }).play(2))).toHaveLength(count);
  });

  test('the stock ladder sends it at six stars only, and the default cap has room for the dog and the negotiator', () => {
    const sent = (stars) => {
      const siege = new Siege({ stars, tuning: { police: { ladder: undefined } } }).play(8);
      return rolesIn(siege);
    };
    expect(sent(5)).not.toContain('swat-van');
    expect(sent(6)).toEqual(expect.arrayContaining(['swat-van', 'k9', 'negotiator']));
  });

  test('a band that is inside out is refused', () => {
    expect(() => createRoom({ map: street, tuning: { swat: { stopMin: 50 } } })).toThrow(
      /stopMin below stopMax/,
    );
  });
});

describe('driving', () => {
  test.each([0, 1, 2, 3, 4, 5])('the van stops inside its band in a city (seed %i)', (seed) => {
    const siege = new Siege({ map: city, seed, player: { at: undefined, hosted: true } }).reach('deploying');
    expect(siege.metresOff(siege.team.van)).toBeGreaterThanOrEqual(SWAT.stopMin);
    expect(siege.metresOff(siege.team.van)).toBeLessThanOrEqual(SWAT.stopMax);
  });

  test('the band is tunable', () => {
    const siege = inTheOpen({ tuning: { swat: { stopMin: 60, stopMax: 75 } } }).reach('deploying');
    expect(Math.abs(siege.metresOff(siege.team.van) - 67.5)).toBeLessThanOrEqual(7.5);
  });

  test('it stops off the line that the player faces', () => {
    const siege = inTheOpen({ at: { x: 0, z: 0 }, player: { heading: Math.PI / 2 } }).reach('deploying');
    expect(Math.abs(siege.body(siege.team.van).z)).toBeGreaterThan(SWAT.offLine);
  });

  test('stopSpot keeps off the line that the player drives along, whichever way they face', () => {
    const siege = inTheOpen().reach('driving');
    const player = { x: 0, y: 0, z: 0, vx: 9, vz: 0, dirX: 0, dirZ: 1 };
    const spot = stopSpot(siege.room.state, player, siege.body(siege.team.van), SWAT);
    expect(Math.abs(spot.z)).toBeGreaterThan(SWAT.offLine);
  });

  test('it picks again when the player moves on', () => {
    const siege = inTheOpen().reach('driving').play(2);
    siege.room.setPose(siege.player, { x: -60 * Math.sign(siege.body(siege.team.van).x), z: 3, heading: 0 });
    siege.room.setStars(siege.player, 6);
    expect(siege.reach('deploying').metresOff(siege.team.van)).toBeLessThanOrEqual(SWAT.stopMax);
  });

  test('a player who paces up and down does not keep it shunting', () => {
    const siege = inTheOpen({ player: { hosted: false } });
    const pace = () =>
      siege.room.tick % 180 === 0 &&
      siege.room.walkTo(siege.player, { x: siege.room.tick % 360 ? 4 : -4, z: 3 });
    siege.until('swatPhase', { phase: 'deploying' }, 30, pace);
  });

  test('where it cannot come that near, it stops as near as it can, and the team walks', () => {
    const fence = (from, to) => ({ points: line(from, 10, to, 10), height: 3 });
    const siege = new Siege({
      map: streetWith({ walls: [fence(-250, -0.7), fence(0.7, 250)] }),
      at: { x: 0, z: 80 },
    });
    const metres = distance(siege.reach('deploying').body(siege.team.van), { x: 0, z: 10 });
    expect(metres).toBeLessThan(18);
    expect(metres, 'it leaves the gap free').toBeGreaterThan(5);
    siege.until('arrested');
  });

  test('the team goes by the last known position, and not by where the player is', () => {
    const map = streetWith({ roads: [road(-240, 0, 240, 0)], buildings: [block(-200, 60, 200, 70)] });
    const siege = inTheOpen({ map });
    siege.room.setPose(siege.player, { x: 100, z: 90, heading: 0 });
    siege.reach('advancing').play(7);
    expect(distance(siege.body(siege.team.members[0]), KERB)).toBeLessThan(SWAT.standOff + 2);
  });
});

describe('deploying', () => {
  test('the doors open with the megaphone line, and the four get out in seat order over 1.5 s, the dog with them', () => {
    const siege = inTheOpen().reach('advancing');
    const [{ tick }] = siege.all('swatPhase', { phase: 'deploying' });
    const { members, dog, driver, van } = siege.team;
    expect(siege.all('radio', { line: 'megaphone' })).toMatchObject([{ tick }]);
    const exits = siege.all('exited').filter(({ id }) => id !== dog);
    expect(exits.map(({ id }) => id)).toEqual(members);
    expect(exits[0].tick - tick).toBeLessThan(6);
    expect(Math.abs(exits[3].tick - tick - 90)).toBeLessThan(6);
    expect(siege.body(dog).car).toBe(0);
    expect(siege.play(10).body(driver).car).toBe(van);
  });
});

describe('the sonic cannon', () => {
  test('the driver sounds it at the player, and holds off while colleagues are in the cone', () => {
    const siege = inTheOpen().reach('advancing').play(3);
    expect(siege.all('hit', { cause: 'sonic', by: siege.team.driver })).not.toEqual([]);
    const sounded = siege.all('sonic', { on: true }).length;
    expect(siege.play(6).all('sonic', { on: true })).toHaveLength(sounded);
    expect(siege.all('hit', { cause: 'sonic' }).filter(({ target }) => target !== siege.player)).toEqual([]);
  });
});

describe('remounting', () => {
  function driveOff(prepare = () => {}) {
    const siege = inTheOpen({ player: { hosted: false, car: 'sedan', heading: Math.PI / 2 } }).reach(
      'advancing',
    );
    const { van } = siege.team;
    prepare(siege);
    const car = siege.body(siege.body(siege.player).car);
    const hold = () =>
      siege.room.setInput(siege.player, car.x < 170 ? { throttle: 0.5 } : { throttle: 0, brake: 1 });
    siege.until('swatPhase', { phase: 'driving' }, 60, hold);
    siege.until('swatPhase', { phase: 'deploying' }, 60, hold);
    expect(siege.metresOff(van)).toBeLessThanOrEqual(SWAT.stopMax);
    return siege;
  }

  test('the team remounts when the player drives away, dog and all, and deploys again', () => {
    const siege = driveOff();
    const { members, dog, van } = siege.team;
    expect(siege.phases).toEqual(['deploying', 'advancing', 'remounting', 'driving', 'deploying']);
    for (const id of [...members, dog]) expect(siege.all('boarded', { id, car: van })).toHaveLength(1);
  });

  test.each([4, 1])(
    'with the driver gone, one of the %i left takes the wheel, and gets out with the rest',
    (left) => {
      const siege = driveOff(({ team, room }) =>
        [team.driver, ...team.members.slice(left)].forEach((id) => room.remove(id)),
      );
      expect(siege.reach('advancing').team.members.map((id) => siege.body(id).car)).toEqual(
        Array(left).fill(0),
      );
    },
  );
});

describe('leaving', () => {
  test.each([
    ['below six stars', ({ room, player }) => room.setStars(player, 5)],
    ['on a recall', ({ room, team, player }) => (room.recall(team.id), room.setStars(player, 1))],
  ])('%s the team walks back to the van and is gone, and then the van drives off', (_, end) => {
    const siege = inTheOpen().reach('advancing').play(4);
    const { members, dog, van } = siege.team;
    const parked = { ...siege.room.view().actors.find(({ id }) => id === van) };
    end(siege);
    siege.play(30, () => [...members, dog].every((id) => !siege.body(id)));
    expect(
      siege
        .all('boarded', { car: van })
        .map(({ id }) => id)
        .sort(),
    ).toEqual([...members, dog].sort());
    expect(distance(siege.body(van), parked)).toBeLessThan(1);
    expect(distance(siege.play(10).body(van), parked)).toBeGreaterThan(20);
    siege.expectAllGone();
  });

  test('with the van burnt out, the team walks away', () => {
    const siege = inTheOpen().reach('advancing').play(4);
    siege.room.damage(siege.team.van, 1000);
    siege.room.setStars(siege.player, 0);
    expect(siege.play(25).metresOff(siege.team.members[0])).toBeGreaterThan(25);
    siege.expectAllGone();
  });
});

describe('determinism', () => {
  test('teams are taken in the order sent, though a later one has the row of one that has gone', () => {
    const siege = inTheOpen({ stars: 0 });
    const send = (x) => siege.room.dispatch({ unit: 'swat', target: { x, z: 100 } });
    const [first, second, third] = [send(-100), send(0), send(100)];
    siege.room.recall(first);
    siege.until('retired', { id: first });
    const fourth = send(50);
    for (const id of [fourth, third, second]) siege.room.recall(id);
    expect(
      siege
        .play(0.1)
        .all('swatPhase', { phase: 'leaving' })
        .map(({ team }) => team),
    ).toEqual([first, second, third, fourth]);
  });

  test('hashAiState covers the book and the orders', () => {
    const siege = inTheOpen().reach('advancing');
    const { room, player } = siege;
    const rows = [
      [siege.orders(siege.team.members[0]), 'x'],
      [room.scene.records.get(player), 'x'],
      [room.scene.teams.rows[0], 'breachClock'],
    ];
    const hashes = [hashAiState(room), ...rows.map(([row, key]) => (row[key]++, hashAiState(room)))];
    expect(new Set(hashes).size).toBe(4);
  });
});

test('a team whose road is shut a short walk from the player gets out, and does not drive round the block', () => {
  const map = mapWith(
    {
      roads: [road(-300, 0, 100, 0), road(-100, 0, -100, 80, 100, 80, 100, 0)],
      buildings: [block(-92, 4.3, 92, 72), block(-300, -30, 120, -4.3)],
    },
    400,
  );
  const siege = new Siege({ map, at: { x: 0, z: 0 }, player: { hosted: true } });
  const { id } = siege.until('dispatched', { unit: 'swat' });
  siege.room.setHosted(id, true);
  siege.room.setPose(id, { x: -90, z: 0, heading: Math.PI / 2, vx: 0, vz: 0 });
  siege.room.setHosted(id, false);
  siege.room.addCar({ at: { x: -55, z: 0 }, model: 'truck' });
  expect(siege.until('swatPhase', { phase: 'deploying' }).reason).toBe('held up');
  expect(siege.room.tick).toBeLessThan(12 * 60);
});
