import { describe, expect, test } from 'vitest';
import { bicycles, line, ofType, road, run, tail } from './scene';

/** The client's own physics, with its hand on the controls once `isOn`. */
function overriding(controls) {
  const honest = bicycles();
  const physics = {
    isOn: false,
    poseOf: honest.poseOf,
    step: (cars) => honest.step(cars.map((car) => ({ ...car, ...(physics.isOn && controls(car)) }))),
  };
  return physics;
}

describe('a pose beyond what the car can do loses the car', () => {
  test.each([
    ['speed', 'twice its top speed', () => ({ vz: 120 })],
    ['distance', 'a teleport', ({ z }) => ({ z: z - 80 })],
    ['distance', 'a centimetre sideways in each tick', ({ x }, s) => ({ x: x + 0.6 * s })],
    ['distance', 'a little less ground than its speed covers', ({ z }, s) => ({ z: z - s })],
    ['acceleration', 'a dead stop', () => ({ vx: 0, vz: 0 })],
    [
      'acceleration',
      'a little more speed in each tick',
      ({ z, vz }, s) => ({ z: z + 1.5 * s * s, vz: vz + 3 * s }),
    ],
    ['turning', 'a right angle', ({ vz }) => ({ vx: vz / 3 })],
    ['turning', 'a spin', ({ heading }) => ({ heading: heading + 2 })],
    ['height', 'a leap', () => ({ y: 9 })],
    ['height', 'a slow rise', (_, s) => ({ y: s })],
    ['height', 'sinking', (_, s) => ({ y: -s })],
    ['out of step', 'a clock that runs an hour ahead', ({ tick }) => ({ tick: tick + 216000 })],
  ])('%s: %s', (reason, _, change) => {
    const { body, play, reasons, cheat } = tail();
    play(2);
    cheat(change);
    play(8, () => reasons().length > 0);
    expect(reasons()).toEqual([reason]);
    expect([Math.abs(body.x) < 5, body.y, body.vz > 15]).toEqual([true, 0, true]);
  });

  test('wall: to the far side of one beside the road', () => {
    const { body, play, reasons, cheat } = tail({
      parts: { walls: [{ points: line(-5, -390, -5, 390), height: 3 }] },
    });
    play(2);
    cheat(() => ({ x: -5.5 }));
    play(1);
    expect([reasons(), body.x > -4]).toEqual([['wall'], true]);
  });

  test('and a fault with one car loses the others', () => {
    const { room, id, play, reasons, cheat, sendCruiser } = tail();
    sendCruiser(0, -385);
    play(2);
    cheat((pose) => pose.id === id && { vz: 120 });
    play(1);
    expect([reasons(), room.scene.lender.leases.rows]).toEqual([['speed', 'speed'], []]);
  });
});

describe('a car that stops pursuing is taken back', () => {
  const parks = ({ vz }) => ({ throttle: 0, brake: Number(vz !== 0) });
  test.each([
    ['parked', parks],
    ['held to a crawl', (car) => (car.vz > 6 ? parks(car) : {})],
    ['stopped and started', (car) => (car.z % 30 > -15 && car.vz > 2 ? parks(car) : {})],
  ])('%s', (_, controls) => {
    const physics = overriding(controls);
    const { room, body, play, reasons } = tail({ physics });
    play(2);
    physics.isOn = true;
    play(20, () => reasons().length > 0);
    expect(reasons()).toEqual(['not pursuing']);
    run(room, 6);
    expect(body.vz).toBeGreaterThan(10);
  });

  test('driven away, past every turning', () => {
    const streets = [-300, -200, -100, 0, 100, 200].map((z) => road(0, z, 100, z));
    const roads = [
      road(0, -390, 0, -300, 0, -200, 0, -100, 0, 0, 0, 100, 0, 200, 0, 390),
      road(100, -300, 100, -200, 100, -100, 100, 0, 100, 100, 100, 200),
      ...streets,
    ];
    const physics = overriding(({ vz, heading }) => ({
      throttle: Number(vz < 20),
      brake: 0,
      wheelAngle: -heading / 4,
    }));
    const { body, play, reasons } = tail({ physics, parts: { roads }, at: { x: 100, z: -250 } });
    physics.isOn = true;
    play(25, () => reasons().length > 0);
    expect([reasons(), body.z < 0]).toEqual([['not pursuing'], true]);
  });

  test('driven hard into a wall, for the second time', () => {
    const physics = overriding(() => ({ throttle: 1, brake: 0, wheelAngle: 0.3 }));
    const parts = { walls: [{ points: line(22, -390, 22, 390), height: 3 }] };
    const { play, reasons, sendCruiser, events } = tail({ physics, parts });
    Object.assign(sendCruiser(0, -388).body, { vz: 15 });
    play(1.5);
    physics.isOn = true;
    play(6, () => reasons().length > 0);
    expect([reasons()[0], ofType(events, 'crash').length > 1]).toEqual(['reckless', true]);
  });
});

