import { runScenario } from '@foi/replay';
import { distance } from '@foi/sim';
import { INVARIANTS, watchInvariants } from '@foi/testing';
import { defineMove, MOVES, picks, scenarios } from '@foi/testing/fast-check';
import fc from 'fast-check';
import { city, ladderOf } from './beat';

/** `FOI_RUNS=20` makes each property that many times as thorough, on new seeds. */
export const runs = (numRuns) =>
  process.env.FOI_RUNS
    ? { numRuns: numRuns * Number(process.env.FOI_RUNS), endOnFailure: true }
    : { numRuns, seed: 1, endOnFailure: true };

const ladder = ladderOf((stars) => ({ units: { cruiser: Math.min(stars, 4) }, search: stars > 1 }));

const KINDS = [
  { car: 'sedan', bot: 'flee' },
  { bot: 'flee' },
  {},
  { car: 'sedan' },
  { hosted: true },
  { hosted: true, car: 'sedan' },
];

/** A wanted player of any kind, anywhere in the city, and perhaps in another's car. */
const join = defineMove(
  {
    kind: fc.constantFrom(...KINDS),
    stars: fc.integer({ min: 1, max: 6 }),
    mate: fc.option(picks, { freq: 2 }),
  },
  (stage, { kind, stars, mate }) => {
    const car = mate !== null && !kind.car && stage.pick(stage.people('player'), mate)?.car;
    const player = stage.apply({ type: 'addPlayer', ...kind, weapon: 'pistol' });
    if (car) stage.apply({ type: 'setSeat', id: player, car });
    stage.apply({ type: 'setStars', player, stars });
  },
);

/** A move by a player, given the first officer near them, if there is one. */
const byPlayer = (commandFor) =>
  defineMove({ who: picks }, (stage, { who }) => {
    const player = stage.pick(stage.people('player'), who);
    const officer = player && stage.people('officer').find((body) => distance(body, player) < 40);
    const command = player && commandFor(player, officer);
    if (command) stage.apply(command);
  });

const seat = defineMove({ who: picks, which: fc.option(picks, { freq: 2 }) }, (stage, { who, which }) => {
  const id = stage.pick(stage.people('player'), who)?.id;
  const car = which === null ? 0 : stage.pick(stage.room.state.cars.rows, which)?.id;
  if (id) stage.apply({ type: 'setSeat', id, car: car ?? 0 });
});

const moves = [
  join,
  seat,
  byPlayer(({ id }, at) => at && { type: 'reportShot', id, to: { x: at.x, y: at.y + 1, z: at.z } }),
  byPlayer(({ id }, officer) => officer && { type: 'damage', id: officer.id, amount: 60, by: id }),
  byPlayer(({ id, stance }) => stance === 'dead' && { type: 'respawn', id }),
  byPlayer(({ id, car, x, z }) => ({ type: 'setPose', id: car || id, pose: { x: x + 9, z, heading: 0 } })),
  ...['setStars', 'reportCrime', 'surrender', 'kill', 'remove', 'recall', 'assignCopCar', 'dispatch'].map(
    (name) => MOVES[name],
  ),
];

const loadMap = () => city;

/** Up to eight players of every kind at the start, and a host who does something to them about twice a second. */
export const mayhem = ({
  cap = fc.integer({ min: 3, max: 48 }),
  count = fc.integer({ min: 1, max: 8 }),
  maxMoves = 160,
} = {}) =>
  fc.noBias(fc.tuple(cap, count, fc.boolean())).chain(([police, players, passThrough]) =>
    scenarios({
      map: { file: 'city' },
      loadMap,
      limits: { police },
      tuning: { police: { ladder, passThrough } },
      area: city.data.bounds,
      opening: Array(players).fill(join),
      moves,
      maxMoves,
      maxWaitSeconds: 1.3,
    }),
  );

/** The city has somewhere hidden for every unit, so the spawn rule holds with no exception. */
const startsHidden = {
  name: 'startsHidden',
  check: (_, events) =>
    events.some(({ entry }) => entry === 'edge') ? 'a unit started at the edge' : undefined,
};

/** Runs a scenario, and goes on holding the invariants in the room that it returns. */
export const play = (scenario, invariants = [...INVARIANTS, startsHidden]) =>
  runScenario(scenario, { loadMap, onStart: (room) => watchInvariants(room, invariants) }).room;
