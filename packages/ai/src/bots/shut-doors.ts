import { field } from '@foi/hash';
import { distance, toTicks } from '@foi/sim';
import type { Npc } from '../npc/npc';
import { entranceOf, type Entrance } from '../police/premises';
import { PACE } from '../walking/walker';
import type { Bot } from './bot';
import { minimap } from './minimap';

export const DOOR_STATE = {
  /** The door that it is going through, plus 1; whether it came from the outer side; and when it got through. */
  door: field.derived(field.i32),
  cameFromOut: field.flag,
  throughTick: field.i32,
};

type Shutter = Bot<typeof DOOR_STATE>;

/** Metres within which a door is the one that it is at, and past it that it stands to shut it. */
const AT_METRES = 2.5;
const PAST_METRES = 0.75;
/** With the police this near, it does not stop. */
const HURRY_METRES = 8;
const TRY_TICKS = toTicks(1.5);

/** Turns and shuts each door of its path once it is through. Returns whether it is busy doing so. */
export function shutDoors(self: Shutter, npc: Npc): boolean {
  const { body, world, tick } = npc;
  if (!self.door) noteDoor(self, npc);
  if (!self.door) return false;

  const door = entranceOf(world.map.geometry.gates[self.door - 1]);
  const isThrough = isOutside(npc, door) !== self.cameFromOut;
  if (!isThrough) self.throughTick = tick;
  const isOpen = world.gates.state(door.gate) === 'open';
  const isDone =
    isThrough && (!isOpen || minimap.metres < HURRY_METRES || tick - self.throughTick > TRY_TICKS);
  if (isDone || distance(body, door) > AT_METRES + 1) {
    self.door = 0;
    if (isThrough) body.interact = false;
    npc.faceAhead();
  }
  if (!self.door || !isThrough) return false;

  const past = self.cameFromOut ? -PAST_METRES : PAST_METRES;
  const spot = { x: door.x + door.outX * past, y: door.y, z: door.z + door.outZ * past };
  const isThere = npc.walkTo(spot, PACE.run, 0.3) !== 'walking';
  npc.face(door);
  // Only a fresh press shuts a door.
  body.interact = isThere && !body.interact;
  return true;
}

function noteDoor(self: Shutter, npc: Npc): void {
  const { body, walker, world } = npc;
  for (let i = 0; i < walker.gates.length; i++) {
    const gate = world.map.geometry.gates[walker.gates.get(i)];
    const door = entranceOf(gate);
    const isAhead = (door.x - body.x) * body.vx + (door.z - body.z) * body.vz > 0;
    if (gate.kind !== 'door' || !isAhead || distance(body, door) > AT_METRES || Math.abs(door.y - body.y) > 1)
      continue;
    self.door = gate.index + 1;
    self.cameFromOut = isOutside(npc, door);
    self.throughTick = npc.tick;
    return;
  }
}

function isOutside({ body }: Npc, door: Entrance): boolean {
  return (body.x - door.x) * door.outX + (body.z - door.z) * door.outZ > 0;
}