describe('a client that goes', () => {
  test('silent loses the car, which drives on meanwhile, and waits twice as long each time for another', () => {
    const tuning = { clientCars: { enabled: true, silenceSeconds: 1, coolDownSeconds: 2 } };
    const { body, client, events, play, reasons } = tail({ tuning });
    play(1);
    client.tamper = () => undefined;
    play(10);
    const seconds = (type) => ofType(events, type).map(({ tick }) => Math.round(tick / 60));
    expect(reasons()).toEqual(['silent', 'silent', 'silent']);
    expect([seconds('carHandedOver'), seconds('carTakenBack')]).toEqual([
      [0, 4, 9],
      [2, 5, 10],
    ]);
    expect(body.vz).toBeGreaterThan(25);
  });

  test('by disconnecting loses it at once, and has it again on coming back', () => {
    const { room, player, play, lease, reasons } = tail();
    play(1);
    room.setConnected(player, false);
    play(1 / 60);
    expect([reasons(), lease()]).toEqual([['disconnected'], undefined]);
    room.setConnected(player, true);
    play(1);
    expect(lease().phase).toBe('driven');
  });

  test('by removal loses it, and its last reports do no harm', () => {
    const { room, player, events, play } = tail();
    play(1);
    room.remove(player);
    play(1);
    expect(ofType(events, 'carTakenBack')).toMatchObject([{ player, reason: 'removed' }]);
  });
});

describe('the server ignores, with no change to its hash', () => {
  const scene = () => {
    const made = tail();
    made.play(1);
    return { ...made, report: made.client.controller.report() };
  };

  test('poses from anybody else, for an old offer, or sent twice', () => {
    const { room, player, report } = scene();
    const stranger = room.addPlayer({ at: { x: 50, z: 0 } });
    const hash = room.hash();
    const stale = { ...report, poses: [{ ...report.poses[0], offer: 77 }] };
    expect([
      room.reportCars(stranger, report),
      room.reportCars(9999, report),
      room.reportCars(player, stale),
    ]).not.toContain(true);
    room.apply({ type: 'reportCars', player: stranger, ...report });
    expect(room.hash()).toBe(hash);
    expect([room.reportCars(player, report), room.reportCars(player, report)]).toEqual([true, false]);
  });

  test('garbage', () => {
    const { room, player, report } = scene();
    const [pose] = report.poses;
    const junk = [undefined, null, NaN, Infinity, '1', [], {}, true, { length: 1e9 }];
    const garbage = [
      ...junk.flatMap((each) => [
        each,
        { ...report, sent: each },
        { ...report, poses: each },
        { ...report, poses: [each] },
      ]),
      ...Object.keys(pose).flatMap((key) =>
        junk.map((each) => ({ ...report, poses: [{ ...pose, [key]: each }] })),
      ),
      { ...report, player: 2 },
      { ...report, poses: Array(1e5).fill(pose) },
    ];
    const hash = room.hash();
    expect(garbage.filter((each) => room.reportCars(player, each))).toEqual([]);
    expect(room.hash()).toBe(hash);
  });
});

test('no huge number in a pose gets into the car or throws', () => {
  const { room, player, body, client, play } = tail();
  play(1);
  const [snapshot, report] = [room.snapshot(), client.controller.report()];
  for (const key of ['x', 'y', 'z', 'heading', 'vx', 'vz', 'yawRate']) {
    for (const value of [1e300, -1e300]) {
      room.restore(snapshot);
      const { x, z } = body;
      room.reportCars(player, { ...report, poses: [{ ...report.poses[0], [key]: value }] });
      room.step();
      expect(Math.hypot(body.x - x, body.y, body.z - z)).toBeLessThan(1);
    }
  }
});
