import { distance, lineOfSight } from '@foi/sim';
import { describe, expect, test } from 'vitest';
import { block, HOUSE, INDOORS, Siege, street, streetWith, UPSTAIRS, WITH_TALK } from './siege';

const FRONT = { x: -4, z: 14 };
const FORCE = ['shot', 'thrown', 'rammed', 'door', 'swatPhase'];

function talking(options = {}) {
  const siege = new Siege({ units: WITH_TALK, stars: 5, ...options });
  return Object.assign(siege, { negotiator: siege.until('talkBegan').by });
}

describe('sending the negotiator', () => {
  test('the stock ladder sends one from five stars, for a suspect last known inside a building', () => {
    const sent = (stars, at) =>
      new Siege({ stars, at, tuning: { police: { ladder: undefined } } })
        .play(6)
        .all('dispatched', { unit: 'negotiator' }).length;
    expect([sent(4, INDOORS), sent(5, INDOORS), sent(5, { x: 0, z: 3 })]).toEqual([0, 1, 0]);
  });

  test('the host can send one to a player in the open', () => {
    const siege = new Siege({ map: street, stars: 0 });
    siege.room.dispatch({ unit: 'negotiator', target: siege.player });
    expect(siege.metresOff(siege.until('talkBegan').by)).toBeLessThanOrEqual(40);
  });

  test('one who is killed on the way is replaced', () => {
    const siege = new Siege({ units: WITH_TALK, stars: 5 });
    siege.until('dispatched');
    siege.kill(siege.idOf('negotiator'));
    siege.until('talkBegan');
  });
});

describe('the talk', () => {
  test('it is by megaphone from cover, within earshot', () => {
    const siege = talking().play(1);
    const body = siege.body(siege.negotiator);
    const car = siege.body(siege.all('dispatched')[0].id);
    const isBehindCar = distance(car, body) < 4.5 && distance(car, FRONT) < distance(body, FRONT);
    expect(body.crouch).toBe(true);
    expect(isBehindCar || !lineOfSight(siege.room.map, body, { x: -4, z: 13 })).toBe(true);
    expect(distance(body, FRONT)).toBeLessThanOrEqual(41);
  });

  test('it comes as radio events, and ends when time runs out', () => {
    const siege = talking();
    const { tick, reason } = siege.until('talkEnded');
    expect([reason, tick - siege.all('talkBegan')[0].tick]).toEqual(['timed out', 1200]);
    expect(siege.all('radio', { by: siege.negotiator }).map(({ line }) => line)).toEqual([
      'talkOpens',
      'talkOffer',
      'talkOffer',
      'talkWarning',
      'talkEnds',
    ]);
  });

  test('there is one for each siege', () => {
    const shed = block(30, 14, 40, 24, { doors: [{ at: [35, 14] }] });
    const siege = talking({ map: streetWith({ buildings: [HOUSE, shed] }), player: { hosted: true } });
    expect(siege.play(60).all('talkBegan')).toHaveLength(1);
    siege.room.setPose(siege.player, { x: 35, z: 20, heading: 0 });
    siege.room.setStars(siege.player, 5);
    siege.until('talkBegan');
  });

  test.each([
    ['surrendered', ({ room, player }) => room.setInput(player, { surrender: true })],
    ['attacked', ({ room, player }) => room.setInput(player, { fire: true })],
    ['left', ({ room, player }) => room.walkTo(player, { x: -4, z: 5 }, { doors: 'force' })],
    ['negotiator down', (siege) => siege.kill(siege.negotiator)],
    ['negotiator down', ({ room, negotiator }) => room.damage(negotiator, 1, { downSeconds: 2 })],
    ['called off', ({ room, player }) => room.setStars(player, 0)],
    ['called off', ({ room, negotiator }) => room.recall(negotiator)],
  ])('it ends as "%s"', (reason, end) => {
    const siege = talking({ stars: 6, player: { weapon: 'pistol', ram: true } }).play(1);
    end(siege);
    expect(siege.until('talkEnded', {}, 15)).toMatchObject({
      reason,
      player: siege.player,
      by: siege.negotiator,
    });
    expect(siege.room.view().wanted.filter(({ talking }) => talking)).toEqual([]);
  });

  test('it ends in whichever tick the player, or the negotiator and the car, are removed', () => {
    const siege = talking();
    const car = siege.all('dispatched')[0].id;
    for (let tick = 0; tick < 30; tick++) {
      const snapshot = siege.play(1 / 60).room.snapshot();
      for (const ids of [[siege.player], [siege.negotiator, car]]) {
        for (const id of ids) siege.room.remove(id);
        siege.until('talkEnded', {}, 0.1);
        siege.room.restore(snapshot);
      }
    }
  });

  test('one who gives up is arrested with no force', () => {
    const siege = talking({ stars: 6 }).play(5);
    siege.room.setInput(siege.player, { surrender: true });
    siege.until('arrested');
    expect([...siege.all('thrown'), ...siege.all('hit')]).toEqual([]);
  });
});

