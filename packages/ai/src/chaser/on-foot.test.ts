import { PROFILES } from '@foi/ai';
import { distance } from '@foi/sim';
import { expect, test } from 'vitest';
import { at, block, hunt, line, modesOf, ofType, roomWith, shotsBy } from '../../test/hunt';

const UNARMED = { weapon: 'none' };
const wall = { walls: [{ points: line(-15, 10, 15, 10), height: 3 }] };
const tickOf = (events, mode) => ofType(events, 'modeChanged').find(({ to }) => to === mode).tick;

test('it is idle until something is seen', () => {
  const scene = hunt({}, { at: at(0, 200) });
  expect(modesOf(scene.run(5), scene.id)).toEqual([]);
  expect(distance(scene.body(), at(0, 0))).toBe(0);
  scene.move(0, 30);
  expect(modesOf(scene.run(0.2), scene.id)).toEqual(['alert']);
});

test('it is idle until something is heard, and then searches where that was', () => {
  const scene = hunt({}, { at: at(0, -40), weapon: 'pistol' });
  scene.run(1);
  scene.room.reportShot(scene.prey);
  scene.move(400, 400);
  const events = scene.run(20, () => scene.mind().reached);
  expect(modesOf(events, scene.id)).toEqual(['alert', 'search']);
  expect(distance(scene.body(), at(0, -40))).toBeLessThan(2);
});

test("it is alert for the profile's reaction time, standing and facing it", () => {
  const scene = hunt({ reactionSeconds: 2 }, { at: at(15, 15) });
  const events = scene.run(1.9);
  expect(scene.body().heading).toBeCloseTo(Math.PI / 4, 2);
  expect([distance(scene.body(), at(0, 0)), shotsBy(events, scene.id)]).toEqual([0, []]);
  events.push(...scene.run(1));
  expect(tickOf(events, 'chase') - tickOf(events, 'alert')).toBe(120);
});

test('it chases while the target is in sight or fresh in memory', () => {
  const scene = hunt({ memorySeconds: 3 });
  scene.run(20);
  expect(scene.mind().mode).toBe('chase');
  scene.move(400, 400);
  scene.run(2.7);
  expect(scene.mind().mode).toBe('chase');
  scene.run(0.5);
  expect(scene.mind().mode).toBe('search');
});

test('its heading leads a moving target', () => {
  const drift = (leadSeconds) => {
    const scene = hunt({ leadSeconds, reactionSeconds: 0 }, { at: at(-5, 40) });
    scene.move(-5, 40, 5, 0);
    scene.run(1);
    return scene.body().vx / scene.body().vz;
  };
  expect(drift(2) - drift(0)).toBeGreaterThan(0.15);
});

test('several chasers fan out by their flank offset', () => {
  const width = (flankOffset) => {
    const scene = hunt({ ...UNARMED, flankOffset }, { at: at(0, 40) });
    const ids = [scene.id, scene.add({ at: at(1, 0) }), scene.add({ at: at(-1, 0) })];
    scene.run(12);
    const xs = ids.map((id) => scene.body(id).x);
    return Math.max(...xs) - Math.min(...xs);
  };
  expect(width(0)).toBeLessThan(2);
  expect(width(2)).toBeCloseTo(4, -0.3);
  expect(width(5)).toBeGreaterThan(8);
});

test('with a line of sight it keeps the approach distance, closing in or backing away', () => {
  const scene = hunt({ approachDistance: 12 });
  scene.run(8);
  expect(Math.abs(scene.gap() - 12)).toBeLessThan(1.5);
  scene.move(0, scene.body().z + 3);
  scene.run(5);
  expect(scene.gap()).toBeGreaterThan(7.5);
});

test('it pulls the trigger in bursts', () => {
  const scene = hunt({ weapon: 'smg', burstSeconds: 0.5, pauseSeconds: 1.5 });
  const ticks = shotsBy(scene.run(8), scene.id).map(({ tick }) => tick);
  const pauses = ticks.slice(1).flatMap((tick, i) => (tick - ticks[i] > 6 ? [tick - ticks[i]] : []));
  expect(pauses).toHaveLength(3);
  for (const pause of pauses) expect(pause).toBeGreaterThanOrEqual(85);
  expect(ticks.length).toBeGreaterThan(15);
});

