import { toTicks, type Body } from '@foi/sim';
import { Circle } from '../brain/neighbours';
import type { Stride } from './stride';
import type { Ground, Walker } from './walker';

/** The most people that one step is weighed against. */
const MAX_PEOPLE = 6;
/** Metres between two people's middles at which they touch. */
const TOUCH = 0.6;
/** What each of a crowd adds to the square of its radius in metres. It allows for all coming from one side. */
const STANDING_ROOM = 0.55;
/** m/s at which one with the right of way is taken to come on, even while held up. */
const PRESS_SPEED = 1.2;
/** Ticks without progress after which a walker counts as held up, and after which it shoulders through. */
const HELD_TICKS = toTicks(0.75);
const SHOVE_TICKS = toTicks(2.5);

/** Above this m/s, it takes no notice of those beyond so many metres who close by under this share of the gap a second. */
const PACK = { speed: 3, metres: 1.2, share: 0.5 };

/** Somebody to keep clear of: where they are from the walker, and how they are expected to move. */
export class Passer {
  x = 0.5;
  z = 0.5;
  vx = 0.5;
  vz = 0.5;
  squared = 0.5;
  /** How much running into them matters. */
  weight = 0.5;
}

const circle = new Circle();

/**
 * The people round a walker, and who gives way to whom. Of two going the same way, the one behind does. Of two
 * who meet or are both held up, the one with further to go does, and passes the other's claim on to those behind
 * it. That order is the same seen from every side, so a doorway or a stair always clears.
 */
export class Crowd {
  readonly passers = Array.from({ length: MAX_PEOPLE }, () => new Passer());
  count = 0;
  /** Somebody near is under way, so a hold-up may clear by itself. */
  hasTraffic = false;
  /** Somebody is close enough to push it off its line. */
  isTight = false;
  /** Somebody who is going nowhere stands just ahead. */
  isBarred = false;
  /** The walker that it has to back away from. */
  pusher: Walker | undefined;
  /** It is as near to its goal as those who stand there let it get. */
  isGoalTaken = false;
  private readonly seen = new Passer();
  private heldTicks = 0;
  private isBesideSharer = false;

  gather(walker: Walker, ground: Ground, stride: Stride): void {
    const { neighbours } = ground;
    const { at } = stride;
    const { seen } = this;
    const own = walker.body;
    // The faster it goes, the further it looks ahead, and no further behind.
    const ahead = 0.5 * stride.speed;
    circle.x = at.x + ahead * stride.wishX;
    circle.z = at.z + ahead * stride.wishZ;
    circle.radius = 1.5 + ahead;
    this.count = 0;
    this.hasTraffic = this.isTight = this.isBarred = this.isGoalTaken = this.isBesideSharer = false;
    this.pusher = undefined;
    this.heldTicks = ground.tick - walker.progressTick;
    for (let i = 0, count = neighbours.findPeople(circle); i < count; i++) {
      const body = neighbours.people[i];
      if (body === own) continue;
      seen.x = body.x - at.x;
      seen.z = body.z - at.z;
      seen.squared = seen.x * seen.x + seen.z * seen.z;
      seen.vx = body.vx;
      seen.vz = body.vz;
      if (this.keepsPace(stride) || Math.abs(body.y - at.y) > 1.5 || body.stance === 'dead') continue;
      seen.weight = 1;
      this.isTight ||= seen.squared < 1;
      if (this.matters(walker, body, ground, stride)) this.keep();
    }
    if (this.isBesideSharer) this.isGoalTaken ||= this.isFullUpTo(walker, ground);
  }

  /** Whether the one just seen runs along with it at a distance, as most of a pack do. */
  private keepsPace({ wishX, wishZ, speed }: Stride): boolean {
    const { vx, vz, squared } = this.seen;
    const dx = vx - wishX * speed;
    const dz = vz - wishZ * speed;
    const isAlike = speed > PACK.speed && dx * dx + dz * dz < PACK.share * PACK.share * squared;
    return isAlike && squared > PACK.metres * PACK.metres && this.heldTicks < HELD_TICKS;
  }

  /** Whether those who stand round its goal fill the ground out to the walker, or have kept it waiting. */
  private isFullUpTo({ toGo, within, isShort, goalX, goalZ }: Walker, { neighbours }: Ground): boolean {
    if (this.heldTicks > HELD_TICKS * (isShort ? 1 : 1 + toGo / 3)) return true;
    circle.x = goalX;
    circle.z = goalZ;
    circle.radius = toGo;
    return !isShort && toGo * toGo < within * within + STANDING_ROOM * neighbours.findPeople(circle);
  }

