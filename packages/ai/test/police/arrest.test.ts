import { describe, expect, test } from 'vitest';
import {
  actor,
  house,
  line,
  linesIn,
  ofType,
  officerAt,
  ORIGIN,
  policeIn,
  precinct,
  quiet,
  run,
  until,
  wantedOf,
} from './beat';

function suspect(room, options = {}) {
  const player = room.addPlayer({ at: ORIGIN, ...options });
  room.setStars(player, 1);
  return player;
}

test('one who surrenders is arrested after a short hold, and is never shot', () => {
  const room = quiet();
  const player = suspect(room);
  room.setInput(player, { surrender: true });
  const officer = officerAt(room, 0, -20, { suspect: player });
  const before = run(room, 10, () => wantedOf(room, player).arrest > 0);
  const start = room.tick;
  const events = until(room, 'arrested', 2);
  expect(events.found).toMatchObject({ player, by: officer, stars: 1, tick: expect.closeTo(start + 88, -1) });
  expect(ofType([...before, ...events], 'shot')).toEqual([]);
  expect(linesIn(events)).toContain('suspectArrested');
});

test('one who takes their hands down breaks the hold', () => {
  const room = quiet();
  const player = suspect(room);
  officerAt(room, 0, -1.2);
  const shares = [true, false].map((surrender) => {
    room.setInput(player, { surrender });
    run(room, 1);
    return wantedOf(room, player).arrest;
  });
  expect(shares).toEqual([expect.closeTo(0.65, 1), 0]);
});

test.each([false, true])('one who is down is arrested (hosted: %s)', (hosted) => {
  const room = quiet();
  const player = suspect(room, { hosted });
  officerAt(room, 0, -1.2);
  expect(ofType(run(room, 2), 'arrested')).toEqual([]);
  if (hosted) room.setStatus(player, { down: true });
  else room.damage(player, 1, { downSeconds: 0.5 });
  until(room, 'arrested', 2);
});

test.each([
  ['by two officers is arrested', 2, {}, 0, 1],
  ['by one officer and a wall is arrested', 1, { walls: [{ points: line(-5, 4, 5, 4) }] }, 0, 1],
  ['by nothing but one officer is not', 1, {}, 0, 0],
  ['is not arrested while it moves', 2, {}, 2, 0],
])('a driver whose car is boxed in %s', (_, officers, parts, vz, arrests) => {
  const room = quiet(parts);
  const player = suspect(room, { car: 'sedan', hosted: true });
  for (const x of [1.8, -1.8].slice(0, officers)) officerAt(room, x, 0, { heading: -Math.sign(x) * 1.57 });
  const { car } = actor(room, player);
  const events = run(room, 3, () => room.setPose(car, { ...ORIGIN, heading: 0, vx: 0, vz }));
  expect(ofType(events, 'arrested')).toHaveLength(arrests);
});

describe('nobody is arrested', () => {
  /** A long memory keeps the suspect identified, so that nothing but the reach is in question. */
  function isArrested(parts, at, officer, door) {
    const room = quiet(parts, { memorySeconds: 60, arrestReach: 4 });
    const player = suspect(room, { at });
    if (door) room.setDoor('front', door);
    room.setInput(player, { surrender: true });
    officerAt(room, officer.x, officer.z, officer);
    return ofType(run(room, 4), 'arrested').length > 0;
  }

  test('through a wall or a shut door', () => {
    const across = (x, door) => isArrested({ buildings: [house()] }, { x, z: 20.7 }, { x, z: 19.3 }, door);
    expect([across(4), across(0, 'locked'), across(0, 'open')]).toEqual([false, false, true]);
  });

  test('through a floor', () => {
    const parts = { buildings: [house({}, { floors: 2 })] };
    const from = (y) => isArrested(parts, { x: 0, y: 3, z: 26 }, { x: 0, y, z: 25 });
    expect([from(0), from(3)]).toEqual([false, true]);
  });

  test('in a car that they have left', () => {
    const room = quiet({}, { memorySeconds: 60 });
    const player = suspect(room, { car: 'sedan', hosted: true });
    room.setSeat(player, 0);
    room.setPose(player, { x: 300, z: 300, heading: 0 });
    for (const x of [1.8, -1.8]) officerAt(room, x, 0);
    expect(wantedOf(room, player).car).not.toBe(0);
    expect(ofType(run(room, 4), 'arrested')).toEqual([]);
  });
});

