import { createRoom, hashAiState, type ActorView, type RoomEvent, type RoomView } from '@foi/ai';
import { distance, toTicks, type CompiledMap } from '@foi/sim';

/** Where a car was, and what its driver was doing. */
export interface TrackPoint {
  x: number;
  z: number;
  mode: string;
}

export interface Track {
  id: number;
  role: 'suspect' | 'cruiser';
  points: TrackPoint[];
  /** How far it went, and for how long it was followed. */
  metres: number;
  seconds: number;
  topSpeed: number;
}

export type Outcome = 'not wanted' | 'cornered' | 'in sight' | 'lost';

export interface Pursuit {
  ticks: number;
  player: number;
  events: RoomEvent[];
  tracks: Track[];
  outcome: Outcome;
  hash: string;
  aiHash: string;
  /** Spent in `step` alone. */
  milliseconds: number;
}

const SAMPLE_TICKS = 6;
const CORNERED = { metres: 10, speed: 3 };

/** Sets the police on a `flee` bot, and watches through the public view and events. */
export function pursue(map: CompiledMap, seed: string, stars: number, seconds: number): Pursuit {
  const room = createRoom({ map, seed });
  const player = room.addPlayer({ car: 'sedan', bot: 'flee' });
  room.setStars(player, stars);

  const ticks = toTicks(seconds);
  const events: RoomEvent[] = [];
  const tracks = new Map<number, Track>();
  let milliseconds = 0;
  sample(room.view().actors, tracks);
  while (room.tick < ticks) {
    const start = performance.now();
    do events.push(...room.step());
    while (room.tick % SAMPLE_TICKS > 0 && room.tick < ticks);
    milliseconds += performance.now() - start;
    sample(room.view().actors, tracks);
  }
  const outcome = outcomeOf(room.view());
  const [hash, aiHash] = [room.hash(), hashAiState(room)];
  return { ticks, player, events, tracks: [...tracks.values()], outcome, hash, aiHash, milliseconds };
}

function outcomeOf({ actors, wanted }: RoomView): Outcome {
  if (wanted.length === 0) return 'not wanted';
  const [{ player, identified }] = wanted;
  const suspect = actors.find(({ id }) => id === player) as ActorView;
  const isHeld = actors.some((actor) => actor.police && distance(actor, suspect) < CORNERED.metres);
  return !identified ? 'lost' : isHeld && suspect.speed < CORNERED.speed ? 'cornered' : 'in sight';
}

function sample(actors: readonly ActorView[], tracks: Map<number, Track>): void {
  for (const { id, kind, police, x, z, speed, mode } of actors) {
    if (kind !== 'car') continue;
    const role = police ? 'cruiser' : 'suspect';
    const track = tracks.get(id) ?? { id, role, points: [], metres: 0, seconds: 0, topSpeed: 0 };
    const last = track.points.at(-1);
    tracks.set(id, track);
    track.metres += last ? Math.hypot(x - last.x, z - last.z) : 0;
    track.seconds += last ? SAMPLE_TICKS / 60 : 0;
    track.topSpeed = Math.max(track.topSpeed, speed);
    track.points.push({ x, z, mode: actors.find((driver) => driver.car === id)?.mode ?? mode });
  }
}
