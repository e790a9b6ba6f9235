import { distance } from '@foi/sim';
import { expect, test } from 'vitest';
import { block, ladderOf, launch, line, linesIn, ofType, precinct, road, run, stakeOut, until } from './beat';

/** A square of streets round a block, 400 m by 100 m. The suspect drives up its west side, from (0, -200). */
const SQUARE = {
  roads: [
    road(0, -390, 0, 200),
    road(0, 200, 100, 200),
    road(100, 200, 100, -200),
    road(100, -200, 0, -200),
    road(100, 200, 380, 200),
  ],
  buildings: [block(10, -190, 90, 190)],
};

function square({ stars = 3, zones = [], ...options } = {}) {
  const scene = stakeOut({ ...SQUARE, zones }, { at: { x: 0, z: -170 }, stars, ...options });
  const { room, player, sendCruiser } = scene;
  room.setPose(player, { x: 0, z: -170, heading: 0, vx: 0, vz: 20 });
  const cars = [sendCruiser(0, -195), sendCruiser(0, -225), sendCruiser(100, -100)];
  for (const { id } of cars) launch(room, id, 20);
  return { ...scene, cars, roles: () => room.debugView(['roles']).roles };
}

test('the nearest leads, the next is second, and the third takes the parallel street to the junction ahead', () => {
  const { room, cars, roles } = square();
  const events = run(room, 9);
  expect(roles().map(({ role, stage }) => `${role} ${stage}`)).toEqual([
    'lead following',
    'second following',
    'cutOff racing',
  ]);
  expect(ofType(events, 'roleChanged').map(({ id }) => id)).toEqual(cars.map(({ id }) => id));
  expect(linesIn(events).filter((line) => line === 'cuttingOff')).toHaveLength(1);
  expect([roles()[2].goal.z, cars[2].body.x > 90, cars[2].body.z > 40]).toEqual([200, true, true]);
  expect(room.inspect(cars[2].id).pursuitRole.spareSeconds).toBeGreaterThan(0);
});

test('a cut-off that is far behind, with no junction to be first at, is relieved', () => {
  const tuning = { police: { ladder: ladderOf(() => ({ cutOffs: true })) } };
  const { room, player, sendCruiser } = stakeOut({ roads: [road(0, -390, 0, 390)] }, { tuning });
  room.setPose(player, { x: 0, z: -100, heading: 0, vx: 0, vz: 28 });
  const cars = [-130, -160, -380].map((z) => sendCruiser(0, z));
  for (const { id } of cars) launch(room, id, 28);
  for (const unit of room.scene.units.rows) Object.assign(unit, { mission: false, startMetres: 300 });
  const { found } = until(room, 'retired', 13);
  expect([found.id, found.reason]).toEqual([cars[2].id, 'left behind']);
});

test('there is no team below three stars, or for one car alone', () => {
  const low = square({ stars: 2 });
  const lone = stakeOut(SQUARE);
  lone.sendCruiser(0, -100);
  for (const { room } of [low, lone]) expect(ofType(run(room, 1), 'roleChanged')).toEqual([]);
});

test('a cut-off goes by the last report, wherever the suspect has really gone', () => {
  const goals = [-300, 300].map((z) => {
    const { room, player, roles } = square();
    run(room, 1.1);
    room.setPose(player, { x: -390, z, heading: 0, vx: 0, vz: 0 });
    run(room, 2.5);
    const { goal } = roles()[2];
    until(room, 'sightLost', 3);
    run(room, 0.25);
    expect(roles().map(({ stage }) => stage)).not.toContain('racing');
    return goal;
  });
  expect(goals[0]).not.toBeNull();
  expect(goals[0]).toEqual(goals[1]);
});

/** How near to the suspect's line a cruiser gets, that stands across the road so many metres ahead and 6 m aside. */
function nearestToLine(speed, ahead) {
  const { room, player, sendCruiser } = stakeOut({ roads: [road(0, -390, 0, 390)] });
  room.setPose(player, { x: 0, z: 0, heading: 0, vx: 0, vz: speed });
  sendCruiser(0, -60);
  const { body } = sendCruiser(-6, ahead, Math.PI / 2);
  run(room, (ahead - 6) / speed);
  return Math.abs(body.x);
}

test('a cruiser that is ahead pulls across their path, but not when they could no longer slow for it', () => {
  expect(nearestToLine(18, 70)).toBeLessThan(1.5);
  expect(nearestToLine(40, 60)).toBeGreaterThan(5);
});

