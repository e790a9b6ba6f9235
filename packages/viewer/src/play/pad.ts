import type { ActorView, RoomEvent } from '@foi/ai';
import { RELEASED } from '@foi/colyseus/client';
import {
  atan2,
  clamp,
  cos,
  hypot,
  sin,
  THROWABLES,
  type CompiledMap,
  type Controls,
  type Point,
  type Throwable,
  type WeaponName,
} from '@foi/sim';
import { signal } from '@preact/signals';
import type { Frame } from '../session/source';
import { actorIn } from '../stage/subject';
import { Keys, KEYS } from './keys';
import { carInReach } from './reach';

const ARMS: readonly WeaponName[] = ['pistol', 'smg', 'shotgun', 'rifle', 'fists'];
/** Seconds to full lock: at a standstill, and more for each m/s. The wheel comes back faster. */
const LOCK_SECONDS = 0.12;
const LOCK_SECONDS_PER_SPEED = 0.012;
const CENTRE_SECONDS = 0.1;
/** How long a player goes on facing the pointer after using it. */
const AIM_SECONDS = 1;
/** Holds a car that has all but stopped. */
const PARKING_SPEED = 1.5;

/** What the player has before them. */
export interface Sight {
  map: CompiledMap;
  frame: Frame;
  player: number;
  /** The heading that is up on the screen. */
  up: number;
  pointer: Point | undefined;
}

/** Coarse values change less often, so less is sent and recorded. */
function coarse(value: number, steps: number): number {
  return Math.round(value * steps) / steps + 0;
}

function after<Item>(items: readonly Item[], item: Item | undefined): Item {
  return items[(items.indexOf(item as Item) + 1) % items.length];
}

/** Turns keys and a pointer into controls. */
export class Pad {
  readonly keys = new Keys();
  readonly throwable = signal<Throwable>('smoke');
  private sent: Record<string, unknown> = { ...RELEASED };
  private isCrouching = false;
  private isSurrendering = false;
  /** The last that was asked for, so that one which a server refuses can be passed over. */
  private weapon: WeaponName | undefined;
  private wasSeated = false;
  private steer = 0;
  private car = 0;
  private seconds = 0;
  private aimUntil = 0;
  private hasPointed = false;

  /** Says that the pointer has moved. */
  point(): void {
    this.hasPointed = true;
  }

  /** Starts afresh, for another match. */
  reset(): void {
    this.sent = { ...RELEASED };
    this.isCrouching = this.isSurrendering = false;
    this.weapon = undefined;
    this.steer = this.car = this.seconds = this.aimUntil = 0;
  }

  /** The controls that have changed since the last call, if any. */
  read(sight: Sight): Partial<Controls> | undefined {
    const { keys } = this;
    const { frame, player } = sight;
    const me = actorIn(frame.view, player);
    const changes: Record<string, unknown> = {};
    if (frame.events.some((event) => isReturnOf(player, event)))
      this.isCrouching = this.isSurrendering = false;
    if (me) {
      for (const [name, value] of Object.entries(this.held(sight, me)))
        if (value !== this.sent[name]) changes[name] = this.sent[name] = value;
      if (keys.wasStruck(KEYS.throwable)) this.throwable.value = after(THROWABLES, this.throwable.peek());
      if (keys.wasStruck(KEYS.weapon)) changes.weapon = this.weapon = after(ARMS, this.weapon ?? me.weapon);
      else if (changes.fire && me.weapon === 'none') changes.weapon = ARMS[0];
      if (keys.wasStruck(KEYS.throw)) changes.throw = this.throwable.peek();
    }
    keys.endLook();
    this.seconds = frame.seconds;
    this.hasPointed = false;
    return Object.keys(changes).length > 0 ? changes : undefined;
  }

  private held(sight: Sight, me: ActorView): Partial<Controls> {
    const { keys } = this;
    const { map, frame } = sight;
    const ahead = Number(keys.isDown(KEYS.up)) - Number(keys.isDown(KEYS.down));
    const left = Number(keys.isDown(KEYS.left)) - Number(keys.isDown(KEYS.right));
    // The handbrake must not turn into the trigger.
    if (this.wasSeated && !me.car) keys.release(KEYS.space[0]);
    this.wasSeated = me.car !== 0;
    const sprint = !me.car && keys.isDown(KEYS.sprint);
    const fire = keys.isDown(KEYS.shoot) || (!me.car && keys.isDown(KEYS.space));
    if (keys.wasStruck(KEYS.crouch)) this.isCrouching = !this.isCrouching;
    if (sprint || me.car) this.isCrouching = false;
    if (keys.wasStruck(KEYS.surrender)) this.isSurrendering = !this.isSurrendering;
    else if (keys.wasStruck([...KEYS.up, ...KEYS.down, ...KEYS.left, ...KEYS.right]))
      this.isSurrendering = false;
    // Naming the car keeps the key from working a door that is as near.
    if (keys.wasStruck(KEYS.car)) this.car = me.car ? 0 : (carInReach(map, frame.view, me)?.id ?? 0);
    if (keys.wasStruck(KEYS.door)) this.car = 0;
    if (fire || keys.wasStruck(KEYS.throw) || (this.hasPointed && !me.car && !sprint))
      this.aimUntil = frame.seconds + AIM_SECONDS;

    return {
      ...RELEASED,
      ...(me.car ? this.drive(sight, me, ahead, left) : this.walk(sight, ahead, left)),
      sprint,
      fire,
      aim: this.aim(sight, me),
      crouch: this.isCrouching,
      surrender: this.isSurrendering,
      car: this.car,
      interact: keys.isDown(KEYS.door) || keys.isDown(KEYS.car),
    };
  }

  private walk({ up }: Sight, ahead: number, left: number): Partial<Controls> {
    const length = hypot(ahead, left) || 1;
    this.steer = 0;
    return {
      moveX: coarse((ahead * sin(up) + left * cos(up)) / length, 100),
      moveZ: coarse((ahead * cos(up) - left * sin(up)) / length, 100),
    };
  }

  private drive({ frame }: Sight, me: ActorView, ahead: number, left: number): Partial<Controls> {
    const { keys } = this;
    const speed = actorIn(frame.view, me.car)?.speed ?? 0;
    const isTurningIn = left !== 0 && left * this.steer >= 0;
    const seconds = isTurningIn ? LOCK_SECONDS + LOCK_SECONDS_PER_SPEED * speed : CENTRE_SECONDS;
    const most = Math.max(frame.seconds - this.seconds, 0) / seconds;
    this.steer += clamp(left - this.steer, -most, most);
    const isStopping = this.isSurrendering || (ahead === 0 && speed < PARKING_SPEED);
    return {
      throttle: this.isSurrendering ? 0 : ahead,
      steer: coarse(this.steer, 20),
      brake: Number(isStopping),
      handbrake: keys.isDown(KEYS.space),
    };
  }

  private aim({ frame, pointer }: Sight, me: ActorView): number | null {
    if (!pointer || frame.seconds >= this.aimUntil) return null;
    return coarse(atan2(pointer.x - me.x, pointer.z - me.z), 200);
  }
}

function isReturnOf(player: number, event: RoomEvent): boolean {
  return event.type === 'respawned' && event.id === player;
}
