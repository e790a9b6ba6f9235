import { buildingAt, distance, hypot, placeOf, TICK_SECONDS, type Vec3 } from '@foi/sim';
import { firstFault, type Invariant } from './invariant';

/** Where each helicopter that is in the air is, and how it moves. */
type Flights = Map<number, Vec3 & { vx: number; vz: number }>;

/** Metres. A player moves on in the tick in which a helicopter starts, and numbers are rounded. */
const SLACK = { start: 10, flight: 1e-3 };

/** A helicopter starts far from every player, keeps within its speed and acceleration, and is never in a building. */
export const flightRule: Invariant<Flights> = {
  name: 'flightRule',
  before: ({ scene }) =>
    new Map(
      scene.helicopters.rows
        .filter(({ phase }) => phase !== 'gone')
        .map((self) => [self.id, { ...placeOf(self), vx: self.vx, vz: self.vz }]),
    ),
  check: ({ scene, map }, _events, flights) =>
    firstFault(scene.helicopters.rows, (self) => {
      const { speed, acceleration, startDistance } = scene.helicopter;
      const [was, name] = [flights.get(self.id), `helicopter ${self.id}`];
      if (self.phase === 'gone') return undefined;
      if (buildingAt(map, self) >= 0) return `${name} is in a building`;
      if (!was)
        return firstFault(scene.actors.rows, ({ id, role, body }) =>
          role === 'player' && distance(body, self) < startDistance - SLACK.start
            ? `${name} started ${distance(body, self).toFixed(1)} m from player ${id}`
            : undefined,
        );
      if (distance(was, self) > speed * TICK_SECONDS + SLACK.flight) return `${name} flew faster than it can`;
      const change = hypot(self.vx - was.vx, self.vz - was.vz);
      return change > acceleration * TICK_SECONDS + SLACK.flight
        ? `${name} turned harder than it can`
        : undefined;
    }),
};
