import { describe, expect, test } from 'vitest';
import { arena, ofType } from '../../test/arena';
import { block, run } from '../../test/scene';

const across = (z, from = -5, to = 5) => ({ from: { x: from, z }, to: { x: to, z } });
const tyresIn = (events) => ofType(events, 'tyreBurst').map(({ tyre }) => tyre);

function driveOver(strip, speed = 20, seconds = 1) {
  const scene = arena();
  const id = scene.car(0, 0);
  scene.world.state.bodies.get(id).vz = speed;
  scene.world.setInput(id, { throttle: Math.sign(speed) });
  scene.world.layStrip(strip);
  return { ...scene, id, events: run(scene.world, seconds) };
}

describe('a spike strip', () => {
  test.each([3, 20, 110])('bursts the front tyres and then the rear at %i m/s', (speed) => {
    const { events, now, id } = driveOver(across(5.3), speed, 2);
    expect(tyresIn(events)).toEqual([0, 1, 2, 3]);
    expect(now(id).flats).toBe(15);
  });

  test('bursts only the tyres that roll over it, in either gear', () => {
    expect(tyresIn(driveOver(across(10, 0, 5)).events)).toEqual([0, 2]);
    expect(tyresIn(driveOver(across(-4, -5, 0), -8).events)).toEqual([3, 1]);
    expect(tyresIn(driveOver(across(10, 1, 5)).events)).toEqual([]);
  });

  test('leaves a car to grind to a halt on its rims, without wrecking it', () => {
    const { world, events, now, id } = driveOver(across(5), 20, 25);
    expect(ofType(events, 'stalled')).toMatchObject([{ id, forGood: true }]);
    expect(now(id)).toMatchObject({ speed: 0, health: world.state.tuning.carDamage.stallHealth });
    expect(now(id).z).toBeGreaterThan(150);
  });

  test('is in the view until it is removed, and then does no harm', () => {
    const { world, car } = arena();
    const strip = world.layStrip(across(4));
    expect(world.view().strips).toMatchObject([{ id: strip, x: 0, z: 4, length: 10, raised: true }]);
    world.removeStrip(strip);
    world.setInput(car(0, 0), { throttle: 1 });
    expect(run(world, 3).map(({ type }) => type)).toEqual(['stripLaid', 'stripRemoved']);
    expect(world.view().strips).toEqual([]);
  });

  test.each([{}, { vz: 30 }])("tells the host once of each of its car's tyres, posed with %o", (motion) => {
    const { world, car, person } = arena();
    const [id, by] = [car(0, 0, { hosted: true }), person(20, 0)];
    world.layStrip({ ...across(20.7), by });
    const events = Array.from({ length: 12 }, (_, i) => {
      world.setPose(id, { x: 0, z: 3 * i, heading: 0, ...motion });
      return run(world, 0.1);
    }).flat();
    expect(ofType(events, 'tyreBurst')).toMatchObject([0, 1, 2, 3].map((tyre) => ({ id, tyre, by })));
  });

  test('is refused if it has no length, lies in a building or is one too many', () => {
    const { world } = arena({ buildings: [block(20, 20, 40, 40)] });
    expect(() => world.layStrip(across(0, 1, 1))).toThrow('0.5 to 100 m');
    expect(() => world.layStrip(across(30, 25, 35))).toThrow('in a wall');
    expect(() => world.removeStrip(7)).toThrow('not the id of a strip');
    for (let i = 0; i < 64; i++) world.layStrip(across(i));
    const hash = world.hash();
    expect(() => world.layStrip(across(0))).toThrow('already 64 strips');
    expect(world.hash()).toBe(hash);
  });
});
