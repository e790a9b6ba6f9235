import { SWAT } from '@foi/ai';
import { distance } from '@foi/sim';
import { describe, expect, test } from 'vitest';
import { block, line, Siege, street, streetWith } from './siege';

const KERB = { x: 0, z: 3 };
const inTheOpen = (options = {}) =>
  new Siege({ map: street, at: KERB, ...options, player: { hosted: true, ...options.player } });
const itemsOf = (siege) => siege.all('thrown').map(({ item }) => item);

/** Where each member is from the shield: toward the player, and to the side. */
function formationOf(siege) {
  const [shield, ...rest] = siege.team.members.map(siege.body);
  const player = siege.body(siege.player);
  const [x, z] = ['x', 'z'].map((axis) => (player[axis] - shield[axis]) / distance(player, shield));
  return rest.map((body) => ({
    ahead: (body.x - shield.x) * x + (body.z - shield.z) * z,
    aside: (body.x - shield.x) * z - (body.z - shield.z) * x,
  }));
}

describe('the formation', () => {
  test.each([
    [SWAT.standOff, SWAT.flank],
    [12, 5],
  ])(
    'the shield leads and stops %i m short, the rifleman keeps its back, and the other two flank at %i m',
    (standOff, flank) => {
      const siege = inTheOpen({ tuning: { swat: { standOff, flank } } }).reach('advancing');
      const [shield] = siege.team.members;
      siege.play(20, () => siege.metresOff(shield) < standOff + 0.5).play(2);
      const [rifleman, grenadier, breacher] = formationOf(siege);
      expect(Math.abs(siege.metresOff(shield) - standOff)).toBeLessThan(1);
      expect(rifleman.ahead).toBeLessThan(-0.5);
      expect(Math.hypot(rifleman.ahead, rifleman.aside)).toBeLessThan(2.2);
      expect(Math.abs(grenadier.aside - flank)).toBeLessThan(0.8);
      expect(Math.abs(breacher.aside + flank)).toBeLessThan(0.8);
    },
  );

  test('they fall into file where it is narrow, behind the shield', () => {
    const map = streetWith({ buildings: [block(-250, 10, -0.9, 60), block(0.9, 10, 250, 60)] });
    const siege = inTheOpen({ map, at: { x: 0, z: 70 } }).reach('advancing');
    siege.play(40, () => siege.body(siege.team.members[0]).z > 45);
    for (const { ahead } of formationOf(siege)) expect(Math.abs(ahead + 7)).toBeLessThan(6.5);
  });

  test('bullets from the front stop on the shield', () => {
    const siege = inTheOpen({ player: { hosted: false, weapon: 'pistol' } }).reach('advancing');
    const shield = siege.body(siege.team.members[0]);
    const me = siege.body(siege.player);
    siege.play(20, () => siege.metresOff(shield.id) < SWAT.standOff + 1);
    siege.room.setInput(siege.player, { aim: Math.atan2(shield.x - me.x, shield.z - me.z), fire: true });
    expect(siege.until('hit', { by: siege.player })).toMatchObject({ target: shield.id, effect: 'blocked' });
  });
});

