import { clamp, createWorld, stepWorld, type CompiledMap, type World } from '@foi/sim';
import type { Cast } from './cast';
import type { Engine } from './engine';

/** As in Rapier, a crash hurts nobody. Otherwise cars would stall and people lie down, and the world would idle. */
const HARMLESS = {
  health: { knockDownSpeed: 200 },
  carDamage: { harmlessJolt: 500, stallJolt: 500, safeJolt: 500 },
};

export class OurEngine implements Engine {
  readonly poses: Float64Array;
  crashes = 0;
  private readonly world: World;

  constructor(map: CompiledMap, { people, cars }: Cast) {
    this.world = createWorld({ map, tuning: HARMLESS, limits: { people: people.length, cars: cars.length } });
    this.poses = new Float64Array(3 * (people.length + cars.length));
    for (const { at, heading } of people) this.world.addPerson({ at, heading });
    for (const { at, heading } of cars) this.world.addCar({ at, heading });
  }

  tick(): void {
    const { world, poses } = this;
    const events = stepWorld(world);
    for (let i = 0; i < events.length; i++) if (events[i].type === 'crash') this.crashes++;
    const { rows } = world.state.bodies;
    for (let i = 0; i < rows.length; i++) {
      const { x, z, heading } = rows[i];
      poses[3 * i] = x;
      poses[3 * i + 1] = z;
      poses[3 * i + 2] = heading;
    }
  }

  walk(body: number, heading: number): void {
    const { id } = this.world.state.bodies.rows[body];
    this.world.setInput(id, { moveX: Math.sin(heading), moveZ: Math.cos(heading) });
  }

  drive(body: number, speed: number, steer: number): void {
    const { id, vx, vz, dirX, dirZ } = this.world.state.bodies.rows[body];
    this.world.setInput(id, { throttle: clamp(speed - vx * dirX - vz * dirZ, -1, 1), steer });
  }
}
