import RAPIER from '@dimforge/rapier2d-deterministic-compat';
import { clamp, TICK_SECONDS, type CompiledMap } from '@foi/sim';
import { CAR, PERSON_RADIUS, type Cast, type Start } from './cast';
import { ORDER_TICKS, type Engine } from './engine';
import { rapierCity } from './rapier-city';

// Rapier's y is our z, so its angles run against our headings.

const position = { x: 0, y: 0 };

const PERSON = { mass: 80, speed: 3, damping: 8 };

/**
 * The cheapest set-up that moves the same bodies: people are pushed by a standing force against damping, and cars
 * are handed a velocity with each order. So its tick has no calls for steering, no tyres, no CCD and no events.
 */
export class RapierEngine implements Engine {
  readonly poses: Float64Array;
  readonly world: RAPIER.World;
  private readonly bodies: RAPIER.RigidBody[] = [];
  private readonly people: number;

  constructor(map: CompiledMap, { people, cars }: Cast) {
    this.world = rapierCity(map, 0.5);
    this.people = people.length;
    this.poses = new Float64Array(3 * (people.length + cars.length));
    for (const start of people) {
      const body = RAPIER.RigidBodyDesc.dynamic().lockRotations().setLinearDamping(PERSON.damping);
      const shape = RAPIER.ColliderDesc.ball(PERSON_RADIUS).setMass(PERSON.mass).setFriction(0);
      this.add(start, body, shape.setFrictionCombineRule(RAPIER.CoefficientCombineRule.Min));
    }
    for (const start of cars) {
      const shape = RAPIER.ColliderDesc.cuboid(CAR.width / 2, CAR.length / 2).setMass(CAR.mass);
      this.add(start, RAPIER.RigidBodyDesc.dynamic(), shape.setFriction(0.25));
    }
  }

  tick(): void {
    const { bodies, poses, people } = this;
    this.world.step();
    for (let i = 0; i < bodies.length; i++) {
      const { x, y } = bodies[i].translation(position);
      poses[3 * i] = x;
      poses[3 * i + 1] = y;
      if (i >= people) poses[3 * i + 2] = -bodies[i].rotation();
    }
  }

  walk(body: number, heading: number): void {
    const force = PERSON.mass * PERSON.damping * PERSON.speed;
    this.bodies[body].resetForces(false);
    this.bodies[body].addForce({ x: force * Math.sin(heading), y: force * Math.cos(heading) }, true);
  }

  drive(body: number, speed: number, steer: number): void {
    const car = this.bodies[body];
    const [x, y] = [-Math.sin(car.rotation()), Math.cos(car.rotation())];
    const now = car.linvel().x * x + car.linvel().y * y;
    const most = ORDER_TICKS * TICK_SECONDS * (speed > now ? CAR.acceleration : CAR.braking);
    const next = clamp(speed, now - most, now + most);
    const curvature = Math.min(2 / CAR.turningCircle, CAR.grip / (next * next));
    car.setLinvel({ x: x * next, y: y * next }, true);
    car.setAngvel(-steer * curvature * next, true);
  }

  private add({ at, heading }: Start, body: RAPIER.RigidBodyDesc, shape: RAPIER.ColliderDesc): void {
    const added = this.world.createRigidBody(body.setTranslation(at.x, at.z).setRotation(-heading));
    this.world.createCollider(shape, added);
    this.bodies.push(added);
  }
}
