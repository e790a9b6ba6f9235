import { reportHit } from '../health/hurt';
import type { Vec3 } from '../math/plane';
import { ScratchPoint } from '../math/scratch';
import { TICK_SECONDS, toTicks } from '../math/time';
import { claim, type Cloud } from '../state/things';
import type { WorldState } from '../state/world-state';
import { isOpenAir, isWithin, reaches } from './reach';

/** Metres above its floor that a cloud spreads from, which takes it over a counter and not over a wall. */
const LIFT = 1.5;
/** The last part of its life, in which it thins to nothing. */
const FADING_SHARE = 0.25;
/** Metres of smoke that cannot be seen through. */
const OPAQUE_METRES = 1.5;
const BREATH_TICKS = 10;
/** How long gas stings for after the last breath of it. */
const STING_TICKS = toTicks(2);

export function releaseCloud(world: WorldState, kind: Cloud['kind'], at: Vec3, by: number): void {
  claim(world.clouds, at, by, world.clock.tick, toTicks(world.tuning[kind].seconds)).kind = kind;
}

export function spreadClouds(world: WorldState): void {
  const { tick } = world.clock;
  const { rows } = world.clouds;
  for (let i = 0; i < rows.length; i++) {
    const cloud = rows[i];
    const { radius, spreadSeconds, seconds } = world.tuning[cloud.kind];
    const grown = ((tick - cloud.sinceTick) * TICK_SECONDS) / spreadSeconds;
    const left = ((cloud.untilTick - tick) * TICK_SECONDS) / (FADING_SHARE * seconds);
    cloud.radius = radius * Math.sqrt(Math.max(Math.min(grown, left, 1), 0));
    if (tick >= cloud.untilTick) world.clouds.remove(cloud.id);
    else if (cloud.kind === 'gas' && (tick + i) % BREATH_TICKS === 0) sting(world, cloud);
  }
}

function sting(world: WorldState, cloud: Cloud): void {
  const { tick } = world.clock;
  const { rows } = world.people;
  for (let i = 0; i < rows.length; i++) {
    const person = rows[i];
    const { body } = person;
    if (!isWithin(cloud, body, cloud.radius) || person.mask || body.stance === 'dead') continue;
    if (!reaches(world.space, cloud, LIFT, body)) continue;
    if (tick >= person.gassedUntil) reportHit(world, person, cloud.by, 'tear-gas', 'gassed');
    person.gassedUntil = tick + STING_TICKS;
    body.busy = true;
  }
}

const sample = new ScratchPoint();

/** Whether smoke hides one point, in the air, from another. */
export function isSmoked(world: WorldState, from: Vec3, to: Vec3): boolean {
  const { rows } = world.clouds;
  for (let i = 0; i < rows.length; i++)
    if (rows[i].kind === 'smoke' && hides(world, rows[i], from, to)) return true;
  return false;
}

function hides(world: WorldState, cloud: Cloud, from: Vec3, to: Vec3): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const dz = to.z - from.z;
  const offX = cloud.x - from.x;
  const offY = cloud.y + LIFT - from.y;
  const offZ = cloud.z - from.z;
  const length = Math.sqrt(dx * dx + dy * dy + dz * dz) + 1e-9;
  const nearest = (offX * dx + offY * dy + offZ * dz) / length;
  const spare = cloud.radius * cloud.radius - (offX * offX + offY * offY + offZ * offZ - nearest * nearest);
  if (spare <= 0) return false;
  const enter = Math.max(nearest - Math.sqrt(spare), 0);
  const inside = Math.min(nearest + Math.sqrt(spare), length) - enter;
  // Only the part of the ball that the smoke can get to is smoke.
  const pieces = Math.ceil((2 * inside) / OPAQUE_METRES);
  for (let piece = 0, smoky = 0; piece < pieces && inside >= OPAQUE_METRES; piece++) {
    const share = (enter + (inside * (piece + 0.5)) / pieces) / length;
    sample.x = from.x + dx * share;
    sample.y = from.y + dy * share;
    sample.z = from.z + dz * share;
    if (isOpenAir(world.space, cloud, LIFT, sample) && (++smoky * inside) / pieces >= OPAQUE_METRES - 1e-9)
      return true;
  }
  return false;
}
