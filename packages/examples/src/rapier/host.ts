import RAPIER, { type Collider } from '@dimforge/rapier3d-compat';
import type { ActorView, Room, RoomEvent } from '@foi/ai';
import { TICK_SECONDS, type Pose } from '@foi/sim';
import { Car } from './car';
import { buildLevel } from './level';
import { Walker } from './walker';

await RAPIER.init();

/** m/s of closing speed below which a touch is no crash. */
const CRASH_SPEED = 2;

/** Takes over every body in a room. Rapier moves them all, and the room only thinks. */
export class RapierHost {
  readonly physics = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
  /** Every car, and every person or dog who is on foot. */
  readonly bodies = new Map<number, Car | Walker>();
  /** Everything in the room, as of this tick. */
  private actors = new Map<number, ActorView>();
  private readonly contacts = new RAPIER.EventQueue(true);
  private readonly walls: (Collider | undefined)[];

  constructor(private readonly room: Room) {
    this.physics.timestep = TICK_SECONDS;
    this.walls = buildLevel(this.physics, room.map.geometry);
    // Rapier's rays find a new collider only after a step.
    this.physics.step();
    this.takeOver();
  }

  /** One tick: the room thinks, the host answers it, and Rapier moves. */
  step(): readonly RoomEvent[] {
    const { room, bodies } = this;
    const events = room.step();
    this.takeOver();
    for (const event of events) this.answer(event);

    for (const [id, body] of bodies) {
      if (body instanceof Car) body.drive(room.wantedDrive(id));
      else body.walk(room.wantedWalk(id), room.controls(id).climb);
    }
    const before = new Map([...bodies].map(([id, body]) => [body.collider.handle, { id, ...body.pose() }]));
    this.physics.step(this.contacts);
    this.reportCrashes(before);
    for (const [id, body] of bodies) room.setPose(id, body.pose());
    return events;
  }

  /** Rapier's memory is not the garbage collector's. */
  free(): void {
    this.contacts.free();
    this.physics.free();
  }

  /** Claims whatever dispatch has sent, and drops whatever it has retired. */
  private takeOver(): void {
    const { room, bodies, physics } = this;
    this.actors = new Map(room.view().actors.map((actor) => [actor.id, actor]));
    for (const id of bodies.keys()) if (!this.actors.has(id)) this.drop(id);
    for (const [id, actor] of this.actors) {
      if (!actor.hosted) room.setHosted(id, true);
      if (actor.car || bodies.has(id)) continue;
      const model = actor.model && room.state.tuning.cars[actor.model];
      bodies.set(id, model ? new Car(physics, actor, model) : new Walker(physics, actor));
    }
  }

  private drop(id: number): void {
    this.bodies.get(id)?.remove();
    this.bodies.delete(id);
  }

  private answer(event: RoomEvent): void {
    const { room } = this;
    if (event.type === 'wantsToBoard') {
      room.setSeat(event.id, event.car, event.seat);
      this.drop(event.id);
    } else if (event.type === 'wantsToExit') {
      room.setSeat(event.id, 0);
      const { heading } = (this.bodies.get(event.car) as Car).pose();
      this.bodies.set(event.id, new Walker(this.physics, { ...event.at, heading }));
    } else if (event.type === 'door') {
      const { wall } = room.map.geometry.gates[event.door];
      this.walls[wall]?.setEnabled(event.state === 'closed' || event.state === 'locked');
    } else if (event.type === 'hit') {
      const victim = this.actors.get(event.target);
      if (!victim) return;
      victim.health = Math.max(victim.health - event.damage, 0);
      room.setStatus(victim.id, { health: victim.health, down: event.downSeconds });
    }
  }

  /** `before` has each body as it was before the step, by its collider. */
  private reportCrashes(before: Map<number, Required<Pose> & { id: number }>): void {
    const { physics } = this;
    this.contacts.drainCollisionEvents((first, second, began) => {
      if (!began) return;
      const [a, b] = [before.get(first), before.get(second)];
      const [vx, vz] = [(a?.vx ?? 0) - (b?.vx ?? 0), (a?.vz ?? 0) - (b?.vz ?? 0)];
      let speed = 0;
      physics.contactPair(physics.getCollider(first), physics.getCollider(second), (manifold, flipped) => {
        const { x, z } = manifold.normal();
        speed = Math.max(speed, (flipped ? -1 : 1) * (vx * x + vz * z));
      });
      // Of two cars, the faster ran into the other.
      const [car, other] = [a, b].sort((one, two) => this.blame(two) - this.blame(one));
      if (car && speed >= CRASH_SPEED) this.room.reportCrash(car.id, { other: other?.id, speed });
    });
  }

  private blame(body?: Required<Pose> & { id: number }): number {
    return body && this.bodies.get(body.id) instanceof Car ? Math.hypot(body.vx, body.vz) : -1;
  }
}
