import { reportHit } from '../health/hurt';
import { clamp, distance, type Point } from '../math/plane';
import { TICK_SECONDS } from '../math/time';
import { cos, sin, wrapAngle } from '../math/trig';
import type { Turret } from '../state/tables';
import type { WorldState } from '../state/world-state';
import { wheelOf } from '../vehicles/drive';
import { reaches } from './reach';

const PULSE_TICKS = 6;

/** The way that a turret points, as a heading. */
export function turretHeading({ car, angle }: Turret): number {
  return wrapAngle(car.body.heading + angle);
}

/** Swings each turret toward its driver's aim, and sounds it while they fire and it is not too hot. */
export function workTurrets(world: WorldState): void {
  const { turnRate, burstSeconds, restSeconds } = world.tuning.sonic;
  const { rows } = world.turrets;
  for (let i = 0; i < rows.length; i++) {
    const turret = rows[i];
    const { body } = turret.car;
    const wheel = wheelOf(world, turret.car);
    const works = body.stance !== 'dead';
    const off = wrapAngle((wheel.aiming ? wheel.aim - body.heading : 0) - turret.angle);
    if (works)
      turret.angle = wrapAngle(turret.angle + clamp(off, -turnRate * TICK_SECONDS, turnRate * TICK_SECONDS));

    const on = works && wheel.fire && !turret.resting;
    turret.heat = clamp(turret.heat + (on ? TICK_SECONDS / burstSeconds : -TICK_SECONDS / restSeconds), 0, 1);
    turret.resting = turret.heat === 1 || (turret.resting && turret.heat > 0);
    if (on !== turret.sounding) world.report('sonic', { id: turret.id, on });
    turret.sounding = on;
    if (on && (world.clock.tick + turret.id) % PULSE_TICKS === 0) sound(world, turret, wheel.id);
  }
}

/** Whether a place is in the beam of a turret that points along `heading`, walls aside. */
export function isInCone(world: WorldState, from: Point, heading: number, at: Point): boolean {
  const { range, cone } = world.tuning.sonic;
  const metres = distance(from, at);
  return (
    metres < range && (at.x - from.x) * sin(heading) + (at.z - from.z) * cos(heading) > metres * cos(cone / 2)
  );
}

function sound(world: WorldState, turret: Turret, by: number): void {
  const { body: source, height } = turret.car;
  const { tick } = world.clock;
  const heading = turretHeading(turret);
  for (const person of world.people.rows) {
    const { body } = person;
    if (body.car === source.id || body.stance === 'dead' || !isInCone(world, source, heading, body)) continue;
    if (!reaches(world.space, source, height, body)) continue;
    const metres = distance(source, body) + 1e-9;
    const strength = 1 - metres / world.tuning.sonic.range;
    if (tick >= person.dazedUntil) reportHit(world, person, by, 'sonic', 'dazed');
    person.dazedUntil = tick + 2 * PULSE_TICKS;
    person.dazeX = ((body.x - source.x) / metres) * strength;
    person.dazeZ = ((body.z - source.z) / metres) * strength;
    body.busy = true;
  }
}
