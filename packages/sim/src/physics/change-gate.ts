import { between } from '../math/plane';
import type { DoorState } from '../state/gates';
import { makeNoise } from '../state/noise';
import type { WorldState } from '../state/world-state';

/** Changes a door or a breakable wall and reports it. Returns false if too many already differ from the map. */
export function changeGate(
  world: WorldState,
  door: number,
  state: DoorState,
  by: number,
  rammable?: boolean,
): boolean {
  const before = world.gates.state(door);
  if (!world.gates.set(door, state, rammable)) return false;
  if (state === before) return true;
  const { name } = world.map.geometry.gates[door];
  world.report('door', name === undefined ? { door, state, by } : { door, name, state, by });
  if (state === 'broken' && by) bangOn(world, door, by);
  return true;
}

export function bangOn(world: WorldState, door: number, by: number): void {
  const { from, to, y } = world.map.geometry.gates[door];
  const [x, z] = between(from, to, 0.5);
  makeNoise(world, 'door', { x, y, z }, by, world.tuning.loudness.door);
}
