import { createRoom, FoiError } from '@foi/ai';
import fc from 'fast-check';
import { block, line, mapWith, road } from '../scene';
import { between, point, profile } from './random';

/** A crossroads with a house of two storeys, a locked shed, a solid block and a walled yard. */
const map = mapWith(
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

const pick = fc.noBias(fc.nat(999));
const rarely = fc.constantFrom(false, false, false, false, true);
const spawn = {
  at: point(28),
  heading: between(-3, 3),
  car: fc.constantFrom(undefined, 'sedan'),
  hosted: rarely,
};
const chaser = fc.record({ ...spawn, profile, crew: fc.nat(2) });
const player = fc.record({ ...spawn, weapon: fc.constantFrom('none', 'pistol', 'rifle', 'taser') });
const controls = fc.record({
  moveX: between(-1, 1),
  moveZ: between(-1, 1),
  throttle: fc.constantFrom(0, 0, 1, 0.4, -1),
  steer: between(-1, 1),
  aim: between(-3, 3),
  sprint: fc.boolean(),
  fire: rarely,
  crouch: rarely,
  surrender: rarely,
  interact: rarely,
});

const any = (list, index) => list[index % list.length] ?? 0;

function addCrew({ room, chasers }, { crew, ...options }) {
  const id = room.addChaser(options);
  chasers.push(id);
  const { car } = room.state.bodies.get(id);
  for (let i = 0; car && i < crew; i++) chasers.push(room.addChaser({ car, profile: options.profile }));
}

/** A player turns up at the door of a car that has a chaser at its wheel, and presses to take it. */
function carjack({ room, chasers, players }, { who, whom }) {
  const cars = room.state.cars.rows.filter(({ seats }) => chasers.includes(seats.get(0)));
  const car = any(cars, whom).body;
  if (!car) return;
  const thief = any(players, who);
  room.respawn(thief, { at: { x: car.x + 1.7 * car.dirZ, z: car.z - 1.7 * car.dirX } });
  room.setInput(thief, { interact: true, car: car.id, seat: 0, moveX: 0, moveZ: 0, surrender: false });
}

/** What a host might do: to a player `p`, a chaser `c` or a car `v`. */
const DEEDS = {
  carjack,
  press: ({ room, p }, { controls }) => room.setInput(p, controls),
  walk: ({ room, p }, { at, flag }) =>
    room.walkTo(p, { ...at, y: flag ? 3 : 0 }, { sprint: true, doors: 'force' }),
  pose: ({ room, p, c }, { at, flag, controls }) =>
    room.setPose(flag ? c : p, {
      ...at,
      heading: controls.aim,
      vx: 5 * controls.moveX,
      vz: 5 * controls.moveZ,
    }),
  throw: ({ room, p }, { whom }) =>
    room.setInput(p, { throw: any(['smoke', 'flashbang', 'firebomb', 'tear-gas'], whom) }),
  bang: ({ room, p }) => room.reportShot(p, { weapon: 'pistol' }),
  wound: ({ room, p, c }, { flag }) => room.damage(c, 20, { by: p, downSeconds: flag ? 2 : 0 }),
  kill: ({ room, c }) => room.setStatus(c, { health: 0 }),
  slay: ({ room, p }) => room.setStatus(p, { health: 0 }),
  revive: ({ room, c }) => room.setStatus(c, { health: 100 }),
  floor: ({ room, p }, { flag }) => room.setStatus(p, { down: flag }),
  respawn: ({ room, p, c }, { at, flag }) => room.respawn(flag ? c : p, { at }),
  batter: ({ room, v }, { who }) => room.setStatus(v, { health: any([0, 10, 20], who) }),
  seat: ({ room, p, c, v }, { flag }) => room.setSeat(flag ? p : c, v),
  remove: ({ room, p, c, v }, { whom }) => room.remove(any([p, c, v], whom)),
  door: ({ room }, { who, whom }) => room.setDoor(who % 4, any(['open', 'closed', 'locked'], whom)),
  leave: ({ room, players, p }, { at }) => {
    players.splice(players.indexOf(p), 1, room.addPlayer({ at }));
    room.remove(p);
  },
  post: ({ room, c }, { at }) =>
    Object.assign(room.scene.chasers.get(c) ?? {}, { posted: true, homeX: at.x, homeZ: at.z }),
  send: ({ room, c }, { at }) => room.walkTo(c, at),
  addCar: ({ room }, { at }) => room.addCar({ at }),
  addBystander: ({ room }, { at }) => room.addPerson({ at }),
  addPlayer: ({ room, players }, { player }) => players.push(room.addPlayer(player)),
  addChaser: (cast, { chaser }) => addCrew(cast, chaser),
};

const deed = (kinds, ticks) =>
  fc.record({
    kind: fc.noBias(fc.constantFrom(...kinds)),
    ticks: fc.constantFrom(...ticks),
    who: pick,
    whom: pick,
    flag: rarely,
    at: point(28),
    controls,
    player,
    chaser,
  });

const ALL_KINDS = [...Object.keys(DEEDS), 'carjack', 'carjack', 'press', 'press', 'respawn'];

export const scene = fc.record({
  seed: fc.nat(),
  feud: rarely,
  players: fc.array(player, { minLength: 1, maxLength: 2 }),
  chasers: fc.array(chaser, { minLength: 2, maxLength: 5 }),
  deeds: fc.array(deed(ALL_KINDS, [1, 20, 60, 120, 180]), { minLength: 10, maxLength: 24, size: 'max' }),
});

const dozy = fc.record({
  sightRange: fc.constantFrom(0, 40),
  reactionSeconds: fc.constantFrom(0, 3),
  searchSeconds: fc.constantFrom(0, 4),
  memorySeconds: fc.constant(0.5),
  topSpeed: fc.constant(1.5),
  returnsHome: fc.boolean(),
  getsOut: fc.constant(false),
});

/** Slow crews, whom a thief or a death can catch in any mode. */
export const slowScene = fc.record({
  seed: fc.nat(),
  players: fc.constant([{ at: { x: 0, z: 0 } }]),
  chasers: fc.array(fc.record({ at: point(12), car: fc.constant('sedan'), profile: dozy, crew: fc.nat(1) }), {
    minLength: 4,
    maxLength: 5,
  }),
  deeds: fc.array(
    deed(['carjack', 'carjack', 'bang', 'bang', 'wound', 'kill', 'slay', 'leave'], [20, 150, 300]),
    {
      minLength: 6,
      maxLength: 8,
    },
  ),
});

/** A random deed may be one that the room refuses, such as a spawn in a wall. */
function attempt(action) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof FoiError)) throw error;
  }
}

export function emptyRoom({ seed, feud }) {
  const factions = feud ? { gang: ['players', 'guards'], guards: ['players', 'gang'] } : {};
  const tuning = { factions, cleanUp: { corpseSeconds: 4, wreckSeconds: 4, patienceSeconds: 2 } };
  return createRoom({ map, seed, tuning, limits: { people: 24, cars: 10, police: 0 } });
}

/** The room as a scene starts, with the ids of its players and chasers. */
export function setStage(spec) {
  const cast = { room: emptyRoom(spec), players: [], chasers: [] };
  for (const player of spec.players) attempt(() => DEEDS.addPlayer(cast, { player }));
  for (const chaser of spec.chasers) attempt(() => addCrew(cast, chaser));
  return cast;
}

/** Does each deed, and then calls `step` for each of its ticks. */
export function play(cast, deeds, step = () => cast.room.step()) {
  for (const deed of deeds) {
    const [p, c, v] = [
      any(cast.players, deed.who),
      any(cast.chasers, deed.whom),
      any(cast.room.state.cars.ids, deed.whom),
    ];
    attempt(() => DEEDS[deed.kind]({ ...cast, p, c, v }, deed));
    for (let tick = 0; tick < deed.ticks; tick++) step();
  }
}
