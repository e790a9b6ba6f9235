import { createRoom, type Room } from '@foi/ai';
import { atan2, between, createRandom, span, type CompiledMap } from '@foi/sim';
import { isInContact, play, secondsOf } from './play';

export const ARRIVAL_SECONDS = 45;
const ARRIVAL_METRES = 10;

/** A room with a suspect's car parked on the centre line of one of the map's roads, picked evenly by length. */
export function parkSuspect(map: CompiledMap, seed: number): { room: Room; player: number } {
  const legs = map.data.roads.flatMap(({ points }) =>
    points.slice(1).map((to, i) => [points[i], to] as const),
  );
  let along = createRandom(`park ${seed}`)() * legs.reduce((sum, [from, to]) => sum + span(from, to), 0);
  const [from, to] = legs.find(([a, b]) => (along -= span(a, b)) < 0) ?? legs[0];
  const [x, z] = between(to, from, -along / span(from, to));
  const room = createRoom({ map, seed });
  const heading = atan2(to[0] - from[0], to[1] - from[1]);
  return { room, player: room.addPlayer({ at: { x, z }, heading, car: 'sedan' }) };
}

/** The seconds until a cruiser is near a parked suspect and in sight of them, or Infinity if that takes too long. */
export function timeArrival(map: CompiledMap, seed: number, stars: number): number {
  const { room, player } = parkSuspect(map, seed);
  room.setStars(player, stars);
  const isThere = play(room, player, ARRIVAL_SECONDS, {
    sample: (view, suspect) => isInContact(room, view, suspect, ARRIVAL_METRES),
  });
  return isThere ? secondsOf(room) : Infinity;
}
