import type { ActorView, HelicopterView, Room, RoomView } from '@foi/ai';
import { distance, TICKS_PER_SECOND, type Vec3 } from '@foi/sim';

/** Where something was, and what it or its driver was doing. */
export interface TrackPoint extends Vec3 {
  tick: number;
  heading: number;
  /** Its brain's mode, or with none, its role. SWAT, dogs and negotiators go by what they are. */
  doing: string;
  /** A player, or a car with one at the wheel. */
  isPlayer: boolean;
  /** It did not get here by itself: it rode, or was put here. */
  jumped: boolean;
}

export interface Track {
  /** As it was last seen. */
  actor: ActorView;
  points: TrackPoint[];
  /** It is of the population, and no player has taken it. */
  isBystander?: boolean;
  /** Each change of the car that it sat in, and when it was last seen. */
  rides: { tick: number; car: number }[];
  lastTick: number;
  /** How far it went, and for how long it was followed. */
  metres: number;
  seconds: number;
  topSpeed: number;
}

/** m/s, more than anything goes. */
const JUMP_SPEED = 150;

const SWAT_ROLES = ['swat-van', 'swat-driver', 'shield', 'rifleman', 'grenadier', 'breacher'];
/** What to call those whose part in a story matters more than their mode, by role. */
export const SPECIALISTS: ReadonlyMap<string, string> = new Map([
  ...SWAT_ROLES.map((role) => [role, 'SWAT'] as const),
  ['k9', 'dog'],
  ['negotiator', 'negotiator'],
]);

/** A track as it stood at a tick. */
export function trackUntil(track: Track, tick: number): Track {
  const points = track.points.filter((point) => point.tick <= tick);
  const last = points.at(-1);
  const place = last && { x: last.x, y: last.y, z: last.z, heading: last.heading };
  const car = track.rides.findLast((ride) => ride.tick <= tick)?.car ?? 0;
  const isGone = track.lastTick < tick - TICKS_PER_SECOND;
  return { ...track, points: isGone ? [] : points, actor: { ...track.actor, ...place, car } };
}

/** A bystander is only shown where it was last, since the tracks of a whole town would hide the story. */
export function inBrief(track: Track): Track {
  if (!track.isBystander) return track;
  return {
    ...track,
    metres: 0,
    points: track.points.slice(-1).map((point) => ({ ...point, doing: 'civilian' })),
  };
}

/** Follows a room through its public view. */
export class Tracker {
  readonly tracks = new Map<number, Track>();
  /** Where each fire was last seen, by the id of the patch or of what burned. */
  readonly fires = new Map<string, Vec3 & { radius: number }>();
  /** Every spike strip that has lain anywhere, by its id. */
  readonly strips = new Map<number, RoomView['strips'][number]>();
  /** Each flight of a helicopter, from its start until it has gone. */
  readonly flights: (HelicopterView & { tick: number })[][] = [];
  private tick = 0;

  sample({ tick, actors, fires, strips, helicopters }: RoomView): void {
    const seconds = (tick - this.tick) / TICKS_PER_SECOND;
    for (const helicopter of helicopters) {
      const flight = this.flights.find(
        (each) => each[0].id === helicopter.id && each.at(-1)?.tick === this.tick,
      );
      if (flight) flight.push({ ...helicopter, tick });
      else this.flights.push([{ ...helicopter, tick }]);
    }
    this.tick = tick;
    const drivers = new Map(actors.filter(({ seat }) => seat === 0).map((driver) => [driver.car, driver]));
    for (const strip of strips) this.strips.set(strip.id, strip);
    for (const fire of fires) this.fires.set(`patch ${fire.id}`, fire);
    for (const actor of actors) {
      const { id, x, y, z } = actor;
      if (actor.burning) this.fires.set(`body ${id}`, { x, y, z, radius: (actor.length ?? 1.5) * 0.75 });
      this.follow(actor, drivers.get(id), seconds);
    }
  }

  noteBystanders({ scene: { population } }: Room): void {
    for (const { id, keeper } of population?.residents.rows ?? []) {
      const track = this.tracks.get(id);
      if (track) track.isBystander = !keeper && track.isBystander !== false;
    }
  }

  private follow(actor: ActorView, driver: ActorView | undefined, seconds: number): void {
    const { id, x, y, z, speed } = actor;
    const known = this.tracks.get(id);
    const track = known ?? { actor, points: [], rides: [], lastTick: 0, metres: 0, seconds: 0, topSpeed: 0 };
    const step = distance(track.actor, actor);
    const jumped = !known || track.actor.car !== 0 || step > JUMP_SPEED * seconds;
    this.tracks.set(id, track);
    if (!known || track.actor.car !== actor.car) track.rides.push({ tick: this.tick, car: actor.car });
    track.actor = actor;
    track.lastTick = this.tick;
    if (actor.car) return;

    track.metres += jumped ? 0 : step;
    track.seconds += known ? seconds : 0;
    track.topSpeed = Math.max(track.topSpeed, speed);
    const { role, mode } = driver && (driver.mode !== 'none' || actor.mode === 'none') ? driver : actor;
    const doing = SPECIALISTS.get(role) ?? SPECIALISTS.get(actor.role) ?? (mode === 'none' ? role : mode);
    if (jumped || step > 0 || doing !== track.points.at(-1)?.doing)
      track.points.push({
        x,
        y,
        z,
        tick: this.tick,
        heading: actor.heading,
        doing,
        isPlayer: role === 'player',
        jumped,
      });
  }
}
