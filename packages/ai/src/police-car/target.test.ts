import { describe, expect, test } from 'vitest';
import { CORNER, STRAIGHT } from '../../test/cruiser-maps';
import { actor, block, ofType, run, stakeOut } from '../../test/scene';
import { isTurnToThink } from '../brain/think';
import { NPVCore } from '../index';

describe('the target', () => {
  test('leads an identified suspect by 0.4 s of their velocity', () => {
    const { room, player, sendCruiser } = stakeOut(STRAIGHT);
    const { driver } = sendCruiser(0, -100);
    room.setPose(player, { x: 0, z: 0, heading: 0, vz: 20 });
    run(room, 1, () => room.tick > 10 && isTurnToThink(driver.id, room.tick - 1, NPVCore.thinkTicks));
    expect(driver.goalZ).toBeCloseTo(20 * ((room.tick - 1) / 60 + 0.4), 2);
  });

  test('is the bare last known position when the suspect is not identified', () => {
    const { room, player, sendCruiser } = stakeOut(CORNER);
    room.setPose(player, { x: 0, z: 0, heading: 0, vx: 20 });
    room.setStars(player, 3);
    const { driver } = sendCruiser(-60, -250);
    run(room, 5);
    expect([driver.goalX, driver.goalZ]).toEqual([0, 0]);
  });

  test('is never led into a wall', () => {
    const { room, player, sendCruiser } = stakeOut({ buildings: [block(-9, 5, 9, 20)] });
    room.setPose(player, { x: 0, z: 0, heading: 0, vz: 30 });
    room.setStars(player, 3);
    const { driver } = sendCruiser(0, -30);
    run(room, 4 / 60);
    expect(driver.goalZ).toBeLessThan(4);
  });

  test('pursuitOvertake puts cars to the left of, behind and to the right of the suspect', () => {
    const { room, player, sendCruiser } = stakeOut(STRAIGHT, { stars: 2 });
    const cars = [-1, 0, 1].map((side) => sendCruiser(4 * side, -30, 0, side));
    room.setPose(player, { x: 0, z: 0, heading: 0, vz: 15 });
    expect(ofType(run(room, 20), 'crash')).toEqual([]);
    expect(cars.map(({ body }) => Math.round(body.x / 3) + 0)).toEqual([-1, 0, 1]);
  });

  test('the safe distance flag keeps a gap at low stars, and is dropped for a ram at high stars', () => {
    const [gentle, rough] = [2, 5].map((stars) => {
      const { room, player, sendCruiser } = stakeOut(STRAIGHT, { stars });
      const { cruiser } = sendCruiser(0, -40);
      room.setPose(player, { x: 0, z: 0, heading: 0, vz: 15 });
      return { crashes: ofType(run(room, 20), 'crash').length, safe: cruiser.safeDistance };
    });
    expect(gentle).toEqual({ crashes: 0, safe: true });
    expect(rough.safe).toBe(false);
    expect(rough.crashes).toBeGreaterThan(0);
  });

  test.each([-1, 1])('at high stars a car that has drawn level turns in on the suspect (side %i)', (side) => {
    const { room, player, sendCruiser } = stakeOut(STRAIGHT, { stars: 5 });
    sendCruiser(3 * side, -30, 0, side);
    room.setPose(player, { x: 0, z: 0, heading: 0, vz: 15 });
    const [crash] = ofType(run(room, 20), 'crash');
    expect(side * crash.at.x).toBeGreaterThan(0.6);
  });

  test.each([
    [2, 12, false],
    [5, 12, true],
    [5, 35, false],
  ])('at %i stars, a car blocks a suspect who comes at it at %i m/s: %s', (stars, vz, blocks) => {
    const { room, player, sendCruiser } = stakeOut(STRAIGHT, { stars });
    const { cruiser } = sendCruiser(-3, 150, Math.PI);
    room.setPose(player, { x: 0, z: 0, heading: 0, vz });
    run(room, 1);
    expect(cruiser.safeDistance).toBe(!blocks);
    const speeds = ofType(run(room, 8), 'crash').map(({ speed }) => speed);
    if (blocks) expect(Math.max(...speeds)).toBeGreaterThan(12);
    if (blocks) expect(Math.max(...speeds)).toBeLessThan(27);
  });
});

describe('the stop', () => {
  test('a cruiser that may ram aims across the nose of a car under 10 m/s, to head it off', () => {
    const beyondLead = (stars, vz) => {
      const { room, player, sendCruiser } = stakeOut(STRAIGHT, { stars });
      const { driver } = sendCruiser(0, -100);
      room.setPose(player, { x: 0, z: 0, heading: 0, vz });
      run(room, 1, () => room.tick > 10 && isTurnToThink(driver.id, room.tick - 1, NPVCore.thinkTicks));
      return driver.goalZ - vz * ((room.tick - 1) / 60 + 0.4);
    };
    expect(beyondLead(5, 9)).toBeGreaterThan(2.5);
    expect([beyondLead(5, 11), beyondLead(2, 9)]).toEqual([expect.closeTo(0), expect.closeTo(0)]);
  });

  test('a cruiser that may ram closes on a car that is held up, and holds the brake once they touch', () => {
    const { room, sendCruiser } = stakeOut(STRAIGHT, { stars: 5 });
    const { id, body, cruiser } = sendCruiser(0, -6);
    run(room, 1.5);
    expect(body.z).toBeGreaterThan(-5.2);
    expect([cruiser.mode, room.controls(id)]).toMatchObject(['stop', { throttle: 0, brake: 1 }]);
  });

  test('a cruiser that pins a car lets it inch off before it moves up, and so does not stutter', () => {
    const { room, player, sendCruiser } = stakeOut(STRAIGHT, { stars: 5 });
    const { id, body, cruiser } = sendCruiser(0, -6);
    run(room, 1.5);
    const [own, theirs] = [id, actor(room, player).car].map((car) => room.state.cars.get(car));
    const modeAt = (gap) => {
      body.z = theirs.body.z - own.halfLength - theirs.halfLength - gap;
      run(room, 0.15);
      return cruiser.mode;
    };
    expect([modeAt(0.45), modeAt(0.9) === 'stop']).toEqual(['stop', false]);
  });

  test('a cruiser slows to 7 m/s for the last stretch to a suspect on foot who stays put', () => {
    const { room, player, sendCruiser } = stakeOut(STRAIGHT, { stars: 5 });
    const { car } = actor(room, player);
    room.setSeat(player, 0);
    room.remove(car);
    const { body } = sendCruiser(0, -120);
    run(room, 15, () => body.z > -25);
    expect(body.vz).toBeCloseTo(7, 0);
  });
});
