import { buildingAt, PathQuery, PathResult, ScratchPoint, TICK_SECONDS } from '@foi/sim';
import { NearStops } from '../driving/stations';
import type { Atlas, Door } from './atlas';
import { CHOOSING, HIDING, roll, SURE, WALKING, type Guess, type Hunt, type Spread } from './spread';

/** Metres at which a door appeals half as much as one at hand, and beyond which it does not at all. */
const DOOR_METRES = { half: 70, most: 200 };
/** How much a way back appeals, against 1 for the way that they were going. */
const BACK_APPEAL = 0.15;
/** The most metres in one leg over open ground, and the chance of keeping still at its end. */
const LEG_METRES = 90;
const REST_CHANCE = 0.4 * SURE;
/** The share of a sprint that the slowest guess goes at. */
const SLOWEST = 0.6;
const MAX_NODES = 150;
const ROOM_TRIES = 4;
/** Metres from a road within which somebody outdoors is taken to be seen from it. */
const ROADSIDE_METRES = 20;

const from = new ScratchPoint();
const to = new ScratchPoint();
const query = Object.assign(new PathQuery(), { from, to, maxNodes: MAX_NODES });
const path = new PathResult();
const near = new NearStops();

/** Gives a guess somewhere to go: into a building, to another part of the one that it is in, or across the ground. */
export function chooseGoal({ world, search }: Hunt, atlas: Atlas, spread: Spread, guess: Guess): void {
  from.x = guess.x;
  from.y = guess.y;
  from.z = guess.z;
  const inside = buildingAt(world.map, from);
  const staysIn = roll(spread) < search.indoors * SURE;
  const door = staysIn && inside < 0 ? chooseDoor(atlas, spread) : undefined;
  guess.mode = WALKING;
  if (door) {
    guess.goalX = door.x - door.outX;
    guess.goalY = door.y;
    guess.goalZ = door.z - door.outZ;
  } else {
    const { minX, minZ, maxX, maxZ } = world.map.data.bounds;
    const reach = Math.min(LEG_METRES, (maxX - minX + maxZ - minZ) / 4);
    const dx = reach * ((2 * roll(spread)) / SURE - 1);
    const dz = reach * ((2 * roll(spread)) / SURE - 1);
    const way = dx * spread.vx + dz * spread.vz < 0 && roll(spread) > 2 * BACK_APPEAL * SURE ? -1 : 1;
    guess.goalX = Math.min(Math.max(guess.x + way * dx, minX), maxX);
    guess.goalY = 0;
    guess.goalZ = Math.min(Math.max(guess.z + way * dz, minZ), maxZ);
  }
  if (door || (staysIn && inside >= 0)) chooseRoom(atlas, spread, guess, door ? door.building : inside);
}

/** Each door takes the place of the choice so far by its share of the appeal so far. */
function chooseDoor({ doors, doorPlaces }: Atlas, spread: Spread): Door | undefined {
  const { vx, vz } = spread;
  let chosen: Door | undefined;
  let sum = 0;
  for (let i = 0; i < doors.length; i++) {
    const dx = doorPlaces[2 * i] - from.x;
    const dz = doorPlaces[2 * i + 1] - from.z;
    const square = dx * dx + dz * dz;
    if (square > DOOR_METRES.most * DOOR_METRES.most) continue;
    const far = square / (DOOR_METRES.half * DOOR_METRES.half);
    const appeal = (dx * vx + dz * vz < 0 ? BACK_APPEAL : 1) / (1 + far * far);
    sum += appeal;
    if (roll(spread) * sum < appeal * SURE) chosen = doors[i];
  }
  return chosen;
}

/** Anywhere on any floor. Failing that, the goal stays as it is. */
function chooseRoom({ map, bounds }: Atlas, spread: Spread, guess: Guess, building: number): void {
  const { minX, minZ, maxX, maxZ } = bounds[building];
  const { bottom, top } = map.geometry.buildings[building];
  const floors = map.data.buildings[building].floors ?? 1;
  for (let tries = 0; tries < ROOM_TRIES; tries++) {
    to.x = minX + ((maxX - minX) * roll(spread)) / SURE;
    to.y = bottom + ((top - bottom) * (roll(spread) % floors)) / floors;
    to.z = minZ + ((maxZ - minZ) * roll(spread)) / SURE;
    if (!map.navigation.isWalkable(to) || buildingAt(map, to) !== building) continue;
    guess.goalX = to.x;
    guess.goalY = to.y;
    guess.goalZ = to.z;
    return;
  }
}

/** Moves a guess along the way to its goal, for the ticks that it is owed. It passes no locked door. */
export function walkOn({ world, passable }: Hunt, atlas: Atlas, spread: Spread, guess: Guess): void {
  const pace = world.tuning.people.sprintSpeed * (SLOWEST + ((1 - SLOWEST) * (guess.index & 7)) / 7);
  from.x = guess.x;
  from.y = guess.y;
  from.z = guess.z;
  to.x = guess.goalX;
  to.y = guess.goalY;
  to.z = guess.goalZ;
  query.passable = passable.open;
  world.map.navigation.plan(query, path);
  const { corners, count } = path;
  let left = pace * guess.owed * TICK_SECONDS;
  for (let at = 3; at < 3 * count && left > 0; at += 3) {
    const dx = corners[at] - guess.x;
    const dy = corners[at + 1] - guess.y;
    const dz = corners[at + 2] - guess.z;
    const metres = Math.sqrt(dx * dx + dy * dy + dz * dz) + 1e-9;
    const share = Math.min(left / metres, 1);
    guess.x += share * dx;
    guess.y += share * dy;
    guess.z += share * dz;
    left -= metres;
  }
  if (count > 0 && !path.capped) {
    guess.goalX = corners[3 * count - 3];
    guess.goalY = corners[3 * count - 2];
    guess.goalZ = corners[3 * count - 1];
  }
  to.x = guess.x;
  to.y = guess.y;
  to.z = guess.z;
  const isIndoors = buildingAt(world.map, to) >= 0;
  guess.owed = left > 0 ? (left / (pace * TICK_SECONDS + 1e-6)) | 0 : 0;
  if (left > 0) guess.mode = !path.capped && (isIndoors || roll(spread) < REST_CHANCE) ? HIDING : CHOOSING;
  if (!spread.car) guess.road = isIndoors ? -1 : roadBeside(atlas, to);
}

/** The `road` nearest a point, or -1 if none is within `metres`. */
export function roadBeside(atlas: Atlas, point: ScratchPoint, metres = ROADSIDE_METRES): number {
  near.findWithin(atlas.map.roads, point, metres);
  return near.count > 0 ? atlas.roadAt(2 * near.stops[0].link, near.stops[0].place) : -1;
}
