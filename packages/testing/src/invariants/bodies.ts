import type { Room } from '@foi/ai';
import { clearanceAt, copySpace, isOpen, type Body, type Space } from '@foi/sim';
import { firstFault, type Invariant } from './invariant';

/** Metres that a body may press into a wall. */
const GIVE = 0.05;
const PERSON_HEIGHT = 1.8;

function wallFault({ state }: Room, space: Space, body: Body): string | undefined {
  if (body.y < 0 || !isOpen(space, body)) return 'is inside something solid';
  const car = state.cars.get(body.id);
  const radius = car?.halfWidth ?? body.reach;
  const gap = clearanceAt(space, body, { radius, height: car?.height ?? PERSON_HEIGHT });
  // One who falls past a ledge grazes it.
  return gap < (body.airborne ? 0.01 : radius - GIVE)
    ? `is ${(radius - gap).toFixed(2)} m into a wall`
    : undefined;
}

/** The sides of a slope ease a body off over some ticks, so they are left out. */
function withoutSkirts({ map, state: { space } }: Room): Space {
  const { walls } = map.geometry;
  return copySpace(
    space,
    space.wallBits.map((bits, wall) => (walls[wall].kind === 'skirt' ? 0 : bits)),
  );
}

/** No person or car that the room moves is in a wall or a solid, under the ground or off the map. */
export const nobodyInAWall: Invariant = {
  name: 'nobodyInAWall',
  check: (room) =>
    firstFault(room.state.bodies.rows, (body) => {
      if (body.car || body.hosted || !wallFault(room, room.state.space, body)) return undefined;
      const fault = wallFault(room, withoutSkirts(room), body);
      const place = [body.x, body.y, body.z].map((metres) => metres.toFixed(2)).join(', ');
      return fault && `${body.kind} ${body.id} ${fault} at (${place})`;
    }),
};

/** Each seat and its holder name each other, so that nobody has two and no two share one. */
export const noSeatHeldTwice: Invariant = {
  name: 'noSeatHeldTwice',
  check: ({ state: { cars, people } }) =>
    firstFault(cars.rows, (car) =>
      firstFault(car.seats.toJSON().entries(), ([seat, id]) => {
        const person = people.get(id);
        if (id === 0 || (person?.seat === seat && person.body.car === car.id)) return undefined;
        return `seat ${seat} of car ${car.id} is held by ${id}, who is elsewhere`;
      }),
    ) ??
    firstFault(people.rows, ({ id, seat, body: { car } }) =>
      car === 0 || cars.get(car)?.seats.get(seat) === id
        ? undefined
        : `${id} sits in seat ${seat} of car ${car}, which is not theirs`,
    ),
};