  private matters(walker: Walker, body: Body, ground: Ground, stride: Stride): boolean {
    const other = ground.walkers.get(body.id);
    const isUnderWay = other !== undefined && other.status === 'walking' && body.stance === 'standing';
    if (walker.status !== 'walking') {
      const isHeld = isUnderWay && ground.tick - other.progressTick > HELD_TICKS / 3;
      if (isHeld && !sharesGoal(walker, other)) this.giveWay(other, true);
      return true;
    }
    if (!isUnderWay) return this.standsInWay(walker, other, stride);

    this.hasTraffic = true;
    const { seen } = this;
    const meets = stride.wishX * other.wishX + stride.wishZ * other.wishZ < -0.3;
    const isJam = this.heldTicks > HELD_TICKS && ground.tick - other.progressTick > HELD_TICKS;
    const { rank } = other;
    const { toGo } = walker;
    const outranks = rank < toGo || (rank === toGo && other.id < walker.id);
    const isDriven = rank < other.toGo;
    if (meets || isJam || (outranks && isDriven)) {
      if (outranks) this.giveWay(other, meets || isDriven);
      else this.losePatience();
      return true;
    }
    const lead = seen.x * (stride.wishX + other.wishX) + seen.z * (stride.wishZ + other.wishZ);
    if (lead < 0 || (lead === 0 && !outranks)) return false;
    this.giveWay(other, false);
    return true;
  }

  /** Weighs somebody who is not walking anywhere. One on the goal itself is walked up to, and not round. */
  private standsInWay(walker: Walker, other: Walker | undefined, stride: Stride): boolean {
    const { seen } = this;
    if (other && holdsGoalOf(walker, other)) {
      this.isBesideSharer ||= seen.squared < 1 && other.toGo < walker.toGo + (walker.isShort ? 1e6 : 0);
    } else {
      this.isBarred ||= seen.squared < 9 && seen.x * stride.wishX + seen.z * stride.wishZ > 0;
    }
    const dx = stride.at.x + seen.x - stride.corner.x;
    const dz = stride.at.z + seen.z - stride.corner.z;
    if (walker.beyond > 0 || dx * dx + dz * dz > TOUCH * TOUCH) {
      this.losePatience();
      return true;
    }
    stride.isAlert = true;
    const isStill = seen.vx * seen.vx + seen.vz * seen.vz < 0.25;
    this.isGoalTaken ||= isStill && seen.squared < (TOUCH + 0.2) * (TOUCH + 0.2);
    return false;
  }

  private losePatience(): void {
    this.seen.weight = Math.max(1 - this.heldTicks / SHOVE_TICKS, 0);
  }

  /** Expects the other to come on, if this walker is in front of it. */
  private giveWay(other: Walker, passesItOn: boolean): void {
    const { seen, pusher } = this;
    const { wishX, wishZ } = other;
    if (seen.x * wishX + seen.z * wishZ >= 0) return;
    const presses = passesItOn || this.heldTicks > HELD_TICKS;
    const lack = presses ? Math.max(PRESS_SPEED - seen.vx * wishX - seen.vz * wishZ, 0) : 0;
    seen.vx += lack * wishX;
    seen.vz += lack * wishZ;
    seen.weight = 2;
    const isInItsWay = seen.squared < 1.2 && Math.abs(seen.x * wishZ - seen.z * wishX) < TOUCH;
    if (passesItOn && isInItsWay && (!pusher || other.rank < pusher.rank)) this.pusher = other;
  }

  /** Keeps the one just seen, in place of the furthest if need be. */
  private keep(): void {
    const { passers, seen } = this;
    let slot = this.count;
    if (slot < MAX_PEOPLE) {
      this.count++;
    } else {
      slot = 0;
      for (let i = 1; i < MAX_PEOPLE; i++) if (passers[i].squared > passers[slot].squared) slot = i;
      if (passers[slot].squared <= seen.squared) return;
    }
    const passer = passers[slot];
    passer.x = seen.x;
    passer.z = seen.z;
    passer.vx = seen.vx;
    passer.vz = seen.vz;
    passer.squared = seen.squared;
    passer.weight = seen.weight;
  }
}

/** Whether the other has got as near as it can to the walker's own goal. */
export function holdsGoalOf(walker: Walker, other: Walker): boolean {
  return (other.status === 'arrived' || other.status === 'unreachable') && sharesGoal(walker, other);
}

function sharesGoal(walker: Walker, other: Walker): boolean {
  const dx = other.goalX - walker.goalX;
  const dy = other.goalY - walker.goalY;
  const dz = other.goalZ - walker.goalZ;
  return dx * dx + dy * dy + dz * dz < TOUCH * TOUCH;
}
