import { seesBody } from '@foi/sim';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { brokenFields, DECLARED, nameOf, runs } from './random';
import { emptyRoom, play, scene, setStage, slowScene } from './random-scene';

const MAX_CHANGES_A_SECOND = 8;

/** Plays a scene, and tells `note` of each transition and of each breach of a rule. */
function watch(spec, note) {
  const cast = setStage(spec);
  const { room } = cast;
  const { bodies } = room.state;
  const { chasers, senses } = room.scene;
  const changes = [];

  /** Taken before the step, since the shot may fell its target. */
  function aims() {
    const aiming = chasers.rows.filter(({ id }) => senses.get(id).target);
    return new Map(
      aiming.map(({ id, body }) => {
        const target = bodies.get(senses.get(id).target);
        return [
          id,
          {
            isDown: ['down', 'dead'].includes(target.stance),
            isHidden: !seesBody(room.state, body, target),
            target,
          },
        ];
      }),
    );
  }

  play(cast, spec.deeds, () => {
    const before = aims();
    for (const event of room.step()) {
      const chaser = chasers.get(event.type === 'modeChanged' ? event.id : event.by);
      if (!chaser) continue;
      const { id, mode, body } = chaser;
      const breach = (rule, detail = '') => note(rule, `tick ${event.tick}, chaser ${id} ${detail}`);
      if (event.type === 'modeChanged') {
        note('transition', nameOf(event));
        changes.push(event);
        const recent = changes.filter((other) => other.id === id && other.tick > event.tick - 60);
        // With no time to react or to search in, every noise is rightly a whole round of modes.
        const isHasty = chaser.reactionSeconds + chaser.searchSeconds < 1;
        if (!isHasty && recent.length === MAX_CHANGES_A_SECOND + 1)
          breach('dithers', [...new Set(recent.map(({ reason }) => reason))].join(', '));
      }
      const victim =
        event.type === 'hit' && event.cause in room.state.tuning.weapons && bodies.get(event.target);
      if (victim && victim.kind === 'person' && victim.party === body.party)
        breach('hitsFriend', `hit ${victim.id} with ${event.cause}`);
      if (event.type !== 'shot') continue;
      note('shot', '');
      const aim = before.get(id);
      if (mode !== 'chase') breach('shootsOutsideChase', mode);
      if (aim?.target.id !== senses.get(id).target) continue;
      if (aim.isDown) breach('shootsTheFallen');
      if (aim.isHidden) breach('shootsBlind');
    }
    if (room.tick % 60 === 0) for (const field of brokenFields(room)) note('broken', field);
  });
}

const notes = {};
const noted = (kind) => notes[kind] ?? [];

const unreached = () => DECLARED.filter((name) => !noted('transition').includes(name));

beforeAll(() => {
  const watchAs = (name, spec) =>
    watch(spec, (kind, detail) =>
      (notes[kind] ??= []).push(kind === 'transition' ? detail : `${name}, ${detail}`),
    );
  fc.sample(scene, runs(30, 1)).forEach((spec, i) => watchAs(`scene ${i}`, spec));
  // Some transitions are rare, so these go on until each has been seen.
  for (let seed = 0; seed < 1000 && (seed < 20 || unreached().length > 0); seed++)
    watchAs(`slow scene ${seed}`, fc.sample(slowScene, { seed, numRuns: 1, unbiased: true })[0]);
}, Infinity);

test('random scenes see only declared transitions, and reach every one', () => {
  expect([...new Set(noted('transition'))].sort()).toEqual(DECLARED.toSorted());
});

test('in random scenes no number is NaN, and no id outlives its body', () => {
  expect(noted('broken')).toEqual([]);
});

test('in random scenes chasers shoot, but only in a chase, and so never while they flee', () => {
  expect(noted('shot').length).toBeGreaterThan(100);
  expect(noted('shootsOutsideChase')).toEqual([]);
});

test.each([
  ['hits one of its own side', 'hitsFriend'],
  [`changes mode more than ${MAX_CHANGES_A_SECOND} times in a second`, 'dithers'],
  ['shoots at a target that is down', 'shootsTheFallen'],
  ['shoots at a target that is out of sight', 'shootsBlind'],
])('in random scenes no chaser %s', (_, rule) => {
  expect(noted(rule)).toEqual([]);
});

test(`in random scenes no chaser changes mode more than ${MAX_CHANGES_A_SECOND} times in a second`, () => {
  expect(noted('dithers')).toEqual([]);
});

test('a random scene restored into a fresh room has the same future', () => {
  fc.assert(
    fc.property(scene, fc.integer({ min: 1, max: 8 }), (spec, cut) => {
      const cast = setStage(spec);
      play(cast, spec.deeds.slice(0, cut));
      const copy = { room: emptyRoom(spec), players: [...cast.players], chasers: [...cast.chasers] };
      copy.room.restore(cast.room.snapshot());
      const [future, copied] = [cast, copy].map((each) => {
        const events = [];
        play(each, spec.deeds.slice(cut), () => events.push(...each.room.step()));
        return events;
      });
      expect(cast.room.diff(copy.room.snapshot())).toEqual([]);
      expect(copied).toEqual(future);
    }),
    runs(8, 1),
  );
});