test('it fires only within range, and hits', () => {
  const scene = hunt({ fireRange: 15 }, { at: at(0, 45) });
  const events = scene.run(15);
  for (const { from } of shotsBy(events, scene.id)) expect(from.z).toBeGreaterThan(29.9);
  expect(ofType(events, 'hit').filter(({ target }) => target === scene.prey).length).toBeGreaterThan(5);
});

test('it never fires through a friend or a bystander, and steps aside for a shot', () => {
  for (const z of [5, 14]) {
    const scene = hunt({ aimError: 0.2 }, { at: at(0, 10) });
    const other = scene.room.addPerson({ at: at(0, z), party: z === 5 ? 3 : 0 });
    const events = scene.run(20);
    expect(shotsBy(events, scene.id).length).toBeGreaterThan(10);
    expect(scene.body(other).health).toBe(100);
  }
});

test('a profile that tracks through walls still closes in until it sees', () => {
  const scene = hunt({ ...PROFILES.tracker, approachDistance: 8 }, { at: at(0, 12) }, wall, { at: at(0, 8) });
  const events = scene.run(15, () => scene.senses().inSight);
  expect(modesOf(events, scene.id)).toEqual(['alert', 'chase']);
  expect([scene.senses().inSight, shotsBy(events, scene.id)]).toEqual([true, []]);
  expect(shotsBy(scene.run(5), scene.id).length).toBeGreaterThan(0);
});

test('it searches where the target was last seen, looking around, and then goes home', () => {
  const scene = hunt({ searchSeconds: 5, searchRadius: 0 }, { at: at(10, 40) }, {}, { heading: 0.3 });
  scene.run(1);
  scene.move(400, 400);
  scene.run(30, () => scene.mind().reached);
  expect(distance(scene.body(), at(10, 40))).toBeLessThan(2);
  const quarters = new Set();
  const events = scene.run(4.8, () => void quarters.add(Math.floor(scene.body().heading / (Math.PI / 2))));
  expect(quarters.size).toBe(4);
  events.push(...scene.until('idle'));
  scene.run(0.1);
  expect(modesOf(events, scene.id)).toEqual(['return', 'idle']);
  expect(distance(scene.body(), at(0, 0))).toBeLessThan(0.6);
  expect(scene.body().heading).toBeCloseTo(0.3);
});

test('a search looks into places that cannot be seen from the spot', () => {
  const scene = hunt({ searchSeconds: 25 }, { at: at(0, 20) }, { buildings: [block(2, 16, 6, 24)] });
  scene.run(1);
  scene.move(7, 20);
  expect(modesOf(scene.run(35), scene.id)).toEqual(['search', 'chase']);
});

test('by profile it stands where it gave up', () => {
  const scene = hunt({ returnsHome: false, searchRadius: 0 });
  scene.run(1);
  scene.move(400, 400);
  expect(modesOf(scene.run(40), scene.id)).toEqual(['search', 'idle']);
  expect(distance(scene.body(), at(0, 25))).toBeLessThan(2);
});

test('being shot reveals the shooter', () => {
  const scene = hunt({ hearing: 0, sightRange: 20 }, { at: at(0, -35), hosted: false, weapon: 'rifle' });
  scene.room.setInput(scene.prey, { aim: 0, fire: true });
  scene.run(1, (events) => ofType(events, 'hit').length > 0);
  scene.room.setInput(scene.prey, { fire: false });
  const events = scene.run(1);
  expect(ofType(events, 'modeChanged')).toMatchObject([
    { to: 'alert', reason: 'was attacked' },
    { to: 'chase' },
  ]);
  expect(scene.senses()).toMatchObject({ target: scene.prey, z: -35 });
});

