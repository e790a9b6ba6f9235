import type { Table } from '@foi/hash';
import { speedBefore, type Driver } from '../driving/driver';
import { isCloseWork, type PursuitRole } from './role';

/** Metres to either side of its way, and between middles, within which a colleague is in that way; and the seconds of reaction. */
const WAY = { aside: 3, spread: 0.1, metres: 7, seconds: 0.3 };
/** m/s that it may close at to the last, and the m/s² that it brakes at. */
const CREEP = 4;
const BRAKING = 5;

/** A colleague who blocks or boxes may stop dead or reverse at any moment, so nobody comes up on one fast. */
export function easeUp(driver: Driver, { roles }: { readonly roles?: Table<PursuitRole> }): void {
  const { body } = driver.car;
  for (let i = 0; roles && i < roles.rows.length; i++) {
    const role = roles.rows[i];
    if (role.body === body || !isCloseWork(role)) continue;
    const { x, z, vx, vz } = role.body;
    const ahead = (x - body.x) * body.dirX + (z - body.z) * body.dirZ;
    const aside = Math.abs((x - body.x) * body.dirZ - (z - body.z) * body.dirX);
    if (ahead < 3 || aside > WAY.aside + WAY.spread * ahead) continue;
    const theirs = Math.max(vx * body.dirX + vz * body.dirZ, CREEP);
    const room = ahead - WAY.metres - WAY.seconds * driver.pace;
    driver.speed = Math.min(driver.speed, speedBefore(theirs, room, BRAKING));
  }
}
