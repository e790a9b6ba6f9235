import { Bearing, type Body, type Car, type WorldState } from '@foi/sim';
import { PARTY } from '../perception/factions';
import type { PedestrianSettings } from '../population/settings';

/** Metres from each within which people take fright. Those of a fire, a cloud and a blaze are beyond its own reach. */
const METRES = { crash: 12, fire: 5, cloud: 5, blaze: 7, beam: 8, siren: 16, gun: 14 };
/** m/s below which a car stands. */
export const CRAWL = 1;

export class Danger {
  x = 0.5;
  z = 0.5;
  radius = 0.5;
}

const beam = new Bearing();

/** All that frightens people just now. `gather` builds it anew from the tables. */
export class Dangers {
  private count = 0;
  private readonly all: Danger[] = [];

  constructor(
    private readonly world: WorldState,
    private readonly settings: PedestrianSettings,
  ) {}

  gather(): void {
    this.count = 0;
    this.addNoises();
    this.addHazards();
    this.addCars();
    this.addBeams();
  }

  /** Somebody who points a gun, unless they are an officer. */
  addGunman(body: Body): void {
    if (!body.aiming || body.car || body.weapon === 'none' || body.stance !== 'standing') return;
    if (this.world.tuning.weapons[body.weapon].class !== 'melee') this.addAt(body).radius = METRES.gun;
  }

  /** The nearest that a body is within the radius of. */
  nearestTo({ x, z }: Body): Danger | undefined {
    let nearest: Danger | undefined;
    let least = Infinity;
    for (let i = 0; i < this.count; i++) {
      const danger = this.all[i];
      const square = (danger.x - x) * (danger.x - x) + (danger.z - z) * (danger.z - z);
      if (square >= danger.radius * danger.radius || square >= least) continue;
      least = square;
      nearest = danger;
    }
    return nearest;
  }

  private add(): Danger {
    return (this.all[this.count++] ??= new Danger());
  }

  private addAt(body: Body): Danger {
    const danger = this.add();
    danger.x = body.x;
    danger.z = body.z;
    return danger;
  }

  private addNoises(): void {
    const { noises, clock } = this.world;
    const { tick, quietTick } = clock;
    for (let i = 0; i < noises.rows.length && tick < quietTick; i++) {
      const { untilTick, kind, x, z, range } = noises.rows[i];
      if (untilTick <= tick || kind === 'siren' || kind === 'door') continue;
      const danger = this.add();
      danger.x = x;
      danger.z = z;
      danger.radius = Math.min(range, this.settings.fearRange, kind === 'crash' ? METRES.crash : Infinity);
    }
  }

  private addHazards(): void {
    const { fires, clouds, tuning } = this.world;
    for (let i = 0; i < fires.rows.length; i++) {
      const danger = this.add();
      danger.x = fires.rows[i].x;
      danger.z = fires.rows[i].z;
      danger.radius = tuning.fire.patchRadius + tuning.fire.reach + METRES.fire;
    }
    for (let i = 0; i < clouds.rows.length; i++) {
      const danger = this.add();
      danger.x = clouds.rows[i].x;
      danger.z = clouds.rows[i].z;
      danger.radius = tuning[clouds.rows[i].kind].radius + METRES.cloud;
    }
  }

  /** One that burns; and a police car that has pulled up, since its crew is about to need the ground. */
  private addCars(): void {
    const { cars, tuning } = this.world;
    for (let i = 0; i < cars.rows.length; i++) {
      const { body } = cars.rows[i];
      if (body.burningUntil > 0) this.addAt(body).radius = tuning.fire.blastRadius + METRES.blaze;
      else if (isOnCall(cars.rows[i]) && body.vx * body.vx + body.vz * body.vz < CRAWL * CRAWL)
        this.addAt(body).radius = METRES.siren;
    }
  }

  /** Three circles along the beam, so that people leave it sideways. */
  private addBeams(): void {
    const { turrets, tuning } = this.world;
    for (let i = 0; i < turrets.rows.length; i++) {
      const { sounding, angle, car } = turrets.rows[i];
      if (!sounding) continue;
      beam.angle = car.body.heading + angle;
      beam.findDirection();
      for (let part = 1; part < 6; part += 2) {
        const along = (tuning.sonic.range * part) / 6;
        const danger = this.addAt(car.body);
        danger.x += beam.x * along;
        danger.z += beam.z * along;
        danger.radius = tuning.sonic.range / 6 + (along * tuning.sonic.cone) / 2 + METRES.beam;
      }
    }
  }
}

export function isOnCall({ body }: Car): boolean {
  return body.siren && body.party === PARTY.police && body.stance !== 'dead';
}