describe('canisters', () => {
  const pen = streetWith({ walls: [{ points: line(-2, 5, 2, 5, 2, 9, -2, 9, -2, 5), height: 1.1 }] });

  function inCover() {
    const siege = inTheOpen({ map: pen, at: { x: 0, z: 7 } });
    siege.room.setInput(siege.player, { crouch: true });
    return siege;
  }

  test('the grenadier throws tear gas at a player hiding in cover', () => {
    const siege = inCover();
    expect(siege.until('thrown')).toMatchObject({ item: 'tear-gas', by: siege.team.members[2] });
    siege.until('hit', { target: siege.player, effect: 'gassed' }, 8);
    expect(itemsOf(siege.play(SWAT.canisterSeconds - 8))).toEqual(['tear-gas']);
  });

  test('and smoke ahead of the team when the player has a rifle', () => {
    const siege = inTheOpen({ player: { weapon: 'rifle' } });
    const { by } = siege.until('thrown', { item: 'smoke' });
    const metres = siege.metresOff(by);
    const { at } = siege.until('detonated', { item: 'smoke' });
    expect(by).toBe(siege.team.members[2]);
    expect(distance(at, KERB)).toBeLessThan(metres - 5);
    expect(distance(at, KERB)).toBeGreaterThan(3);
  });

  test('no gas is thrown while an officer with no mask is near the player', () => {
    const siege = inCover();
    const officer = siege.room.addChaser({ at: { x: 0, z: 12 }, profile: 'officer' });
    siege.room.setStatus(officer, { down: true });
    expect(itemsOf(siege.reach('advancing').play(8))).toEqual([]);
    siege.room.remove(officer);
    siege.until('thrown', { item: 'tear-gas' }, 2);
  });

  test('nothing is thrown at a player in the open with a pistol', () => {
    expect(
      itemsOf(
        inTheOpen({ player: { weapon: 'pistol' } })
          .reach('advancing')
          .play(15),
      ),
    ).toEqual([]);
  });

  test('another throws when the grenadier falls', () => {
    const siege = inTheOpen({ player: { weapon: 'rifle' } }).reach('deploying');
    siege.kill(siege.team.members[2]);
    expect(siege.until('thrown', { item: 'smoke' }).by).toBe(siege.team.members[3]);
  });
});

describe('orders and weapons', () => {
  const weaponsOf = (siege) => siege.team.members.map((id) => siege.body(id).weapon);

  test('each member is told anew in every tick where to stand, where to face and whether to shoot', () => {
    const siege = inTheOpen().reach('advancing').play(12);
    const orders = siege.orders(siege.team.members[1]);
    Object.assign(orders, { task: 'ram', x: 200, faceX: 200, shoots: false, throws: 'smoke' });
    siege.play(1 / 60);
    expect(orders).toMatchObject({ task: 'go', faceX: KERB.x, faceZ: KERB.z, shoots: true, throws: 'none' });
    expect(distance(orders, KERB)).toBeLessThan(12);
  });

  test('they use tools that do not kill until the player has used lethal force on the police, and then guns', () => {
    const siege = inTheOpen().reach('advancing').play(12);
    expect(weaponsOf(siege)).toEqual(['taser', 'beanbag', 'beanbag', 'taser']);
    expect(new Set(siege.all('shot').map(({ lethal }) => lethal))).toEqual(new Set([false]));
    siege.turnLethal(siege.team.members[1]);
    expect(weaponsOf(siege.play(0.5))).toEqual(['pistol', 'rifle', 'smg', 'shotgun']);
    siege.until('shot', { lethal: true }, 5);
  });

  test('a player who stands still is given a moment to give up, and is then arrested with no shot', () => {
    const siege = inTheOpen({ player: { hosted: false } }).reach('advancing');
    siege.play(20, () => siege.metresOff(siege.team.members[0]) < SWAT.standOff + 0.5).play(1);
    siege.room.setInput(siege.player, { surrender: true });
    siege.until('arrested', {}, 10);
    expect(siege.all('shot')).toEqual([]);
  });

  test('the shield follows a player who edges away in steps, and does not stutter', () => {
    const siege = inTheOpen().reach('advancing');
    const [shield] = siege.team.members;
    siege.play(20, () => siege.metresOff(shield) < SWAT.standOff + 0.5).play(1);
    const [from, { x, z }] = [siege.body(shield), siege.body(siege.player)];
    const [vx, vz] = [x - from.x, z - from.z].map((metres) => (0.3 * metres) / siege.metresOff(shield));
    siege.room.setPose(siege.player, { x, z, vx, vz, heading: 0 });
    const before = siege.all('modeChanged', { id: shield }).length;
    siege.play(4);
    expect(siege.all('modeChanged', { id: shield }).length - before).toBeOneOf([2, 3, 4, 5, 6]);
  });

  test('a player who sits in a parked car is taken from it', () => {
    const siege = inTheOpen({ player: { hosted: false, car: 'sedan' } });
    expect(siege.until('arrested', {}, 60).by).toBeOneOf(siege.team.members);
  });
});
