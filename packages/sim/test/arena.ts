import { actor, worldWith } from './scene';

export const ofType = (events, type) => events.filter((event) => event.type === type);

/** A world with short ways to put people in it and look at them. */
export function arena(parts = {}, options = {}) {
  const world = worldWith(parts, options);
  return {
    world,
    person: (x, z, rest = {}) => world.addPerson({ at: { x, z }, ...rest }),
    car: (x, z, rest = {}) => world.addCar({ at: { x, z }, ...rest }),
    now: (id) => actor(world, id),
    /** Seats new people in the car, in order. */
    crew: (car, count, rest = {}) =>
      Array.from({ length: count }, () => {
        const id = world.addPerson({ at: { x: -900, z: -900 }, ...rest });
        world.setSeat(id, car);
        return id;
      }),
  };
}

/** A 12 m square house north of the origin, whose door `front` is at (0, 10). */
export const house = (door = {}, rest = {}) => ({
  footprint: [
    [-6, 10],
    [6, 10],
    [6, 22],
    [-6, 22],
  ],
  height: 3,
  doors: [{ at: [0, 10], name: 'front', ...door }],
  ...rest,
});
