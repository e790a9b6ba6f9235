import { defineMove, MOVES, picks, scenarios, spots } from '@foi/testing/fast-check';
import fc from 'fast-check';
import { block, line, mapWith, road } from '../scene';

/** A crossroads with a house of two storeys, a locked shed, a solid block and a walled yard. */
export const map = mapWith(
  {
    roads: [road(-70, 0, 70, 0), road(0, -70, 0, 70)],
    buildings: [
      block(8, 8, 26, 20, {
        floors: 2,
        height: 6,
        doors: [{ at: [12, 8] }, { at: [17, 17] }, { at: [22, 20] }],
        walls: [{ points: line(17, 8, 17, 20), floor: 0 }],
        windows: [{ at: [8, 14] }, { at: [22, 8] }],
      }),
      block(-20, 8, -8, 18, { doors: [{ at: [-14, 8], locked: true }], windows: [{ at: [-8, 13] }] }),
      block(-24, -22, -8, -8),
    ],
    walls: [{ points: line(10, -10, 22, -10, 22, -22, 10, -22, 10, -10), height: 1.2 }],
  },
  80,
);

export const optionsFor = (factions = {}) => ({
  tuning: { factions, cleanUp: { corpseSeconds: 4, wreckSeconds: 4, patienceSeconds: 2 } },
  limits: { people: 24, cars: 10, police: 0 },
});

const scenesOf = (options) =>
  scenarios({ map: { file: 'crossroads' }, loadMap: () => map, ...optionsFor(), ...options });

const { addPlayer, addChaser, addPassenger, carjack, press, respawn, shoot, damage, walk } = MOVES;

const busy = {
  opening: [addPlayer, addPlayer, ...Array(4).fill(addChaser), addPassenger, addPassenger],
  moves: [...Object.values(MOVES), carjack, carjack, press, press, press, respawn, damage],
  maxMoves: 40,
};
const feud = { gang: ['players', 'guards'], guards: ['players', 'gang'] };

export const scene = fc.oneof(
  { weight: 4, arbitrary: scenesOf(busy) },
  scenesOf({ ...busy, ...optionsFor(feud) }),
);

const dozy = fc.record({
  sightRange: fc.constantFrom(0, 40),
  reactionSeconds: fc.constantFrom(0, 3),
  searchSeconds: fc.constantFrom(0, 4),
  memorySeconds: fc.constant(0.5),
  topSpeed: fc.constant(1.5),
  returnsHome: fc.boolean(),
  getsOut: fc.constant(false),
});

const addDozyCrew = defineMove(
  { at: spots, profile: dozy, hasMate: fc.boolean() },
  (stage, { at, profile, hasMate }) => {
    const id = stage.apply({ type: 'addChaser', at: stage.place(at), car: 'sedan', profile });
    if (id && hasMate) stage.apply({ type: 'addChaser', car: stage.room.state.bodies.get(id).car, profile });
  },
);

const swapPlayer = defineMove({ at: spots }, (stage, { at }) => {
  for (const { id } of stage.people('player')) stage.apply({ type: 'remove', id });
  stage.apply({ type: 'addPlayer', at: stage.place(at) });
});

/** Each mode that anybody is in is as likely as the next, however few are in it. */
const killInMode = defineMove({ which: picks }, (stage, { which }) => {
  const alive = stage.room.scene.chasers.rows.filter(({ mode }) => mode !== 'dead');
  const id = stage.pick([...new Map(alive.map(({ mode, id }) => [mode, id])).values()], which);
  if (id) stage.apply({ type: 'setStatus', id, status: { health: 0 } });
});

/** Slow crews, whom a thief or a death can catch in any mode. */
export const slowScene = scenesOf({
  area: { minX: -12, minZ: -12, maxX: 12, maxZ: 12 },
  opening: [swapPlayer, ...Array(5).fill(addDozyCrew)],
  moves: [carjack, carjack, carjack, shoot, shoot, damage, killInMode, killInMode, walk, walk, swapPlayer],
  maxMoves: 14,
  maxWaitSeconds: 5,
});