test('a target that it brought down is watched from the approach distance and never shot, until it is up', () => {
  const scene = hunt(
    { weapon: 'beanbag', approachDistance: 6, pauseSeconds: 0 },
    { hosted: false },
    {},
    {},
    { tuning: { weapons: { beanbag: { downSeconds: 10 } } } },
  );
  scene.run(20, () => scene.body(scene.prey).stance === 'down');
  expect(shotsBy(scene.run(9.9), scene.id)).toEqual([]);
  expect([scene.mind().mode, Math.round(scene.gap() / 3)]).toEqual(['chase', 2]);
  expect(shotsBy(scene.run(2), scene.id).length).toBeGreaterThan(0);
});

test('a target that it killed is watched until out of sight', () => {
  const scene = hunt({ weapon: 'rifle' }, { hosted: false });
  scene.run(30, () => scene.body(scene.prey).stance === 'dead');
  expect(shotsBy(scene.run(10), scene.id)).toEqual([]);
  expect(scene.mind().mode).toBe('chase');
  scene.room.respawn(scene.prey, { at: at(400, 400) });
  expect(modesOf(scene.run(40), scene.id)).toEqual(['search', 'return', 'idle']);
});

test('knocked down, it is deaf to its input', () => {
  const scene = hunt({}, { weapon: 'pistol' });
  scene.room.setStatus(scene.id, { down: true });
  scene.room.reportShot(scene.prey);
  const events = scene.run(3);
  expect([modesOf(events, scene.id), shotsBy(events, scene.id), scene.senses().source]).toEqual([
    [],
    [],
    'none',
  ]);
  scene.room.setStatus(scene.id, { down: false });
  expect(modesOf(scene.run(1), scene.id)).toEqual(['alert', 'chase']);
});

test('dead, it comes back at its home if the profile says so', () => {
  const scene = hunt({ respawnSeconds: 50 }, { at: at(0, 45) });
  scene.run(4);
  scene.room.damage(scene.id, 100);
  scene.move(400, 400);
  expect(modesOf(scene.run(49), scene.id)).toEqual(['dead']);
  expect(modesOf(scene.run(5), scene.id)).toEqual(['idle']);
  expect(scene.body()).toMatchObject({ x: 0, z: 0, health: 100, stance: 'standing' });
});

test('dead, it is removed if the profile says so', () => {
  const scene = hunt({ respawns: false }, { at: at(400, 400) });
  scene.room.damage(scene.id, 100);
  expect(ofType(scene.run(35), 'cleared')).toMatchObject([{ id: scene.id }]);
  expect(scene.room.view().actors).toHaveLength(1);
});

test('a target in a sealed yard is given up, and tried again when a door unlocks', () => {
  const shed = block(-5, 20, 5, 30, { height: 3, windows: [], doors: [{ at: [0, 20], name: 'front' }] });
  const scene = hunt({ tracks: true }, {}, { buildings: [shed] });
  scene.run(1);
  scene.room.setDoor('front', 'locked');
  expect(modesOf(scene.run(60), scene.id)).toEqual(['return', 'idle']);
  scene.room.setDoor('front', 'closed');
  scene.run(10);
  expect(scene.senses().inSight).toBe(true);
});

test('a profile is checked on entry, and a refusal changes nothing', () => {
  const room = roomWith();
  const hash = room.hash();
  const add = (profile) => () => room.addChaser({ at: at(0, 0), profile });
  expect(add('ninja')).toThrow(/addChaser.profile must be .*guard/);
  expect(add({ pace: NaN })).toThrow(/addChaser.profile.pace/);
  expect(add({ like: 'guard', speed: 3 })).toThrow(/profile.speed is not expected/);
  expect(add(undefined)).toThrow(/profile/);
  expect(room.hash()).toBe(hash);
});

test('the stock profiles between them use every switch both ways, and every tactic', () => {
  const stock = Object.values(PROFILES);
  const values = (key) => new Set(stock.map((profile) => profile[key])).size;
  for (const [key, value] of Object.entries(PROFILES.guard))
    if (typeof value === 'boolean') expect([key, values(key)]).toEqual([key, 2]);
  expect(values('tactic')).toBe(3);
});
