import { Box, unpackBox } from '../collision/box';
import { Overlap } from '../collision/overlap';
import { Ray } from '../collision/ray';
import { NearWalls } from '../collision/walls';
import { PERSON_HEIGHT, STEP_HEIGHT } from '../map/geometry';
import { between, nearestShare } from '../math/plane';
import { toTicks } from '../math/time';
import { bangOn, changeGate } from '../physics/change-gate';
import type { Body, Person } from '../state/tables';
import type { WorldState } from '../state/world-state';

/** Metres from a person's middle within which they can work a door. */
export const DOOR_REACH = 1.3;

const near = new NearWalls();
const ray = new Ray();
ray.radius = ray.height = ray.dy = 0;

/** The nearest door within reach that the person faces, or -1. */
export function doorAhead(world: WorldState, body: Body): number {
  const { space, geometry } = world.map;
  if (geometry.gates.length === 0) return -1;
  near.x = body.x;
  near.z = body.z;
  near.radius = DOOR_REACH;
  near.low = body.y + STEP_HEIGHT;
  near.high = body.y + 1;
  let found = -1;
  let best = 0;
  // The map's own space has every door in it, open or not.
  for (let i = 0, count = near.gather(space); i < count; i++) {
    const gate = geometry.gates[space.wallGates.get(near.walls[i]) ?? geometry.gates.length];
    if (gate?.kind !== 'door') continue;
    const share = 0.1 + 0.8 * nearestShare(gate.from, gate.to, [body.x, body.z]);
    const [x, z] = between(gate.from, gate.to, share);
    const [dx, dz] = [x - body.x, z - body.z];
    const metres = Math.sqrt(dx * dx + dz * dz) + 1e-9;
    // Somebody who aims one way and walks another means the door that they walk into.
    const walking = body.moveX || body.moveZ ? dx * body.moveX + dz * body.moveZ : -metres;
    const facing = Math.max(dx * body.dirX + dz * body.dirZ, walking) / metres;
    const worth = (facing + 0.3) / (metres + 0.5);
    if (worth <= best) continue;
    Object.assign(ray, { x: body.x, y: body.y + 1, z: body.z, dx, dz });
    if (ray.cast(world.space) && ray.item !== gate.wall) continue;
    best = worth;
    found = gate.index;
  }
  return found;
}

/** Holding `interact` opens closed doors and rams locked ones. Only a fresh press closes one. */
export function workDoor(world: WorldState, person: Person, door: number): void {
  const state = world.gates.state(door);
  if (state === 'locked') {
    ram(world, person, door);
  } else if (state === 'closed' && !person.pressClosed) {
    if (world.gates.isCrowded) closeOldestDoor(world);
    changeGate(world, door, 'open', person.id);
  } else if (state === 'open' && !person.pressUsed && bodiesIn(world, door).length === 0) {
    changeGate(world, door, 'closed', person.id);
    person.pressClosed = true;
  }
}

function ram(world: WorldState, person: Person, door: number): void {
  const { gates, clock } = world;
  const { blowsToBreak, blowSeconds } = world.tuning.doors;
  if (clock.tick < person.readyTick) return;
  person.readyTick = clock.tick + toTicks(blowSeconds);
  const { name } = world.map.geometry.gates[door];
  world.report('rammed', name === undefined ? { door, by: person.id } : { door, name, by: person.id });
  if (gates.isCrowded && !gates.differs(door)) closeOldestDoor(world);
  const blows = gates.blows(door) + (person.ram ? blowsToBreak : 1);
  if (gates.isRammable(door) && blows >= blowsToBreak)
    return void changeGate(world, door, 'broken', person.id);
  if (gates.isRammable(door)) gates.set(door, 'locked', true, blows);
  bangOn(world, door, person.id);
}

/** With too many doors changed, the one that has stood open longest swings shut. */
function closeOldestDoor(world: WorldState): void {
  const { gates, map } = world;
  const oldest = gates.table.rows
    .filter((row) => row.state === 'open' && !row.unrammable && !map.geometry.gates[row.gate].locked)
    .sort((a, b) => a.changedTick - b.changedTick || a.gate - b.gate)
    .find((row) => bodiesIn(world, row.gate).length === 0);
  if (oldest) changeGate(world, oldest.gate, 'closed', 0);
}

const leaf = new Box();
const shape = new Box();
const overlap = new Overlap();
overlap.movedX = overlap.movedZ = 0;

/** The bodies that a gate would shut on. The host's own are its business. */
export function bodiesIn(world: WorldState, gate: number): Body[] {
  const { wall, y } = world.map.geometry.gates[gate];
  const [top] = world.map.geometry.walls[wall].tops;
  unpackBox(world.space.boxes, wall, leaf);
  return world.bodies.rows.filter((body) => {
    if (body.car || body.hosted || body.y + STEP_HEIGHT >= top) return false;
    const car = world.cars.get(body.id);
    if (body.y + (car?.height ?? PERSON_HEIGHT) <= y) return false;
    const { x, z, dirX, dirZ, reach } = body;
    Object.assign(shape, {
      x,
      z,
      dirX,
      dirZ,
      halfLength: car?.halfLength ?? reach,
      halfWidth: car?.halfWidth ?? reach,
    });
    return (car ? overlap.ofBoxes(leaf, shape) : overlap.ofBoxAndDisc(leaf, shape)) && overlap.depth > 1e-3;
  });
}
