import { compileMap, createWorld, stepWorld } from '@foi/sim';

/** A flat square map round the origin with the given parts. */
export function mapWith(parts = {}, half = 1000) {
  const bounds = { minX: -half, minZ: -half, maxX: half, maxZ: half };
  return compileMap({ format: 'foi-map', version: 1, bounds, ...parts });
}

export const worldWith = (parts = {}, options = {}) => createWorld({ map: mapWith(parts), ...options });

/** Points as maps write them, from a flat list of x and z. */
export const line = (...flat) => flat.flatMap((x, i) => (i % 2 ? [] : [[x, flat[i + 1]]]));

export const block = (minX, minZ, maxX, maxZ, rest = {}) => ({
  footprint: line(minX, minZ, maxX, minZ, maxX, maxZ, minX, maxZ),
  ...rest,
});

export const actor = (world, id) => world.view().actors.find((each) => each.id === id);

/** Steps a world or a room for so many seconds, or until `stop` says so, and returns the events. */
export function run(world, seconds, stop = () => false) {
  const events = [];
  for (let tick = 0; tick < Math.round(seconds * 60); tick++) {
    events.push(...(world.step ? world.step() : stepWorld(world)));
    if (stop(events) === true) break;
  }
  return events;
}

/** Throws a body at a speed that its own legs or engine would take too long to reach. */
export function launch(world, id, speed, heading = actor(world, id).heading) {
  Object.assign(world.state.bodies.get(id), { vx: speed * Math.sin(heading), vz: speed * Math.cos(heading) });
  return id;
}

export const ORIGIN = { x: 0, z: 0 };
