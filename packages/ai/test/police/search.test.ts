import { createRoom } from '@foi/ai';
import { buildingAt, distance, lineOfSight } from '@foi/sim';
import { watchInvariants } from '@foi/testing';
import { expect, test } from 'vitest';
import { block, city, house, ladderOf, linesIn, mapWith, officerAt, ofType, policeIn } from './beat';
import { road, run, until, wantedOf } from './beat';

const roomOn = (map, rung = {}, options = {}) =>
  createRoom({
    map,
    tuning: { police: { ladder: ladderOf(() => ({ search: true, evadeSeconds: 600, units: {}, ...rung })) } },
    ...options,
  });
const spreadIn = (room) => room.debugView(['spreads']).spreads[0];
const shareOf = (room, is) => spreadIn(room).guesses.filter(is).length / spreadIn(room).guesses.length;

/** A wanted player who is reported at a place, moving so, and is then wherever the test puts them. */
function lose(room, pose, { car = false, to = { x: 390, z: 390 }, stars = 2 } = {}) {
  const player = room.addPlayer({ at: { x: pose.x, z: pose.z }, hosted: true, ...(car && { car: 'sedan' }) });
  const body = room.state.bodies.get(player).car || player;
  room.setPose(body, { heading: Math.atan2(pose.vx ?? 0, pose.vz ?? 1), ...pose });
  room.setStars(player, stars);
  const move = ({ x, z }) => room.setPose(body, { x, z, heading: 0, vx: 0, vz: 0 });
  move(to);
  return { player, body, move };
}

/** A road north from the origin to a T, between blocks that hide each arm from the other two. */
const tee = mapWith(
  {
    roads: [road(0, -390, 0, 100), road(-390, 100, 0, 100, 390, 100)],
    buildings: [block(-380, -380, -8, 92), block(8, -380, 380, 92), block(-380, 108, 380, 380)],
  },
  400,
);
const NORTH = { x: 0, z: 0, vz: 20 };

/** A wall along z = 10 hides a house, a locked house and open ground from the south. */
const yards = mapWith(
  {
    buildings: [
      house(),
      block(30, 20, 46, 32, { doors: [{ at: [38, 20], locked: true }] }),
      block(300, 300, 380, 380),
    ],
  },
  400,
);

test('with the switch off, there is no spread', () => {
  const room = roomOn(tee, { search: false });
  lose(room, NORTH, { car: true });
  run(room, 6);
  expect(spreadIn(room)).toBeUndefined();
});

test('the spread of a car grows along the roads, the way that it was going', () => {
  const room = roomOn(tee);
  lose(room, NORTH, { car: true });
  run(room, 10);
  expect(shareOf(room, ({ at }) => at.x < -30)).toBeGreaterThan(0.25);
  expect(shareOf(room, ({ at }) => at.x > 30)).toBeGreaterThan(0.25);
  expect(shareOf(room, ({ at }) => at.z < -10)).toBe(0);
  expect(shareOf(room, ({ at }) => buildingAt(tee, at) >= 0)).toBe(0);
});

test('a street that an officer looks down is cleared, and the rest gains by it', () => {
  const room = roomOn(tee);
  lose(room, NORTH, { car: true });
  officerAt(room, 175, 100, { heading: -Math.PI / 2 });
  run(room, 10);
  expect(shareOf(room, ({ at }) => at.x < 15)).toBeGreaterThan(0.9);
});

test('the spread of somebody on foot goes into buildings, but through no locked door, and no faster than a sprint', () => {
  const room = roomOn(yards);
  lose(room, { x: 20, z: 0, vz: 5 });
  run(room, 10);
  expect(shareOf(room, ({ at }) => buildingAt(yards, at) === 0)).toBeGreaterThan(0.1);
  expect(shareOf(room, ({ at }) => buildingAt(yards, at) === 1)).toBe(0);
  expect(shareOf(room, ({ at }) => distance(at, { x: 20, z: 0 }) > 72)).toBe(0);
});

