import { clearanceAt, createWorld, FoiError, stepWorld, THROWABLES, WEAPONS } from '@foi/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { insideBlock } from '../src/collision/floors';
import { house } from './arena';
import { hundredths } from './interiors/scenes';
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
const doors = map.geometry.gates.filter(({ kind }) => kind === 'door').map(({ index }) => index);
const walls = map.geometry.gates.filter(({ kind }) => kind === 'wall').map(({ index }) => index);

const oneOf = (...values) => fc.constantFrom(...values);
const rarely = oneOf(false, false, false, false, false, true);
const [stick, heading, pick] = [hundredths(-1, 1), hundredths(-3.14, 3.14), fc.nat(99)];
const at = fc.record({ x: hundredths(-15, 15), y: oneOf(0, 0, 0, 3), z: hundredths(-10, 22) });
const weapon = oneOf(...WEAPONS);
const command = (type, fields) => fc.record({ type: fc.constant(type), ...fields });

const addPerson = command('addPerson', {
  at,
  heading,
  weapon,
  shield: rarely,
  ram: rarely,
  hosted: rarely,
  party: fc.nat(1),
});
const addCar = command('addCar', {
  at,
  heading,
  model: oneOf('compact', 'sedan', 'sports', 'van', 'truck'),
  sonic: rarely,
  hosted: rarely,
});
const controls = fc.record({
  moveX: stick,
  moveZ: stick,
  sprint: fc.boolean(),
  crouch: rarely,
  aim: fc.option(heading),
  pitch: hundredths(-0.6, 0.6),
  fire: rarely,
  throw: oneOf(...THROWABLES, ...Array(12).fill(null)),
  interact: fc.boolean(),
  throttle: oneOf(1, 1, -1, 0),
  steer: stick,
  handbrake: rarely,
  seat: fc.option(fc.nat(3), { freq: 2 }),
});
const action = fc.oneof(
  { weight: 16, arbitrary: command('setInput', { id: pick, controls }) },
  { weight: 2, arbitrary: command('setSeat', { id: pick, car: pick }) },
  command('setDoor', { door: oneOf(...doors), state: oneOf('open', 'closed', 'locked', 'broken') }),
  command('setWall', { wall: oneOf('pen', ...walls), intact: fc.boolean() }),
  command('setPose', {
    id: pick,
    pose: fc.record({ x: hundredths(-15, 15), z: hundredths(-10, 22), heading }),
  }),
  fc.oneof(
    command('damage', { id: pick, amount: fc.nat(110) }),
    command('setStatus', { id: pick, status: fc.record({ health: fc.nat(100), down: rarely }) }),
  ),
  fc.oneof(command('respawn', { id: pick }), command('remove', { id: pick }), addPerson, addCar),
);
const listOf = (arbitrary, length) => fc.array(arbitrary, { minLength: length, maxLength: length });
const turns = fc.array(listOf(action, 8), { maxLength: 80, size: 'max' });

/** Turns picks into the ids of bodies that exist. A command may be refused, if that changes nothing. */
function attempt(world, given) {
  const idIn = ({ rows }, pick) => rows[pick % rows.length]?.id ?? 0;
  const { bodies, people, cars, hosted } = world.state;
  const command = { ...given };
  if ('id' in given) command.id = idIn({ setSeat: people, setPose: hosted }[given.type] ?? bodies, given.id);
  if ('car' in given) command.car = given.car < 20 ? 0 : idIn(cars, given.car);
  const before = world.hash();
  try {
    world.apply(command);
  } catch (error) {
    if (!(error instanceof FoiError)) throw error;
    expect(world.hash()).toBe(before);
  }
}

function faultOf({ cars, people }, space, body) {
  const { x, y, z } = body;
  if (!Number.isFinite(x + y + z + body.vx + body.vy + body.vz + body.heading + body.health))
    return 'has a NaN';
  const car = cars.get(body.id);
  const seats = car?.seats.toJSON() ?? [];
  if (seats.some((id, seat) => id && (people.get(id)?.seat !== seat || people.get(id).body.car !== car.id)))
    return 'has a seat held by somebody who is elsewhere';
  if (body.car && cars.get(body.car).seats.get(people.get(body.id).seat) !== body.id) return 'shares a seat';
  if (body.car || body.hosted) return undefined;
  if (y < 0 || insideBlock(space, x, y + 0.4, z)) return 'is in a solid';
  const radius = car?.halfWidth ?? body.reach;
  const gap = clearanceAt(space, body, { radius, height: car?.height ?? 1.8 });
  return gap < (body.airborne ? 0.01 : radius - 0.05) ? `is ${gap} m from a wall` : undefined;
}

/** The sides of a slope ease a body off over some ticks, so they are left out. */
function withoutSkirts(space) {
  const { walls } = map.geometry;
  return {
    ...space,
    wallBits: space.wallBits.map((bits, wall) => (walls[wall].kind === 'skirt' ? 0 : bits)),
  };
}

function play(world, actions, checks) {
  for (const each of actions) attempt(world, each);
  const events = [];
  for (let tick = 0; tick < 12; tick++) {
    events.push(...stepWorld(world));
    const space = withoutSkirts(world.state.space);
    for (const body of checks ? world.state.bodies.rows : []) {
      const fault = faultOf(world.state, space, body);
      if (fault) throw new Error(`${fault} in tick ${world.tick}: ${JSON.stringify(body)}`);
    }
  }
  return [world.hash(), events];
}

/** Chance alone seldom brings a thief to the door of a driver who sits still. */
function beginCarjacking(world) {
  const car = world.addCar({ at: { x: 0, z: -8 }, heading: Math.PI / 2 });
  const [driver, thief] = [0, 1].map((party) => world.addPerson({ at: { x: party, z: -9.6 }, party }));
  world.apply({ type: 'setSeat', id: driver, car, seat: 0 });
  world.setInput(thief, { interact: true, car, seat: 0 });
}

test(
  'random controls in a crowd leave nobody in a wall, no seat held twice, no NaN and no restore that drifts',
  () => {
    const seen = new Set();
    const options = { map, limits: { people: 24, cars: 8 }, tuning: { fire: { fuseSeconds: 3 } } };
    // It is never made afresh, so whatever it keeps outside its buffer is left over from other scenes.
    const other = createWorld(options);
    const property = fc.property(listOf(addPerson, 24), listOf(addCar, 14), turns, (people, cars, script) => {
      const world = createWorld(options);
      beginCarjacking(world);
      for (const each of [...people, ...cars]) attempt(world, each);
      for (const actions of script) {
        other.restore(world.snapshot());
        const [hash, events] = play(world, actions, true);
        expect(play(other, actions, false)).toEqual([hash, events]);
        for (const { type } of events) seen.add(type);
      }
      const view = world.view();
      expect(JSON.parse(JSON.stringify(view))).toEqual(view);
    });
    // Shrinking a scene of this size takes minutes, and the fault names its body and tick.
    fc.assert(property, { endOnFailure: true, ...(runs ? { numRuns: runs } : { seed: 1, numRuns: 20 }) });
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
  runs ? 3_600_000 : 30_000,
);
