import { BOTS, MAX_STARS, type Command } from '@foi/ai';
import { distance, THROWABLES, WEAPONS, type Body } from '@foi/sim';
import fc from 'fast-check';
import type { Stage } from './stage';
import { between, flag, heading, inputs, oneOf, profiles, rarely, someOf } from './values';

/** Something that a host or a player might do. It chooses whom to do it to as the room then stands. */
export type Move = fc.Arbitrary<(stage: Stage) => void>;

/** A move from its random fields, and what it does with them. */
export function defineMove<Values>(
  fields: { [Key in keyof Values]: fc.Arbitrary<Values[Key]> },
  act: (stage: Stage, values: Values) => void,
): Move {
  return fc.record(fields).map((values) => (stage: Stage) => act(stage, values as Values));
}

/** For `stage.pick`. No number is simpler than another, so they do not shrink. */
export const picks = fc.noShrink(fc.noBias(fc.integer()));

/** A move on one of a list, which does nothing while the list is empty. */
function moveOn<Thing, Values>(
  among: (stage: Stage) => readonly Thing[],
  fields: { [Key in keyof Values]: fc.Arbitrary<Values[Key]> },
  commandFor: (thing: Thing, values: Values, stage: Stage) => Command | undefined,
): Move {
  return defineMove({ which: picks, values: fc.record(fields) }, (stage, { which, values }) => {
    const thing = stage.pick(among(stage), which);
    const command = thing === undefined ? undefined : commandFor(thing, values as Values, stage);
    if (command) stage.apply(command);
  });
}

const bodies = ({ room }: Stage): readonly Body[] => room.state.bodies.rows;
const people = (stage: Stage): Body[] => stage.people();
const players = (stage: Stage): Body[] => stage.people('player');
const cars = (stage: Stage): Body[] => bodies(stage).filter(({ kind }) => kind === 'car');
const police = ({ room }: Stage): Body[] => room.scene.members.rows.map(({ body }) => body);
const gates = (kind: string) => (stage: Stage) =>
  stage.room.map.geometry.gates.filter((gate) => gate.kind === kind);

/** Those whose controls no brain presses. */
const controlled = (stage: Stage): Body[] => [
  ...stage.people('player', 'civilian').filter(({ id }) => !stage.room.scene.npcs.get(id)),
  ...cars(stage).filter(({ id, reserved }) => !reserved && !stage.room.state.cars.get(id)?.seats.get(0)),
];

/** Shares of the scenario's area, for `stage.place`. */
export const spots = fc.record({ x: between(-1, 1), z: between(-1, 1) });

const model = oneOf('sedan', 'compact', 'sports', 'van', 'truck');
const weapon = oneOf(...WEAPONS);
const yes = fc.constant(true);
const upstairs = someOf({ y: oneOf(3) }, 5);
const spawn = { at: spots, up: upstairs, facing: someOf({ heading }), extra: someOf({ hosted: yes }, 6) };
const ride = someOf({ car: model });

function adding<Values>(
  fields: { [Key in keyof Values]: fc.Arbitrary<Values[Key]> },
  commandFor: (values: Values, stage: Stage) => object | undefined,
): Move {
  return defineMove({ ...spawn, values: fc.record(fields) }, (stage, { at, up, facing, extra, values }) => {
    const command = commandFor(values as Values, stage);
    if (command)
      stage.apply({ ...command, at: { ...stage.place(at), ...up }, ...facing, ...extra } as Command);
  });
}

/** A player turns up at the door of a car that somebody else drives, and presses to take it. */
const carjack = defineMove({ who: picks, whose: picks }, (stage, { who, whose }) => {
  const { state } = stage.room;
  const id = stage.pick(players(stage), who)?.id;
  const driven = state.cars.rows.filter(({ seats }) => seats.get(0) !== 0 && seats.get(0) !== id);
  const car = stage.pick(driven, whose)?.body;
  if (!id || !car) return;
  const [x, z] = [car.x + 1.7 * car.dirZ, car.z - 1.7 * car.dirX].map(
    (metres) => Math.round(100 * metres) / 100,
  );
  stage.apply({ type: 'respawn', id, at: { x, z } });
  const controls = { interact: true, car: car.id, seat: 0, moveX: 0, moveZ: 0, surrender: false };
  stage.apply({ type: 'setInput', id, controls });
});

