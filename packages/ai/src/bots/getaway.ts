import { hypot, toTicks } from '@foi/sim';
import { forwardSpeed, metresToGo } from '../driving/driver';
import { hasArrived } from '../driving/follow';
import { DriveOrder } from '../driving/orders';
import type { Npc } from '../npc/npc';
import { BOT_TICKS, isPlanDue, type Bot } from './bot';
import { breakOut } from './break-out';
import { pickEscape } from './escape';
import { minimap, policeNear } from './minimap';

const RETHINK_TICKS = { least: toTicks(1.3), alone: toTicks(10), chased: toTicks(4) };
/** m/s below which a car is pinned. */
const PINNED_SPEED = 2.5;

/** It is bolder than the usual range of an order. Beyond this, it gains no speed. */
export const FLAT_OUT = Object.assign(new DriveOrder(), { topSpeed: 75, daring: 1.3 });
const EASY = new DriveOrder();

/** Drives from one junction to the next: flat out and away from the police while it is wanted, or else at its ease. */
export function getAway(self: Bot, npc: Npc): void {
  const { driver, tick, world } = npc;
  if (!driver) return;
  const { body } = driver.car;
  const order = minimap.wanted ? FLAT_OUT : EASY;
  const isFoiled = driver.status !== 'driving' || tick < driver.backOutUntil;
  const isNearlyThere = metresToGo(driver) < 40 + 4.5 * forwardSpeed(body) || hasArrived(driver, 10);
  const ticks = RETHINK_TICKS[isFoiled || isNearlyThere ? 'least' : minimap.count > 0 ? 'chased' : 'alone'];
  if (driver.order !== 'drive' || minimap.count > self.threats) self.hasPlan = false;
  self.threats = minimap.count;
  const isPinned = body.vx * body.vx + body.vz * body.vz < PINNED_SPEED * PINNED_SPEED;
  self.pinnedTicks = isPinned
    ? Math.min(self.pinnedTicks + BOT_TICKS, 60_000)
    : Math.max(self.pinnedTicks - 3 * BOT_TICKS, 0);
  if (breakOut(self, npc, driver) || !isPlanDue(self, npc, ticks)) return;

  const threats = minimap.wanted ? policeNear(world, body) : [];
  order.x = body.x;
  order.z = body.z;
  pickEscape(
    driver,
    world,
    threats,
    minimap.wanted?.identified === false ? minimap.wanted : undefined,
    order,
  );
  if (hypot(order.x - driver.orderX, order.z - driver.orderZ) > 1 || threats.length > 0)
    driver.routed = false;
  npc.drive(order);
}

export const DRIVE = { reason: 'at a wheel', act: getAway };
