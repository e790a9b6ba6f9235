import { SWAT_TRANSITIONS } from '@foi/ai';
import { describe, expect, test } from 'vitest';
import { DECLARED, Siege, street } from './siege';

const JOBS = ['shield', 'rifleman', 'grenadier', 'breacher'];

/** A siege a moment into a phase. */
function siegeIn(phase) {
  if (phase === 'advancing') return new Siege({ map: street }).reach(phase).play(1);
  if (phase === 'remounting') {
    const siege = new Siege({
      map: street,
      at: { x: 0, z: 3 },
      player: { car: 'sedan', heading: Math.PI / 2 },
    })
      .reach('advancing')
      .play(2);
    siege.room.setInput(siege.player, { throttle: 0.5 });
    siege.reach(phase).room.setInput(siege.player, { throttle: 0, brake: 1 });
    return siege;
  }
  const siege = new Siege();
  if (phase === 'leaving') siege.reach('flashing').room.setStars(siege.player, 0);
  return siege.reach(phase).play(0.3);
}

describe.each(Object.keys(SWAT_TRANSITIONS))('while %s', (phase) => {
  let siege, start;
  function again() {
    siege ??= siegeIn(phase);
    siege.room.restore((start ??= siege.room.snapshot()));
    siege.events = [];
    expect(siege.team.phase).toBe(phase);
    return siege.team;
  }

  /** This team, and not one sent in its place, sees it through. */
  function expectToCarryOn({ members, driver }) {
    siege.play(1 / 60).expectNoDanglingId();
    if (phase !== 'leaving') expect([...members, driver]).toContain(siege.until('arrested').by);
    siege.expectAllGone();
  }

  test.each([...JOBS, 'swat-driver', 'k9'])('the team carries on when its %s falls', (role) => {
    const team = again();
    siege.kill(siege.idOf(role));
    expectToCarryOn(team);
  });

  test.each([...JOBS, 'swat-driver', 'k9', 'swat-van'])('removing its %s leaves no dangling id', (role) => {
    const team = again();
    siege.room.remove(siege.idOf(role));
    siege.play(2).expectNoDanglingId();
    // A team that is stranded far off is replaced.
    if (role !== 'swat-van' || !['driving', 'remounting'].includes(phase)) expectToCarryOn(team);
    else siege.until('arrested');
  });

  test('the team carries on when the van burns', () => {
    const team = again();
    siege.room.damage(team.van, 1000);
    siege.until('detonated', { item: 'car' });
    expect(team.members.filter((id) => siege.body(id)?.car)).toEqual([]);
    if (phase !== 'leaving' && siege.all('arrested').length === 0) siege.until('arrested');
    siege.expectAllGone();
  });

  test.each([
    ['the player is removed', () => siege.room.remove(siege.player)],
    ['the stars are cleared', () => siege.room.setStars(siege.player, 0)],
  ])('the team goes when %s', (_, end) => {
    again();
    end();
    siege.play(0.1).expectNoDanglingId();
    siege.events = [];
    expect(siege.play(0.5).team?.phase ?? 'leaving').toBe('leaving');
    siege.expectAllGone();
    expect(['shot', 'thrown'].flatMap((type) => siege.all(type))).toEqual([]);
  });
});

test('another rams the door and throws when the breacher falls', () => {
  const siege = new Siege().reach('stacking');
  const [, , grenadier, breacher] = siege.team.members;
  siege.kill(breacher);
  expect(siege.until('rammed').by).toBe(grenadier);
  expect(siege.until('thrown').by).toBe(grenadier);
});

test('a team that has lost all four is replaced', () => {
  const siege = new Siege().reach('stacking');
  for (const id of siege.team.members) siege.kill(id);
  siege.until('swatPhase', { phase: 'leaving', reason: 'lost' }, 2);
  siege.until('dispatched', { unit: 'swat' }, 20);
});

test('a team whose van the player takes goes on without it', () => {
  const siege = new Siege({ map: street }).reach('advancing').play(2);
  const { van, driver } = siege.team;
  siege.room.setSeat(driver, 0);
  siege.room.setSeat(siege.player, van, 0);
  siege.until('arrested');
});

test('every declared change of phase can be reached, and no other is', () => {
  const moveTo = (siege, x, z) => {
    siege.room.setSeat(siege.player, 0);
    Object.assign(siege.body(siege.player), { x, y: 0, z });
    siege.room.setStars(siege.player, 6);
  };
  const upsets = [
    (siege) => siege.room.setStars(siege.player, 0),
    (siege) => moveTo(siege, 0, 5),
    (siege) => (moveTo(siege.play(2), 0, 5), moveTo(siege.play(0.1), 4, 24)),
  ];
  const reached = new Set();
  for (const phase of Object.keys(SWAT_TRANSITIONS)) {
    const siege = siegeIn(phase);
    const [start, before] = [siege.room.snapshot(), siege.events];
    for (const upset of [() => {}, ...upsets]) {
      siege.room.restore(start);
      siege.events = [...before];
      upset(siege);
      const [{ id }] = siege.all('dispatched');
      const phases = [
        'driving',
        ...siege
          .play(8)
          .all('swatPhase', { team: id })
          .map((event) => event.phase),
      ];
      phases.slice(1).forEach((to, i) => reached.add(`${phases[i]} ${to}`));
    }
  }
  expect([...reached].sort()).toEqual(DECLARED.toSorted());
});
