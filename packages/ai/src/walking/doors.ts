import { clamp, DOOR_REACH, type Passable, type Person, type WorldState } from '@foi/sim';
import type { Stride } from './stride';
import type { DoorSkill, Ground, Walker } from './walker';

/** Well inside a person's reach. */
const PRESS_METRES = DOOR_REACH - 0.2;
/** Metres from a shut door at which a walker starts to look sharp. */
const NOTICE_METRES = 3;

export function passableGates({ gates, map }: WorldState): Record<DoorSkill, Passable> {
  const canRam = (gate: number): boolean =>
    map.geometry.gates[gate].kind === 'door' && gates.isRammable(gate);
  return {
    none: (gate) => gates.isOpen(gate),
    open: (gate) => gates.state(gate) !== 'locked',
    force: (gate) => gates.state(gate) !== 'locked' || canRam(gate),
  };
}

/** Holds `interact` while a shut door of the path is just ahead. Returns false if one of them now bars the way. */
export function workDoors(walker: Walker, { world }: Ground, stride: Stride): boolean {
  let press = false;
  let isBarred = false;
  for (let i = 0; i < walker.gates.length; i++) {
    const gate = walker.gates.get(i);
    if (world.gates.isOpen(gate)) continue;
    if (!stride.passable(gate)) {
      isBarred = true;
      continue;
    }
    const { from, to, y } = world.map.geometry.gates[gate];
    const alongX = to[0] - from[0];
    const alongZ = to[1] - from[1];
    const offX = stride.at.x - from[0];
    const offZ = stride.at.z - from[1];
    const share = clamp((offX * alongX + offZ * alongZ) / (alongX * alongX + alongZ * alongZ), 0.1, 0.9);
    const dx = alongX * share - offX;
    const dz = alongZ * share - offZ;
    const square = dx * dx + dz * dz;
    if (square > NOTICE_METRES * NOTICE_METRES || Math.abs(y - stride.at.y) > 1) continue;
    stride.isAlert = true;
    press ||= square < PRESS_METRES * PRESS_METRES && dx * stride.wishX + dz * stride.wishZ > 0;
  }
  if (press && !walker.pressing) spendPress(walker, world);
  holdInteract(walker, press);
  return !isBarred;
}

/** A fresh press could shut a door on somebody, or take a car that stands by. One that is held only opens and rams. */
function spendPress({ id, body }: Walker, { people }: WorldState): void {
  (people.get(id) as Person).pressUsed = body.busy = true;
  body.wantedCar = 0;
}

/** Lets go only of its own press, so that a brain can use the control too. */
export function holdInteract(walker: Walker, press: boolean): void {
  if (press || walker.pressing) walker.body.interact = walker.pressing = press;
}