test('two cars take a street each', () => {
  const room = roomOn(tee, { units: { cruiser: 2 } });
  const { move } = lose(room, { ...NORTH, z: 80 }, { car: true, to: { x: 0, z: 80 } });
  room.step();
  move({ x: 390, z: 390 });
  const reach = { west: 0, east: 0 };
  run(room, 35, () => {
    for (const { x } of room.tick % 30 ? [] : policeIn(room))
      Object.assign(reach, { west: Math.max(reach.west, -x), east: Math.max(reach.east, x) });
    return Math.min(reach.west, reach.east) > 150;
  });
  expect(Math.min(reach.west, reach.east)).toBeGreaterThan(150);
});

test('officers on foot search a likely house, with one at its door, and find the suspect', () => {
  const room = roomOn(yards);
  const { player } = lose(room, { x: 0, z: 15, vz: 5 }, { to: { x: 6, z: 30 } });
  for (const x of [-4, -2, 2, 4]) officerAt(room, x, -100, { suspect: player });
  watchInvariants(room);
  const duties = new Set();
  const events = run(room, 40, (all) => {
    for (const { duty } of room.tick % 30 ? [] : (spreadIn(room)?.beats ?? [])) duties.add(duty);
    return room.tick % 30 === 0 && ofType(all, 'sighted').length > 0;
  });
  expect([...duties].sort()).toEqual(['exit', 'ground']);
  expect(ofType(events, 'sighted')).toHaveLength(1);
});

test('an empty car gathers the spread, and the time to get away runs on', () => {
  const room = roomOn(tee);
  const { player, body } = lose(room, NORTH, { car: true, to: { x: -200, z: 100 } });
  room.setSeat(player, 0);
  room.setPose(player, { x: 390, z: 390, heading: 0 });
  run(room, 10);
  const left = wantedOf(room, player).evadeSecondsLeft;
  const by = officerAt(room, -100, 100, { heading: -Math.PI / 2 });
  const events = until(room, 'clue', 1);
  expect(events.found).toMatchObject({ clue: 'car', by, at: { x: room.state.bodies.get(body).x } });
  expect(linesIn(events)).toEqual(['carFound']);
  expect(shareOf(room, ({ at, doing }) => doing !== 'driving' && at.x < -150)).toBe(1);
  expect(wantedOf(room, player)).toMatchObject({ identified: false, lastKnown: { x: -200 } });
  expect(wantedOf(room, player).evadeSecondsLeft).toBeLessThan(left);
});

test('a glimpse gathers the spread without identifying anybody', () => {
  const room = roomOn(tee);
  const { player } = lose(room, NORTH, { car: true, to: { x: -200, z: 100 } });
  run(room, 6);
  officerAt(room, -60, 100, { heading: -Math.PI / 2 });
  expect(until(room, 'clue', 1).found.clue).toBe('glimpse');
  expect(shareOf(room, ({ at }) => Math.abs(at.x + 200) < 20)).toBe(1);
  expect(wantedOf(room, player).identified).toBe(false);
});

test('an open door draws the spread once it is seen, and only once', () => {
  const room = roomOn(yards);
  lose(room, { x: -30, z: 40, vx: -5 });
  room.setDoor('front', 'open');
  expect(ofType(run(room, 5), 'clue')).toEqual([]);
  officerAt(room, 0, -50);
  expect(until(room, 'clue', 1).found).toMatchObject({ clue: 'door', at: { x: 0 } });
  expect(shareOf(room, ({ at }) => distance(at, { x: 0, z: 20 }) < 20)).toBeGreaterThan(0.2);
  expect(ofType(run(room, 2), 'clue')).toEqual([]);
});

test('a door that is forced within earshot draws the spread', () => {
  const room = roomOn(yards);
  lose(room, { x: 60, z: 10, vx: -5 });
  run(room, 5);
  officerAt(room, 38, 36);
  const burglar = room.addPerson({ at: { x: 38, z: 18 } });
  room.walkTo(burglar, { x: 38, z: 26 }, { doors: 'force' });
  expect(until(room, 'clue', 4).found.clue).toBe('noise');
});

