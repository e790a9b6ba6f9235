import { FoiError } from '@foi/hash';
import { clearRun } from '../collision/clearance';
import type { MapGate } from '../map/geometry';
import { PERSON_HEIGHT } from '../map/geometry';
import { span } from '../math/plane';
import { changeGate } from '../physics/change-gate';
import { fit, putAt, type Placement } from '../physics/place';
import { MAX_CHANGED_GATES, type DoorState } from '../state/gates';
import type { Body } from '../state/tables';
import type { WorldState } from '../state/world-state';
import { bodiesIn } from './doors';

/** Sets every door or wall with the name, or the one with the index. Whoever it shuts on is moved aside. */
export function setGates(
  world: WorldState,
  kind: MapGate['kind'],
  which: string | number,
  state: DoorState,
  rammable?: boolean,
): void {
  const label = `${kind === 'door' ? 'door' : 'breakable wall'} ${JSON.stringify(which)}`;
  const gates = world.map.geometry.gates.filter(
    (gate) => gate.kind === kind && (gate.name === which || gate.index === which),
  );
  if (gates.length === 0)
    throw new FoiError('unknown-id', `the map has no ${label}; map.geometry.gates lists them`);
  if (gates.filter(({ index }) => !world.gates.differs(index)).length > world.gates.free) {
    throw new FoiError(
      'full',
      `${MAX_CHANGED_GATES} doors and walls already differ from the map; put some back`,
    );
  }

  const shutting =
    state === 'closed' || state === 'locked' ? gates.filter(({ index }) => world.gates.isOpen(index)) : [];
  const moves = shutting.flatMap((gate) =>
    bodiesIn(world, gate.index).map((body) => {
      const placement = besideGate(world, gate, body, shutting);
      if (placement) return { body, placement };
      throw new FoiError(
        'blocked',
        `${label} cannot shut: ${body.kind} ${body.id} has no room to stand clear of it`,
      );
    }),
  );
  for (const { body, placement } of moves) putAt(body, placement);
  for (const { index } of gates) changeGate(world, index, state, 0, rammable);
}

/** The nearest place square to the gate where the body fits, on the nearer side first. */
function besideGate(
  world: WorldState,
  { from, to, thickness }: MapGate,
  body: Body,
  shutting: MapGate[],
): Placement | undefined {
  const car = world.cars.get(body.id);
  const length = span(from, to);
  const [nx, nz] = [(to[1] - from[1]) / length, (from[0] - to[0]) / length];
  const off = (body.x - from[0]) * nx + (body.z - from[1]) * nz;
  const facing = Math.abs(body.dirX * nx + body.dirZ * nz);
  const depth = car
    ? car.halfLength * facing + car.halfWidth * Math.abs(body.dirX * nz - body.dirZ * nx)
    : body.reach;
  const nearer = off < 0 ? -1 : 1;
  // Straight out may be inside the next stretch of the same wall, so a little to each side is tried too.
  const tries = [nearer, -nearer].flatMap((side) => [0, 1, -1].map((along) => [side, along * body.reach]));
  for (const [side, along] of tries) {
    const move = side * (depth + thickness / 2 + 0.02) - off;
    const at = { x: body.x + nx * move - nz * along, y: body.y, z: body.z + nz * move + nx * along };
    const placement = whileShut(world, shutting, () => fit(world, at, body.heading, car));
    if (placement && clearRun(world.space, body, placement, { radius: 0.01, height: PERSON_HEIGHT }) === 1)
      return placement;
  }
  return undefined;
}

/** Asks a question of the walls as they will be. Where two stretches meet, a body has to end up clear of both. */
function whileShut<Answer>({ space, map }: WorldState, gates: MapGate[], ask: () => Answer): Answer {
  for (const { wall } of gates) space.wallBits[wall] = map.space.wallBits[wall];
  const answer = ask();
  for (const { wall } of gates) space.wallBits[wall] = 0;
  return answer;
}
