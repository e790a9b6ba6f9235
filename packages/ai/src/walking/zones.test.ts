import { contains, distance } from '@foi/sim';
import { describe, expect, it } from 'vitest';
import { officerAt, quiet } from '../../test/police/beat';
import { block, line, ofType, roomWith, run } from '../../test/scene';
import { PARTY } from '../perception/factions';
import { stopWalking } from './orders';

const SQUARE = line(-10, -10, 10, -10, 10, 10, -10, 10);
/** Open toward -z. */
const HORSESHOE = line(-10, -10, -5, -10, -5, 5, 5, 5, 5, -10, 10, -10, 10, 10, -10, 10);

const zoned = (outline, parts = {}, noEntry = true) => ({
  zones: [{ name: 'embassy', outline, noEntry }],
  ...parts,
});
const isIn = (outline, { x, z }) => contains([outline], x, z);

function send(room, [x, z], [toX, toZ], fields = { party: PARTY.police }) {
  const id = room.addPerson({ at: { x, z } });
  Object.assign(room.state.bodies.get(id), fields);
  room.walkTo(id, { x: toX, z: toZ }, { sprint: true });
  return room.scene.walkers.get(id);
}

/** Runs, and fails if any of the walkers is ever in the outline. */
function keptOut(room, seconds, outline, walkers) {
  let ticksInside = 0;
  const events = run(
    room,
    seconds,
    () => void (ticksInside += walkers.some(({ body }) => isIn(outline, body))),
  );
  expect(ticksInside).toBe(0);
  return events;
}

describe('a zone that police may not enter', () => {
  it.each([
    ['a square', SQUARE, [0, -20], 'person'],
    ['a square, by a dog', SQUARE, [0, -20], 'dog'],
    ['a horseshoe, from between its arms', HORSESHOE, [0, 0], 'person'],
  ])('is walked round: %s', (_, outline, from, kind) => {
    const room = roomWith(zoned(outline));
    const walker = send(room, from, [0, 20], { party: PARTY.police, kind });
    keptOut(room, 13, outline, [walker]);
    expect(walker.status).toBe('arrived');
  });

  it('is gone round by another street when it fills one from wall to wall', () => {
    const room = roomWith(zoned(SQUARE, { buildings: [block(-40, -25, -6, 25), block(6, -25, 30, 25)] }));
    const walker = send(room, [0, -20], [0, 20]);
    keptOut(room, 22, SQUARE, [walker]);
    expect(walker.status).toBe('arrived');
  });

  it('is crossed by everybody else, and by police while its rule is off', () => {
    const [closed, open] = [true, false].map((noEntry) => roomWith(zoned(SQUARE, {}, noEntry)));
    send(closed, [0, -20], [0, 20], {});
    send(open, [0, -20], [0, 20]);
    for (const room of [closed, open]) expect(ofType(run(room, 6.3), 'arrived')).toHaveLength(1);
  });

  it.each([
    ['in it', {}, [0, -4]],
    ['beyond it, with no way round', { walls: [{ points: line(-5, -8, -5, 30, 5, 30, 5, -8) }] }, [0, 11]],
  ])('ends a walk to a goal %s at its edge, until the rule is lifted', (_, parts, goal) => {
    const room = roomWith(zoned(SQUARE, parts));
    const walker = send(room, [0, -25], goal);
    expect(ofType(keptOut(room, 12, SQUARE, [walker]), 'gaveUp')).toMatchObject([{ reason: 'unreachable' }]);
    expect(Math.max(Math.abs(walker.body.x), Math.abs(walker.body.z))).toBeLessThan(11.2);
    room.setZone('embassy', { noEntry: false });
    expect(ofType(run(room, 12), 'arrived')).toHaveLength(1);
  });

  it('holds back a crowd', () => {
    const room = roomWith(zoned(SQUARE));
    const crowd = Array.from({ length: 16 }, (_, i) => send(room, [(i % 4) - 2, -20 - (i >> 2)], [0, -6]));
    keptOut(room, 15, SQUARE, crowd);
    expect(crowd.filter(({ status }) => status !== 'unreachable')).toEqual([]);
  });

  it('turns back one who is on the way when the rule is switched on', () => {
    const room = roomWith(zoned(SQUARE, {}, false));
    const walker = send(room, [0, -25], [0, 20]);
    run(room, 1);
    room.setZone('embassy', { noEntry: true });
    keptOut(room, 10, SQUARE, [walker]);
    expect(walker.status).toBe('arrived');
  });

  it.each(['has arrived', 'is told to stand'])('is left by one who %s in it, upstairs', (how) => {
    const stairs = [{ from: [-3, 3], to: [2, 3], width: 1.2 }];
    const house = block(-6, -5, 6, 5, { doors: [{ at: [0, -5] }], floors: 2, stairs });
    const room = roomWith(zoned(SQUARE, { buildings: [house] }, false));
    const walker = send(room, [0, -8], [0, -8]);
    room.walkTo(walker.id, { x: 3, y: 3, z: -2 }, { sprint: true });
    run(room, 10);
    expect(walker.body.y).toBe(3);
    room.setZone('embassy', { noEntry: true });
    run(room, 12, () => void (how === 'is told to stand' && room.tick % 8 === 0 && stopWalking(walker)));
    keptOut(room, 3, SQUARE, [walker]);
    expect(walker.status).not.toBe('walking');
  });

  it('shelters a wanted player from arrest, while the police wait at its edge', () => {
    const room = quiet(zoned(SQUARE));
    const player = room.addPlayer({ at: { x: 0, z: -5 } });
    room.setStars(player, 1);
    room.setInput(player, { surrender: true });
    const officers = [-6, 0, 6].map((x) =>
      room.scene.walkers.get(officerAt(room, x, -30, { suspect: player })),
    );
    expect(ofType(keptOut(room, 20, SQUARE, officers), 'arrested')).toEqual([]);
    for (const { body } of officers) expect(distance(body, { x: 0, z: -10 })).toBeLessThan(8);
    room.setZone('embassy', { noEntry: false });
    expect(ofType(run(room, 10), 'arrested')).toMatchObject([{ player }]);
  });
});