test("a witness's report begins the spread again", () => {
  const room = roomOn(yards);
  const { player } = lose(room, { x: 20, z: 0, vz: 5 });
  run(room, 6);
  room.reportCrime(player, 'assault', { x: -200, z: -200 });
  run(room, 2);
  expect(shareOf(room, ({ at }) => distance(at, { x: -200, z: -200 }) < 20)).toBe(1);
});

test('the police do the same wherever an unseen suspect goes, until somebody perceives something', () => {
  const solids = city.geometry.buildings
    .filter((_, i) => !city.geometry.gates.some(({ building }) => building === i))
    .map(({ polygon: [ring] }) => ({ x: (ring[0][0] + ring[2][0]) / 2, z: (ring[0][1] + ring[2][1]) / 2 }));
  const [from, to] = city.roads.links[40].stations;
  const seen = { x: from.x, z: from.z, vx: 5 * (to.x - from.x), vz: 5 * (to.z - from.z) };
  const rooms = [solids[3], solids.at(-3)].map((lair) => {
    const room = roomOn(city, { units: { cruiser: 3 } });
    const { move } = lose(room, seen, { car: true, to: seen });
    // Units start out of every player's sight, so they are all sent before the two part.
    move(solids[60]);
    run(room, 2);
    move(lair);
    return { room, move };
  });
  const policeOf = ({ room }) => [policeIn(room), room.debugView(['spreads', 'paths']), room.view().wanted];
  const [a, b] = rooms;
  for (let second = 0; second < 20; second++) {
    expect(run(a.room, 1)).toEqual(run(b.room, 1));
    expect(policeOf(a)).toEqual(policeOf(b));
  }
  expect(a.room.hash()).not.toBe(b.room.hash());
  expect(spreadIn(a.room).beats).toHaveLength(3);

  const [car] = policeIn(a.room);
  a.move(
    city.roads.links
      .flatMap((link) => link.stations)
      .find((at) => distance(at, car) > 60 && distance(at, car) < 80 && lineOfSight(city, car, at)),
  );
  until(a.room, 'clue', 1);
  run(b.room, (a.room.tick - b.room.tick) / 60);
  expect(spreadIn(a.room)).not.toEqual(spreadIn(b.room));
});

test('a search goes on the same from a snapshot, in another room', () => {
  const [room, twin] = [0, 1].map(() => roomOn(city, { units: { cruiser: 2 } }));
  const { x, z } = city.roads.junctions[20];
  lose(room, { x, z, vx: 5 }, { to: { x: -500, z: -500 } });
  run(room, 8);
  twin.restore(room.snapshot());
  for (const each of [room, twin]) run(each, 10);
  expect(spreadIn(twin).beats.length).toBeGreaterThan(0);
  expect(twin.hash()).toBe(room.hash());
});

test('suspects beyond the eighth get no spread until one is free', () => {
  const room = roomOn(yards);
  const players = Array.from({ length: 9 }, (_, i) => lose(room, { x: 5 * i, z: 0 }).player);
  const searched = () => room.debugView(['spreads']).spreads.map(({ suspect }) => suspect);
  run(room, 2);
  const [first, ...others] = searched();
  expect(others).toHaveLength(7);
  room.setStars(first, 0);
  run(room, 1);
  expect(searched().sort()).toEqual(players.filter((player) => player !== first).sort());
});

test('a searching car keeps to its street until it is under way', () => {
  const room = roomOn(city, { units: { cruiser: 3 } });
  const { x, z } = city.roads.links[30].stations[2];
  lose(room, { x, z, vz: 20 }, { car: true, to: { x: 5, z: 5 } });
  const last = new Map();
  const speeds = [];
  run(room, 30, () => {
    for (const { id, duty, x, z, member } of room.scene.beats.rows) {
      const was = last.get(id);
      if (duty === 'street' && was && was.x + was.z !== x + z && distance(was, member.body) > 25)
        speeds.push(Math.hypot(member.body.vx, member.body.vz));
      last.set(id, duty === 'street' && { x, z });
    }
  });
  expect(speeds.length).toBeGreaterThan(3);
  expect(Math.min(...speeds)).toBeGreaterThan(11);
});
