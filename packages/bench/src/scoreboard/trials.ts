import { createRoom, type Room } from '@foi/ai';
import { atan2, between, createRandom, distance, span, TICKS_PER_SECOND, type CompiledMap } from '@foi/sim';

export const ARRIVAL_SECONDS = 45;
const ARRIVAL_METRES = 10;
/** m/s. */
const HARD_HIT = 5;
const MOVING = 5;
const SAMPLE_TICKS = 6;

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
  while (room.tick < ARRIVAL_SECONDS * TICKS_PER_SECOND) {
    for (let i = 0; i < SAMPLE_TICKS; i++) room.step();
    const { actors } = room.view();
    const suspect = actors.find(({ id }) => id === player) ?? actors[0];
    const isThere = actors.some(
      (actor) =>
        actor.police && distance(actor, suspect) <= ARRIVAL_METRES && room.lineOfSight(actor, suspect),
    );
    if (isThere) return room.tick / TICKS_PER_SECOND;
  }
  return Infinity;
}

/** Totals over moving pursuits. Metres and seconds are the cruisers', added up. */
export class ChaseTally {
  metres = 0;
  seconds = 0;
  /** The part of those in which the suspect was moving. */
  movingMetres = 0;
  movingSeconds = 0;
  wallHits = 0;
  policeCrashes = 0;
  stuck = 0;
  suspectMetres = 0;
  suspectWallHits = 0;
  /** Of the pursuits themselves: all the time, and the time with the suspect identified. */
  pursuitSeconds = 0;
  identifiedSeconds = 0;
}

/** Sets the police on a `flee` bot and adds what happens to the tally. */
export function chase(
  map: CompiledMap,
  seed: number,
  stars: number,
  seconds: number,
  tally: ChaseTally,
): void {
  const room = createRoom({ map, seed });
  room.setStars(room.addPlayer({ car: 'sedan', bot: 'flee' }), stars);
  const police = new Set<number>();
  const step = SAMPLE_TICKS / TICKS_PER_SECOND;
  while (room.tick < seconds * TICKS_PER_SECOND) {
    for (const event of room.step()) {
      if (event.type === 'dispatched') police.add(event.id);
      if (event.type === 'modeChanged' && event.to === 'stuck' && police.has(event.id)) tally.stuck++;
      if (event.type !== 'crash') continue;
      if (police.has(event.id) && police.has(event.other)) tally.policeCrashes++;
      if (event.other === 0 && event.speed > HARD_HIT)
        tally[police.has(event.id) ? 'wallHits' : 'suspectWallHits']++;
    }
    if (room.tick % SAMPLE_TICKS > 0) continue;
    const { actors, wanted } = room.view();
    const isMoving = actors.some(({ role, speed }) => role === 'player' && speed > MOVING);
    for (const { kind, police, speed } of actors) {
      if (kind === 'car') tally[police ? 'metres' : 'suspectMetres'] += speed * step;
      if (kind !== 'car' || !police) continue;
      tally.seconds += step;
      if (isMoving) tally.movingMetres += speed * step;
      if (isMoving) tally.movingSeconds += step;
    }
    tally.pursuitSeconds += step;
    if (wanted.at(0)?.identified) tally.identifiedSeconds += step;
  }
}