test('cruisers that come up behind a slow car take one end each, without touching each other', () => {
  const { room, player, sendCruiser } = stakeOut({ roads: [road(0, -390, 0, 390)] });
  room.setPose(player, { x: 0, z: 0, heading: 0, vx: 0, vz: 3 });
  const cars = [sendCruiser(0, -15), sendCruiser(0, -28)];
  const events = run(room, 7);
  const suspect = room.state.bodies.get(room.state.bodies.get(player).car);
  expect(cars.map(({ body }) => Math.sign(body.z - suspect.z)).sort()).toEqual([-1, 1]);
  expect(Math.max(...cars.map(({ body }) => distance(body, suspect)))).toBeLessThan(8);
  expect(
    ofType(events, 'crash').filter(({ id, other }) => id !== suspect.id && other !== suspect.id),
  ).toEqual([]);
});

test('each suspect has a team of their own, which ends with their stars', () => {
  const room = precinct({ police: { ladder: ladderOf(() => ({ cutOffs: true })) } });
  const players = [0, 1].map(() => room.addPlayer({ car: 'sedan', bot: 'flee' }));
  for (const player of players) room.setStars(player, 3);
  run(room, 3);
  const teams = () =>
    players.map((player) =>
      room.scene.roles.rows
        .filter(({ suspect }) => suspect === player)
        .map(({ role }) => role)
        .sort(),
    );
  const full = ['cutOff', 'lead', 'second'];
  expect(teams()).toEqual([full, full]);
  room.setStars(players[0], 0);
  run(room, 0.25);
  expect(teams()).toEqual([[], full]);
});

test('a cut-off pulls up at its junction, and waits there without shunting', () => {
  const { room, player, sendCruiser } = stakeOut(SQUARE, { at: { x: 0, z: -170 }, stars: 3 });
  room.setPose(player, { x: 0, z: -170, heading: 0, vx: 0, vz: 20 });
  for (const z of [-195, -225]) launch(room, sendCruiser(0, z).id, 20);
  const { id, body } = sendCruiser(50, 200, -Math.PI / 2);
  run(room, 8);
  const [{ x, z }, { goal }] = [body, room.debugView(['roles']).roles[2]];
  run(room, 2);
  expect(room.scene.cruisers.get(id).mode).toBe('stop');
  expect(distance(body, goal)).toBeLessThan(6);
  expect(distance(body, { x, z })).toBeLessThan(0.5);
});

test('a cut-off that is turning round keeps its junction until it is under way', () => {
  const { room, player, cars, roles } = square();
  run(room, 1.1);
  const { goal } = roles()[2];
  launch(room, cars[2].id, 0);
  room.setPose(player, { x: 0, z: -148, heading: 0, vx: 0, vz: 2 });
  run(room, 1);
  expect(roles()[2]).toMatchObject({ stage: 'racing', goal });
  run(room, 3);
  expect(roles()[2].stage).toBe('following');
});

test('a cut-off that is gathering speed after a turn does not turn round again', () => {
  const { room, player, cars, roles } = square();
  run(room, 4.5);
  const { goal } = roles()[2];
  launch(room, cars[2].id, 9);
  room.setPose(player, { x: 0, z: -80, heading: 0, vx: 0, vz: 2 });
  run(room, 0.7);
  expect(roles()[2]).toMatchObject({ stage: 'racing', goal });
  run(room, 2);
  expect(roles()[2].stage).toBe('following');
});

test('a cut-off that is shut out from its junction gives it up', () => {
  const zones = [{ name: 'works', outline: line(-400, -68, 400, -68, 400, -60, -400, -60) }];
  const { room, cars, roles } = square({ zones });
  run(room, 1.1);
  launch(room, cars[2].id, 0);
  room.setZone('works', { noEntry: true });
  run(room, 5);
  expect(roles()[2].goal?.z).not.toBe(200);
});

test('a cruiser that goes for a car by a wall leaves itself room to stop', () => {
  const parts = { roads: [road(-200, 0, 200, 0)], walls: [{ points: line(-60, 6, 60, 6) }] };
  const { room, player, sendCruiser } = stakeOut(parts, { stars: 4 });
  room.setPose(player, { x: 0, z: 0, heading: 1, vx: 4.8, vz: 3.3 });
  launch(room, sendCruiser(9, -8).id, 11);
  sendCruiser(0, -80);
  const events = run(room, 40 / 60);
  room.setPose(player, { x: 3.18, z: 2.22, heading: 1, vx: 0, vz: 0 });
  expect(ofType([...events, ...run(room, 2)], 'crash').filter(({ other }) => other === 0)).toEqual([]);
});
