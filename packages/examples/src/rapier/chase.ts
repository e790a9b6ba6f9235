import { createRoom, type RoomEvent } from '@foi/ai';
import { generateCity } from '@foi/maps';
import { compileMap, span, TICK_SECONDS, toTicks, type CompiledMap, type Vec2 } from '@foi/sim';
import { RapierHost } from './host';

const STARS = 3;
/** The suspect's engine dies after the first, and the chase is called off after the second. */
const DRIVE_TICKS = toTicks(25);
const MOST_TICKS = toTicks(150);
const SAMPLE_TICKS = 10;
/** m/s, square to the wall. */
const WALL_HIT_SPEED = 2;

export interface Track {
  police: boolean;
  onFoot: boolean;
  points: Vec2[];
}

export interface Chase {
  map: CompiledMap;
  suspect: number;
  outcome: 'arrested' | 'evaded' | 'died' | 'at large';
  seconds: number;
  events: RoomEvent[];
  tracks: Track[];
  /** Where the police drove into walls. */
  wallHits: Vec2[];
}

/** A suspect drives through a city until their engine dies, and then runs. Without `inRapier`, foi moves everybody. */
export function playChase(seed: number, inRapier = true): Chase {
  const map = compileMap(generateCity({ seed, blocks: 4 }));
  const room = createRoom({ map, seed });
  const suspect = room.addPlayer({ car: 'sedan', bot: 'flee', hosted: inRapier });
  const getaway = room.view().actors.find(({ kind }) => kind === 'car')?.id ?? 0;
  room.setStars(suspect, STARS);
  const host = inRapier ? new RapierHost(room) : undefined;
  const chase: Chase = {
    map,
    suspect,
    outcome: 'at large',
    seconds: 0,
    events: [],
    tracks: [],
    wallHits: [],
  };
  const tracks = new Map<number, Track>();
  const police = new Set<number>();

  function note(event: RoomEvent): void {
    chase.events.push(event);
    if (event.type === 'dispatched') police.add(event.id);
    if (event.type === 'crash' && !event.other && police.has(event.id) && event.speed >= WALL_HIT_SPEED)
      chase.wallHits.push([event.at.x, event.at.z]);
    const isOver =
      event.type === 'arrested' || event.type === 'evaded' || (event.type === 'died' && event.id === suspect);
    if (isOver) chase.outcome = event.type;
  }

  function sample(): void {
    for (const { id, kind, car, police, x, z } of room.view().actors) {
      if (car) tracks.delete(id);
      else if (tracks.has(id)) tracks.get(id)?.points.push([x, z]);
      else {
        const track: Track = { police, onFoot: kind !== 'car', points: [[x, z]] };
        tracks.set(id, track);
        chase.tracks.push(track);
      }
    }
  }

  while (chase.outcome === 'at large' && room.tick < MOST_TICKS) {
    if (room.tick === DRIVE_TICKS) room.setStatus(getaway, { health: 20 });
    (host ?? room).step().forEach(note);
    if (room.tick % SAMPLE_TICKS === 0) sample();
  }
  host?.free();
  return { ...chase, seconds: room.tick * TICK_SECONDS };
}

/** Metres along the tracks. */
export function lengthOf(tracks: Track[]): number {
  const legs = tracks.flatMap(({ points }) => points.slice(1).map((point, i) => span(points[i], point)));
  return legs.reduce((sum, metres) => sum + metres, 0);
}
