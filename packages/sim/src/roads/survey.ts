import { clearanceAt, clearRun, isOpen, type Drum } from '../collision/clearance';
import { buildingRound, floorAt } from '../collision/floors';
import type { Space } from '../collision/space';
import { STEP_HEIGHT } from '../map/geometry';
import { between, distance, span, type Vec2, type Vec3 } from '../math/plane';
import { cos, sin, TAU } from '../math/trig';

/** A point on a road, with the metres of clear ground round it, up to `MAX_CLEARANCE`. */
export interface Station extends Vec3 {
  clearance: number;
}

/** About how many metres apart stations are. */
export const STATION_SPACING = 4;
export const MAX_CLEARANCE = 8;

/** What must fit along a road for it to count. */
const CAR: Drum = { radius: 1.15, height: 2.6 };
const LOOK: Drum = { radius: MAX_CLEARANCE, height: CAR.height };
/** With less clearance than this, a station moves aside if that gains any. */
const COMFORT = 2.4;
const SHIFT_STEP = 0.5;
const MAX_SHIFT = 8;
const BLOCKED_COST = 1000;

/** A ramp counts as in the way, since it can be driven in one direction only. So does a room. */
export function stationAt(space: Space, x: number, z: number): Station {
  const station = { x, y: 0, z, clearance: 0 };
  const open =
    buildingRound(space, x, STEP_HEIGHT, z) < 0 &&
    isOpen(space, station) &&
    floorAt(space, station) < STEP_HEIGHT;
  station.clearance = open ? clearanceAt(space, station, LOOK) : 0;
  return station;
}

export function canPass(space: Space, from: Station, to: Station): boolean {
  if (Math.min(from.clearance, to.clearance) < CAR.radius) return false;
  const roomy = from.clearance + to.clearance > distance(from, to) + 2 * CAR.radius;
  return roomy || clearRun(space, from, to, CAR) === 1;
}

/** The station for a junction: at the point, or where the point is cramped, on better ground close by. */
export function junctionAt(space: Space, [x, z]: Vec2): Station {
  const given = stationAt(space, x, z);
  const worth = (station: Station): number =>
    Math.min(station.clearance, COMFORT) - 0.2 * distance(station, given);
  let best = given;
  for (const shift of [0.6, 1.3, 2.5, 4]) {
    for (let i = 0; i < 12 && best.clearance < COMFORT; i++) {
      const moved = stationAt(space, x + shift * sin((i * TAU) / 12), z + shift * cos((i * TAU) / 12));
      if (worth(moved) <= worth(best)) continue;
      if (given.clearance === 0 || clearRun(space, given, moved, { ...CAR, radius: 0.01 }) === 1)
        best = moved;
    }
  }
  return best;
}

/** Evenly spaced stations along a centre line, from one junction to the other. */
export function stationsAlong(space: Space, from: Station, points: readonly Vec2[], to: Station): Station[] {
  const lengths = points.slice(1).map((point, i) => span(points[i], point));
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const count = Math.max(1, Math.round(total / STATION_SPACING));
  const stations = [from];
  for (let i = 1, leg = 0, legStart = 0; i < count; i++) {
    const along = (total * i) / count;
    while (legStart + lengths[leg] < along) legStart += lengths[leg++];
    const [x, z] = between(points[leg], points[leg + 1], (along - legStart) / lengths[leg]);
    stations.push(stationAt(space, x, z));
  }
  return [...stations, to];
}

export function isComfortable(space: Space, stations: readonly Station[]): boolean {
  return stations.every(
    (station, i) => station.clearance >= COMFORT && (!i || canPass(space, stations[i - 1], station)),
  );
}

/** Shifts stations sideways to get round what stands in the road, by the cheapest run of shifts. */
export function steerRound(space: Space, stations: readonly Station[], width: number): Station[] {
  const reach = Math.ceil(Math.min(width / 2 + 2, MAX_SHIFT) / SHIFT_STEP);
  let choices: Choice[] = [{ station: stations[0], shift: 0, cost: 0 }];
  for (let i = 1; i < stations.length; i++) {
    const [before, here, after] = [stations[i - 1], stations[i], stations[i + 1]];
    const scale = after ? SHIFT_STEP / (distance(before, after) || 1) : 0;
    const next: Choice[] = [];
    for (let shift = after ? -reach : 0; shift <= (after ? reach : 0); shift++) {
      const station = shift
        ? stationAt(
            space,
            here.x + (after.z - before.z) * scale * shift,
            here.z + (before.x - after.x) * scale * shift,
          )
        : here;
      next.push(cheapestWayTo(space, station, shift, choices));
    }
    choices = next;
  }
  const steered: Station[] = [];
  for (let choice: Choice | undefined = choices[0]; choice; choice = choice.before)
    steered.push(choice.station);
  return steered.reverse();
}

interface Choice {
  station: Station;
  shift: number;
  cost: number;
  before?: Choice;
}

function cheapestWayTo(space: Space, station: Station, shift: number, choices: readonly Choice[]): Choice {
  const best: Choice = { station, shift, cost: Infinity };
  for (const before of choices) {
    const swerve = before.cost + 0.1 * (shift - before.shift) * (shift - before.shift);
    if (swerve >= best.cost) continue;
    const cost = swerve + (canPass(space, before.station, station) ? 0 : BLOCKED_COST);
    if (cost >= best.cost) continue;
    best.cost = cost;
    best.before = before;
  }
  best.cost += 0.08 * Math.abs(shift) + 2 * Math.max(COMFORT - station.clearance, 0);
  return best;
}