const nearestTo = (body: Body, others: Body[]): Body | undefined =>
  others.filter((other) => other !== body).sort((a, b) => distance(a, body) - distance(b, body))[0];

/** The stock moves. */
export const MOVES = Object.freeze({
  press: moveOn(controlled, { controls: inputs() }, ({ id }, { controls }) => ({
    type: 'setInput',
    id,
    controls,
  })),
  walk: moveOn(
    (stage) => stage.people('player', 'civilian', 'chaser'),
    { to: spots, up: upstairs, how: someOf({ sprint: yes, doors: oneOf('force') }) },
    ({ id }, { to, up, how }, stage) => ({ type: 'walkTo', id, to: { ...stage.place(to), ...up }, ...how }),
  ),
  pose: moveOn(
    (stage) => bodies(stage).filter(({ hosted }) => hosted),
    { at: spots, heading, speed: someOf({ vx: between(-5, 5), vz: between(-5, 5) }) },
    ({ id }, { at, heading, speed }, stage) => ({
      type: 'setPose',
      id,
      pose: { ...stage.place(at), heading, ...speed },
    }),
  ),
  setHosted: moveOn(bodies, {}, ({ id, hosted }) => ({ type: 'setHosted', id, hosted: !hosted })),
  surrender: moveOn(players, {}, ({ id, surrender }) => ({
    type: 'setInput',
    id,
    controls: { surrender: !surrender },
  })),
  throw: moveOn(players, { item: oneOf(...THROWABLES) }, ({ id }, { item }) => ({
    type: 'setInput',
    id,
    controls: { throw: item },
  })),
  shoot: moveOn(players, { isAimed: flag }, (body, { isAimed }, stage) => {
    const mark = isAimed ? nearestTo(body, people(stage)) : undefined;
    const to = mark && { x: Math.round(mark.x), y: Math.round(mark.y) + 1, z: Math.round(mark.z) };
    return { type: 'reportShot', id: body.id, weapon: 'pistol', to };
  }),
  carjack,
  seat: moveOn(people, { which: picks, isOut: rarely }, ({ id }, { which, isOut }, stage) => ({
    type: 'setSeat',
    id,
    car: isOut ? 0 : (stage.pick(cars(stage), which)?.id ?? 0),
  })),
  damage: moveOn(
    bodies,
    { amount: oneOf(20, 1, 60, 110), who: picks, how: someOf({ downSeconds: oneOf(2) }, 5) },
    ({ id }, { amount, who, how }, stage) => ({
      type: 'damage',
      id,
      amount,
      by: stage.pick(players(stage), who)?.id,
      ...how,
    }),
  ),
  kill: moveOn(people, {}, ({ id }) => ({ type: 'setStatus', id, status: { health: 0 } })),
  setHealth: moveOn(bodies, { health: oneOf(100, 100, 20, 10, 0) }, ({ id }, status) => ({
    type: 'setStatus',
    id,
    status: { ...status },
  })),
  floor: moveOn(people, { down: flag }, ({ id }, { down }) => ({ type: 'setStatus', id, status: { down } })),
  respawn: moveOn(people, { at: fc.option(spots, { freq: 3 }) }, ({ id }, { at }, stage) => ({
    type: 'respawn',
    id,
    at: at ? stage.place(at) : undefined,
  })),
  remove: moveOn(bodies, {}, ({ id }) => ({ type: 'remove', id })),
  crash: moveOn(cars, { speed: oneOf(6, 25), who: picks }, ({ id }, { speed, who }, stage) => {
    const other = stage.pick(bodies(stage), who)?.id;
    return { type: 'reportCrash', id, other: other === id ? 0 : other, speed };
  }),
  burstTyre: moveOn(cars, { tyre: fc.nat(3) }, ({ id }, { tyre }) => ({ type: 'burstTyre', id, tyre })),
  layStrip: defineMove({ at: spots, x: between(-4, 4) }, (stage, { at, x }) => {
    const from = stage.place(at);
    stage.apply({ type: 'layStrip', from, to: { x: from.x + x, z: from.z + 5 } });
  }),
  removeStrip: moveOn(
    ({ room }) => room.view().strips,
    {},
    ({ id }) => ({ type: 'removeStrip', strip: id }),
  ),
  door: moveOn(gates('door'), { state: oneOf('open', 'closed', 'locked', 'broken') }, (gate, { state }) => ({
    type: 'setDoor',
    door: gate.index,
    state,
  })),
  wall: moveOn(gates('wall'), { intact: flag }, (gate, { intact }) => ({
    type: 'setWall',
    wall: gate.index,
    intact,
  })),

  addPlayer: adding({ ride, gear: someOf({ weapon }) }, ({ ride, gear }) => ({
    type: 'addPlayer',
    ...ride,
    ...gear,
  })),
  addBot: adding({ ride, bot: oneOf(...BOTS), gear: someOf({ weapon }) }, ({ ride, bot, gear }) => ({
    type: 'addPlayer',
    bot,
    ...ride,
    ...gear,
  })),
  addChaser: adding({ ride, profile: profiles() }, ({ ride, profile }) => ({
    type: 'addChaser',
    profile,
    ...ride,
  })),
  addPassenger: moveOn(
    (stage) => stage.people('chaser').filter(({ car }) => car !== 0),
    { profile: profiles() },
    ({ car }, { profile }) => ({ type: 'addChaser', car, profile }),
  ),
  addNpc: adding({ which: picks, gear: someOf({ weapon }) }, ({ which, gear }, stage) => {
    const brain = stage.pick(stage.room.scene.brains, which)?.name;
    return brain === undefined ? undefined : { type: 'addNpc', brain, ...gear };
  }),
  addPerson: adding(
    { gear: someOf({ weapon, party: oneOf(0, 1) }), kit: someOf({ shield: yes, ram: yes }, 6) },
    ({ gear, kit }) => ({ type: 'addPerson', ...gear, ...kit }),
  ),
  addCar: adding({ model, kit: someOf({ sonic: yes }, 6) }, ({ model, kit }) => ({
    type: 'addCar',
    model,
    ...kit,
  })),

  setStars: moveOn(players, { stars: fc.noBias(fc.nat(MAX_STARS)) }, ({ id }, { stars }) => ({
    type: 'setStars',
    player: id,
    stars,
  })),
  reportCrime: moveOn(players, { crime: oneOf('assault', 'shooting', 'killing') }, ({ id }, { crime }) => ({
    type: 'reportCrime',
    player: id,
    crime,
  })),
  dispatch: moveOn(
    players,
    { unit: oneOf('cruiser', 'cruiser', 'k9', 'negotiator', 'swat'), at: fc.option(spots, { freq: 2 }) },
    ({ id }, { unit, at }, stage) => ({ type: 'dispatch', unit, target: at ? stage.place(at) : id }),
  ),
  recall: moveOn(police, {}, ({ id }) => ({ type: 'recall', id })),
  assignCopCar: moveOn(
    ({ room }) => room.scene.cruisers.rows,
    { who: fc.option(picks, { freq: 3 }) },
    ({ id }, { who }, stage) => ({
      type: 'assignCopCar',
      car: id,
      player: who === null ? 0 : (stage.pick(players(stage), who)?.id ?? 0),
    }),
  ),
}) satisfies Record<string, Move>;
