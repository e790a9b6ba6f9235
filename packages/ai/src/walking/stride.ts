import { ScratchPoint, type Navigation, type Passable, type Ring, type Vec3 } from '@foi/sim';
import type { Ground, Walker } from './walker';

export const NO_GATE: Passable = () => false;

export function scratchPoint(): Vec3 {
  return new ScratchPoint();
}

/** Adds the sides of zones to what a walker makes of doors. */
class Fencing {
  doors = NO_GATE;
  outlines: readonly (Ring | undefined)[] = [];
  barred: readonly Ring[] = [];
  readonly passable: Passable = (gate) => {
    const outline = this.outlines[gate];
    return outline ? !this.barred.includes(outline) : this.doors(gate);
  };
}

/** What the parts of one walker's decision hand to each other. Each decision overwrites it. */
export class Stride {
  readonly at = scratchPoint();
  /** The mesh that it walks on, and the gates of that which it can get through. */
  navigation!: Navigation;
  passable = NO_GATE;
  private readonly fencing = new Fencing();

  /** The corner that it walks to, the metres and the direction to that, and the m/s that it would go if alone. */
  readonly corner = scratchPoint();
  metres = 0.5;
  wishX = 0.5;
  wishZ = 0.5;
  speed = 0.5;
  /** Seconds until it stops or turns, after which what stands straight on is no matter. */
  seconds = 0.5;

  /** The metres that it had left when it last looked. */
  toGoBefore = 0.5;
  /** Something is close enough that it should look again soon. */
  isAlert = false;
  /** Its goal has moved since it last looked. */
  isFollowing = false;
  /** A fire bars its way, and it stands until that has burnt out. */
  waitsForFire = false;
  /** The velocity decided on. */
  vx = 0.5;
  vz = 0.5;

  begin(walker: Walker, ground: Ground): void {
    const { at } = this;
    const { body } = walker;
    at.x = body.x;
    at.y = body.y;
    at.z = body.z;
    this.isAlert = this.waitsForFire = false;
    const { navigation, fences } = ground.world.map;
    this.navigation = navigation;
    this.passable = ground.passable[walker.doors];
    if (!fences || walker.barring <= 0) return;
    const { fencing } = this;
    fencing.doors = this.passable;
    fencing.outlines = fences.outlines;
    fencing.barred = ground.barredTo(body);
    this.navigation = fences.navigation;
    this.passable = fencing.passable;
  }

  /** Turns to the walker's next corner. */
  face({ corners, next }: Walker): void {
    const { at, corner } = this;
    const dx = (corner.x = corners.get(next)) - at.x;
    corner.y = corners.get(next + 1);
    const dz = (corner.z = corners.get(next + 2)) - at.z;
    this.metres = Math.sqrt(dx * dx + dz * dz);
    this.wishX = dx / (this.metres + 1e-9);
    this.wishZ = dz / (this.metres + 1e-9);
  }
}