describe('force', () => {
  const weaponsFired = (events) => [...new Set(ofType(events, 'shot').map(({ weapon }) => weapon))].sort();

  function standOff() {
    const room = quiet();
    const player = suspect(room, { hosted: true, weapon: 'pistol' });
    const [officer] = [-3, 3].map((x) => officerAt(room, x, -20, { suspect: player }));
    return { room, player, officer };
  }

  test('crews use tools that do not kill, until the player uses lethal force on the police', () => {
    const { room, player, officer } = standOff();
    room.reportCrime(player, 'killing');
    expect(weaponsFired(run(room, 10))).toEqual(['beanbag', 'taser']);
    room.damage(officer, 5, { by: player });
    run(room, 0.5);
    expect(weaponsFired(run(room, 10))).toEqual(['pistol']);
  });

  test("one player's lethal force brings none on another", () => {
    const { room, player, officer } = standOff();
    const killer = room.addPlayer({ at: { x: 0, z: 300 }, weapon: 'rifle' });
    room.damage(officer, 5, { by: killer });
    const hits = ofType(run(room, 10), 'hit').filter(({ target }) => target === player);
    expect(wantedOf(room, killer).lethal).toBe(true);
    expect(new Set(hits.map(({ cause }) => cause))).toEqual(new Set(['taser', 'beanbag']));
  });

  test('nobody shoots a killer who surrenders', () => {
    const { room, player, officer } = standOff();
    room.damage(officer, 5, { by: player });
    until(room, 'shot', 5);
    room.setInput(player, { surrender: true });
    expect(weaponsFired(until(room, 'arrested', 10))).toEqual([]);
  });

  test('weapons are not drawn and holstered over and over', () => {
    const room = precinct({ seed: 'holster' });
    room.setStars(room.addPlayer({ hosted: true }), 3);
    const held = new Map();
    let changes = 0;
    const events = run(room, 60, () => {
      for (const { id, body } of room.scene.chasers.rows) {
        if (body.weapon !== (held.get(id) ?? body.weapon)) changes++;
        held.set(id, body.weapon);
      }
    });
    expect(ofType(events, 'shot').length).toBeGreaterThan(5);
    expect(changes / held.size).toBeLessThan(3);
    expect(ofType(events, 'modeChanged').length / policeIn(room).length / 60).toBeLessThan(0.5);
  });
});

test.each([
  ['arrest', (room) => until(room, 'arrested', 60)],
  ['death', (room, player) => room.setStatus(player, { health: 0 })],
  [
    'death and an instant respawn',
    (room, player) => (room.setStatus(player, { health: 0 }), room.respawn(player)),
  ],
  ['leaving', (room, player) => room.remove(player)],
])('%s clears the record and stands the units down, a mission among them', (_, end) => {
  const room = precinct({ seed: 'end' });
  const player = room.addPlayer();
  room.setStars(player, 2);
  room.dispatch({ unit: 'cruiser', target: player });
  run(room, 5);
  end(room, player);
  expect(
    ofType(
      run(room, 125, () => policeIn(room).length === 0),
      'retired',
    ).map(({ reason }) => reason),
  ).toEqual(Array(3).fill('not needed'));
  expect(room.scene.records.rows).toEqual([]);
});

test('the police stop attacking when the stars clear, whatever they were doing', () => {
  const room = precinct({ seed: 'truce' });
  const player = room.addPlayer({ hosted: true, weapon: 'pistol' });
  room.setStars(player, 3);
  const modes = new Set();
  for (let second = 0; second < 24; second++) {
    if (second === 16) room.damage(room.scene.chasers.ids[0], 5, { by: player });
    run(room, 1);
    const snapshot = room.snapshot();
    for (const { mode, car, kind } of policeIn(room)) modes.add(`${kind} ${mode} ${car !== 0}`);
    room.setStars(player, 0);
    const events = run(room, 3);
    expect([...ofType(events, 'shot'), ...ofType(events, 'arrested')]).toEqual([]);
    expect(policeIn(room).filter(({ mode, siren }) => mode === 'chase' || siren)).toEqual([]);
    room.restore(snapshot);
  }
  expect([...modes]).toEqual(
    expect.arrayContaining(['person chase true', 'person chase false', 'car drivePath false']),
  );
});
