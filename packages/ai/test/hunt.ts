import { distance } from '@foi/sim';
import { ofType, roomWith, run } from './scene';

export * from './scene';

export const at = (x, z, y = undefined) => (y === undefined ? { x, z } : { x, y, z });

/** A chaser at the origin, facing +z, and a player whom the test moves and whom nothing hurts. */
export function hunt(profile = {}, player = {}, parts = {}, chaser = {}, options = {}) {
  const room = roomWith(parts, options);
  const prey = room.addPlayer({ at: at(0, 25), hosted: true, ...player });
  const add = (more = {}, changes = {}) =>
    room.addChaser({ at: at(0, 0), profile: { like: 'guard', ...profile, ...changes }, ...more });
  const id = add(chaser);
  const body = (who = id) => room.state.bodies.get(who);
  return {
    room,
    prey,
    id,
    add,
    body,
    mind: (who = id) => room.scene.chasers.get(who),
    senses: (who = id) => room.scene.senses.get(who),
    gap: (a = id, b = prey) => distance(body(a), body(b)),
    move: (x, z, vx = 0, vz = 0, heading = Math.atan2(vx, vz)) =>
      room.setPose(prey, { x, z, heading, vx, vz }),
    run: (seconds, stop = undefined) => run(room, seconds, stop),
    /** Runs until a chaser enters a mode, and returns the events. */
    until: (mode, seconds = 60, who = id) =>
      run(room, seconds, () => room.scene.chasers.get(who).mode === mode),
  };
}

export const shotsBy = (events, id) => ofType(events, 'shot').filter(({ by }) => by === id);

/** A driver and a passenger, after a player. */
export function crew(profile = {}, player = { car: 'sedan', at: at(0, 40) }, parts = {}, options = {}) {
  const scene = hunt(profile, player, parts, { car: 'sedan' }, options);
  const car = scene.body().car;
  return { ...scene, car, mate: scene.add({ car }), theirs: scene.body(scene.prey).car };
}