describe('the team during a talk', () => {
  /** Keeps the negotiator off their feet until the team is in a phase, and then has the talk begin. */
  function interrupted(phase, seconds) {
    const siege = new Siege({
      at: UPSTAIRS,
      units: WITH_TALK,
      stars: 5,
      tuning: { swat: { breachTicks: 900, waitSeconds: 0 } },
    });
    const { id } = siege.until('modeChanged', { reason: 'in cover' });
    siege.room.setStatus(id, { down: true });
    siege.room.setStars(siege.player, 6);
    siege.reach(phase).play(seconds).room.setStatus(id, { down: false });
    siege.until('talkBegan', {}, 5);
    return siege;
  }

  test.each([
    ['stacking', 1],
    ['flashing', 0],
    ['flashing', 1],
    ['clearing', 1],
  ])(
    'one that interrupts %s after %i s holds the team where it stands and stops its clock, and the breach resumes',
    (phase, seconds) => {
      const siege = interrupted(phase, seconds);
      const { members } = siege.team;
      const row = siege.room.scene.teams.rows[0];
      const [clock, told] = [row.breachClock, siege.events.length];
      const places = siege
        .play(1)
        .room.view()
        .actors.filter(({ id }) => members.includes(id));
      siege.play(18);
      expect(row.breachClock).toBe(clock);
      for (const place of places) expect(distance(siege.body(place.id), place)).toBeLessThan(0.5);
      expect(siege.events.slice(told).filter(({ type }) => FORCE.includes(type))).toEqual([]);
      siege.until('arrested');
      expect(siege.phases.slice(0, 6)).toEqual([
        'deploying',
        'advancing',
        'stacking',
        'flashing',
        'clearing',
        'leaving',
      ]);
      expect(siege.all('thrown')).toMatchObject([{ by: members[3] }]);
    },
  );

  test('a stacked team waits for a negotiator who is on the way, but not for ever', () => {
    const siege = new Siege({
      units: WITH_TALK,
      tuning: { swat: { waitSeconds: 10 }, police: { giveUpSeconds: 600 } },
    });
    siege.until('dispatched', { unit: 'negotiator' });
    siege.room.setStatus(siege.idOf('negotiator'), { down: true });
    const { tick } = siege.until('swatPhase', { phase: 'stacking' });
    expect(siege.until('rammed').tick - tick).toBeGreaterThan(600);
    expect(siege.all('talkBegan')).toEqual([]);
  });

  test('a raid on the same building waits too', () => {
    const siege = talking({ tuning: { negotiator: { talkSeconds: 60 } } });
    siege.room.dispatch({ unit: 'swat', target: { door: 'front' } });
    siege.until('talkEnded');
    expect(siege.phases).not.toContain('flashing');
    siege.until('rammed');
  });
});
