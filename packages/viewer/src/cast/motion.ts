import type { ActorView } from '@foi/ai';
import { clamp } from '@foi/sim';

/** What a view does not say about how an actor moves, worked out from one frame to the next. */
export class Motion {
  /** Metres gone, which turn the wheels and the legs. */
  travel = 0;
  /** From 0 to 1: how far they have gone down, how far they crouch, and how lately they struck or fired. */
  fall = 0;
  crouch = 0;
  recoil = 0;
  /** Radians that a car's body leans in a bend. */
  roll = 0;
  /** The count of the last frame that had the actor in it. */
  seen = 0;

  /** Infinite `seconds` leave no trace of what went before. */
  advance(actor: ActorView, seconds: number): void {
    const { stance, heading, speed } = actor;
    const share = 1 - Math.exp(-12 * seconds);
    const ahead = actor.vx * Math.sin(heading) + actor.vz * Math.cos(heading);
    this.travel =
      seconds === Infinity ? actor.x + actor.z : this.travel + (ahead < 0 ? -speed : speed) * seconds;
    this.fall += (+(stance === 'down' || stance === 'dead') - this.fall) * share;
    this.crouch += (+(stance === 'crouching') - this.crouch) * share;
    this.recoil -= this.recoil * share;
    this.roll += (clamp((actor.wheelAngle ?? 0) * ahead * ahead * 0.002, -0.06, 0.06) - this.roll) * share;
  }
}
