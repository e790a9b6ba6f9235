import { createRoom, type ProfileName, type Room, type RoomEvent, type RoomLimits } from '@foi/ai';
import { TICKS_PER_SECOND, WEAPONS } from '@foi/sim';
import { city } from '../city';
import type { Start } from '../physics/cast';
import { ORDER_TICKS } from '../physics/engine';
import { tracks, type Hunt } from './hunt';
import { Patroller, Skirmisher } from './own-brains';
import type { Match } from './server';
import type { Tally } from './tally';

/** Nothing hurts, or the hunters would run each other down and the room would fall quiet. */
const HARMLESS = {
  health: { knockDownSpeed: 200 },
  carDamage: { harmlessJolt: 500, stallJolt: 500, safeJolt: 500, bulletShare: 0 },
  weapons: Object.fromEntries(WEAPONS.filter((name) => name !== 'none').map((name) => [name, { damage: 0 }])),
};

/** They never give up, and keep to their feet or to their cars, so that the numbers of each hold. */
const TIRELESS = { searchSeconds: 3600, getsOut: false, dismounts: false, takesCars: false };

const MIXED_PROFILES: ProfileName[] = ['guard', 'gang', 'brawler', 'tracker', 'escort'];
const OWN_BRAINS = [Patroller, Skirmisher];
const WANTED = 2;
const STARS = 3;
/** How often the police are told again where the wanted are. */
const TIP_OFF_TICKS = 5 * TICKS_PER_SECOND;

export interface RoomKind {
  /** Five stock profiles, two brains of a user's and a police pursuit, in place of guards alone. */
  mixed?: boolean;
  /** The default traffic and pedestrians, on top of the hunters. */
  population?: boolean;
  /** Rows beyond those that are needed. */
  spare?: Partial<RoomLimits>;
}

export class OurRoom implements Match {
  readonly room: Room;
  readonly poses: Float64Array;
  events: readonly RoomEvent[] = [];
  private readonly players: number[];
  private readonly wanted: number[];
  /** For each walker, where its goal was when it last got a path. */
  private readonly routed = new Map<number, number>();
  private ticks = 0;

  constructor(
    private readonly hunt: Hunt,
    seed: number,
    { mixed = false, population = false, spare = {} }: RoomKind = {},
  ) {
    const { players, people, cars } = hunt;
    const limits = {
      people: players.length + people.length + cars.length + (spare.people ?? 0),
      cars: players.filter(({ drives }) => drives).length + cars.length + (spare.cars ?? 0),
      police: 32 + (spare.police ?? 0),
    };
    const room = createRoom({
      map: city,
      seed,
      limits,
      population,
      tuning: HARMLESS,
      brains: mixed ? OWN_BRAINS : [],
    });
    this.room = room;
    this.poses = new Float64Array(3 * room.state.bodies.capacity);
    this.players = players.map(({ pose: { x, z, heading }, drives }) =>
      room.addPlayer({ at: { x, z }, heading, hosted: true, car: drives ? 'sedan' : undefined }),
    );
    this.wanted = this.players.slice(0, mixed ? WANTED : 0);
    const add = ({ at, heading }: Start, i: number, car?: 'sedan'): void => {
      const like = mixed ? MIXED_PROFILES[i % MIXED_PROFILES.length] : 'guard';
      room.addChaser({ at, heading, car, profile: { like, ...TIRELESS, tracks: !!car || tracks(i) } });
    };
    cars.forEach((start, i) => add(start, i, 'sedan'));
    people.forEach((start, i) => {
      const brain = mixed ? OWN_BRAINS.at(i % 7) : undefined;
      if (brain) room.addNpc({ ...start, brain, weapon: 'pistol', senses: { tracks: brain === Skirmisher } });
      else add(start, i);
    });
  }

  tick(): void {
    const { room, poses } = this;
    this.events = room.step();
    const { rows } = room.state.bodies;
    for (let i = 0; i < rows.length; i++) {
      poses[3 * i] = rows[i].x;
      poses[3 * i + 1] = rows[i].z;
      poses[3 * i + 2] = rows[i].heading;
    }
  }

  direct(tally: Tally): void {
    const { room, routed } = this;
    const tick = this.ticks++;
    this.hunt.players.forEach((player, i) => {
      player.advance();
      if ((tick + i) % ORDER_TICKS === 0) room.setPose(this.players[i], player.pose);
    });
    if (tick % TIP_OFF_TICKS === 0) for (const player of this.wanted) room.setStars(player, STARS);

    for (const { type } of this.events) if (type === 'shot') tally.shots++;
    for (const { routedTick } of room.scene.drivers.rows) if (routedTick === tick) tally.paths++;
    for (const { id, routedX } of room.scene.walkers.rows) {
      if (routedX !== (routed.get(id) ?? 0)) tally.paths++;
      routed.set(id, routedX);
    }
  }

  sample(tally: Tally): void {
    const actors = new Map(this.room.view().actors.map((actor) => [actor.id, actor]));
    for (const { id, inSight, body } of this.room.scene.senses.rows) {
      const { mode = 'none' } = actors.get(id) ?? {};
      tally.sample(mode, body.car !== 0, Math.abs(actors.get(body.car || id)?.speed ?? 0), inSight);
    }
  }
}
