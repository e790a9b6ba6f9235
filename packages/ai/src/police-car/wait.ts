import { isCloseWork } from '../police-team/role';
import type { Entity } from './cruiser';

/** Metres from a junction's middle within which a cut-off pulls up, and within which it then stays put. */
const AT_JUNCTION = { reached: 6, kept: 12 };
/** m/s below which a cruiser has pulled up, and below which it then still has. */
const STILL = { reached: 1, kept: 2 };

/** To shunt for the very middle would only leave it in the wrong gear when the suspect comes. */
export function isAtJunction({ self: { id, body, mode }, driver, scene, record }: Entity): boolean {
  const junction = scene.junctionOf(id);
  if (!junction || !record?.identified || driver.zone === 'inside') return false;
  const dx = junction.x - body.x;
  const dz = junction.z - body.z;
  const metres = mode === 'stop' ? AT_JUNCTION.kept : AT_JUNCTION.reached;
  return dx * dx + dz * dz < metres * metres;
}

/** Whether it has pulled up at a roadblock or a zone, with the suspect beyond and no way round. */
export function isShutOut({ self, driver, scene, record, role, isDriven }: Entity): boolean {
  if (!isDriven || !record?.identified || scene.junctionOf(self.id) || (role && isCloseWork(role)))
    return false;
  // Each new route unsettles it for a moment, which is no reason to change mode.
  const { vx, vz } = self.body;
  const most = self.mode === 'stop' ? STILL.kept : driver.settled ? STILL.reached : 0;
  const isStill = vx * vx + vz * vz < most * most;
  return driver.zone === 'outside' && driver.routed && driver.lineEnd === 'short' && isStill;
}
