import { createRoom } from '@foi/ai';
import { runScenario } from '@foi/replay';
import { INVARIANTS, sameFutureIn, watchInvariants } from '@foi/testing';
import { defineMove, MOVES, scenarios } from '@foi/testing/fast-check';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { house } from './arena';
import { block, line, mapWith } from './scene';

// Set FOI_FUZZ to a number of runs for a long search from a fresh seed.
const runs = Number(process.env.FOI_FUZZ ?? 0);

const map = mapWith(
  {
    buildings: [
      house(
        {},
        {
          floors: 2,
          height: 6,
          stairs: [{ from: [-4, 20], to: [1, 20] }],
          walls: [{ points: line(-6, 16, 6, 16) }, { points: line(2, 16, 2, 22), floor: 1, breakable: true }],
          doors: [
            { at: [0, 10], width: 3 },
            { at: [6, 13], locked: true },
            { at: [3, 16] },
            { at: [-3, 16], floor: 1 },
          ],
          windows: [{ at: [-4, 10] }, { at: [-6, 13] }],
        },
      ),
      block(8.5, 8, 16, 20, { height: 2 }),
      block(-20, 8, -10, 16, { base: 3, height: 3.5 }),
    ],
    walls: [
      { points: line(-14, -8, -6, -8, -6, 0, -12, -4), breakable: true, name: 'pen' },
      { points: line(2, -6, 8, -6), height: 1 },
    ],
    ramps: [{ from: [12, -4], to: [12, 6], width: 4, height: 2 }],
  },
  24,
);
const times = (count, move) => Array(count).fill(move);

/** Chance alone seldom brings a thief to the door of a driver who sits still. */
const beginCarjacking = defineMove({}, (stage) => {
  const car = stage.apply({ type: 'addCar', at: { x: 0, z: -8 }, heading: Math.PI / 2 });
  const [driver, thief] = [0, 1].map((party) =>
    stage.apply({ type: 'addPerson', at: { x: party, z: -9.6 }, party }),
  );
  stage.apply({ type: 'setSeat', id: driver, car, seat: 0 });
  stage.apply({ type: 'setInput', id: thief, controls: { interact: true, car, seat: 0 } });
});

/** Nor somebody with a ram to a locked door. */
const beginRamming = defineMove({}, (stage) => {
  const id = stage.apply({ type: 'addPerson', at: { x: 6.8, z: 13 }, heading: -Math.PI / 2, ram: true });
  stage.apply({ type: 'setInput', id, controls: { interact: true } });
});

const { press, seat, door, wall, pose, damage, setHealth, floor, respawn, remove, addPerson, addCar } = MOVES;
const options = { limits: { people: 24, cars: 8, police: 0 }, tuning: { fire: { fuseSeconds: 3 } } };
const crowds = scenarios({
  ...options,
  map: { file: 'yard' },
  loadMap: () => map,
  area: { minX: -15, minZ: -10, maxX: 15, maxZ: 22 },
  opening: [beginCarjacking, beginRamming, ...times(24, addPerson), ...times(14, addCar)],
  moves: [
    ...times(32, press),
    ...times(4, seat),
    door,
    door,
    wall,
    wall,
    pose,
    pose,
    damage,
    setHealth,
    floor,
    respawn,
    remove,
    addPerson,
    addCar,
  ],
  maxMoves: 640,
  maxWaitSeconds: 0.05,
});

test(
  'random controls in a crowd leave nobody in a wall, no seat held twice, no NaN and no restore that drifts',
  () => {
    const seen = new Set();
    const invariants = [...INVARIANTS, sameFutureIn(createRoom({ map, ...options }))];
    const onStart = (room) => watchInvariants(room, invariants);
    const property = fc.property(crowds, (scenario) => {
      const { room, events } = runScenario(scenario, { loadMap: () => map, onStart });
      for (const { type } of events) seen.add(type);
      const view = room.view();
      expect(JSON.parse(JSON.stringify(view))).toEqual(view);
    });
    // Shrinking a scene of this size takes minutes, and the fault names its body and tick.
    fc.assert(property, { endOnFailure: true, ...(runs ? { numRuns: runs } : { seed: 1, numRuns: 15 }) });
    const wanted = [
      'boarded',
      'carjacked',
      'crash',
      'detonated',
      'died',
      'door',
      'exited',
      'rammed',
      'wrecked',
    ];
    expect(wanted.filter((type) => !seen.has(type))).toEqual([]);
  },
  runs ? 3_600_000 : undefined,
);
