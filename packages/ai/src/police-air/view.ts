import { atan2, cos, hypot, placeOf, sin, type Vec3 } from '@foi/sim';
import { isOnCase, type Airfield, type HelicopterPhase } from './helicopter';

export interface HelicopterView extends Vec3 {
  /** Helicopters are numbered apart from actors. */
  id: number;
  /** The player that it is after, or 0. */
  player: number;
  phase: Exclude<HelicopterPhase, 'gone'>;
  heading: number;
  /** Radians. Nose up is positive, and so is leaning to the side that a rising heading turns to. */
  pitch: number;
  roll: number;
  /** The ground that its searchlight is aimed at, and the metres round that which it covers: 0 while it is off. */
  light: Vec3;
  lightRadius: number;
}

const GRAVITY = 9.81;
/** Its nose dips against the air as if it gained this share of its speed each second. */
const DRAG = 0.04;

export function viewHelicopters({ helicopters, helicopter }: Airfield): HelicopterView[] {
  return helicopters.rows.flatMap((self): HelicopterView[] => {
    const { id, suspect: player, phase, heading, vx, vz, ax, az } = self;
    if (phase === 'gone') return [];
    const [dirX, dirZ] = [sin(heading), cos(heading)];
    const pitch = -atan2(ax * dirX + az * dirZ + DRAG * hypot(vx, vz), GRAVITY) + 0;
    const roll = atan2(ax * dirZ - az * dirX, GRAVITY) + 0;
    const light = { x: self.lightX, y: self.lightY, z: self.lightZ };
    const lightRadius = isOnCase(self) ? helicopter.lightRadius : 0;
    return [{ id, player, phase, ...placeOf(self), heading, pitch, roll, light, lightRadius }];
  });
}
