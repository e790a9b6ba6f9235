import { laneEnd, toTicks, type Point } from '@foi/sim';
import { forwardSpeed } from '../driving/driver';
import { CRUISE } from '../driving/lanes';
import type { Leg } from '../driving/leg';
import { routerOf } from '../driving/router';
import { forecastOf, type Passage, type RouteForecast } from '../police/forecast';
import { metresTo, type CrimeRecord } from '../police/record';
import { release, unitOf } from '../police/unit';
import { isRuled } from '../police/zones';
import { callIn, isCloseWork, type Patrol, type PursuitRole, type Team } from './role';

/** m/s below which a suspect is held up, and all close in. A car on its way to a junction keeps on until they are slower still. */
const HELD_UP = { speed: 8, racing: 6 };
/** A car goes to meet a suspect within so many metres and this cosine of their way, or from anywhere ahead when `near`. */
const MEET = { metres: 130, cosine: 0.85, near: 70 };
/** m/s² that a cruiser gets up to speed at. */
const PICK_UP = 4;
/** The share of the forecast's time that somebody who runs for it takes. */
const HASTE = 0.9;
/** A junction is worth its chance: in full with so many seconds in hand, and half when it is so many seconds off. */
const WORTH = { spare: 2.5, distant: 20, least: 0.05 };
/** How many times more it is worth to the car that is on its way there, and to any other. */
const TAKEN = { own: 2, other: 0.3 };
/** How long a car has its role before it may be relieved. */
const TRIAL_TICKS = toTicks(10);
/** Once it has had its role for so long, a car keeps to its plan while under so many m/s, unless it is at its junction. */
const SETTING_OFF = { ticks: toTicks(1), speed: 8 };
/** One that is past its first rush keeps to it for longer while it gathers speed, or it would turn round twice on one spot. */
const GATHERING = { ticks: toTicks(4), speed: 14 };
const THERE_METRES = 18;
/** A turn that takes so many seconds is a U-turn, which no junction is worth. */
const U_TURN_SECONDS = 6;
const NOBODY: readonly Point[] = [];

/** Sends each car that is free for it to the junction where it is likeliest to meet the suspect. */
export function shareJunctions(patrol: Patrol, record: CrimeRecord, team: Team): void {
  let forecast: RouteForecast | undefined;
  for (let i = 0; i < team.count; i++) {
    const role = team.roles[i];
    if (role.role !== 'cutOff' || isCloseWork(role)) continue;
    const isBalked = hasStoppedShort(patrol, role);
    if (!isBalked && isSettingOff(patrol, role)) continue;
    let passage: Passage | undefined;
    if (!isBalked && !shouldCloseIn(role, record)) {
      if (!forecast) (forecast = forecastOf(patrol.map)).make(record, patrol.tick, patrol.team.horizon);
      passage = pickJunction(patrol, forecast, role);
      if (!passage) askForRelief(patrol, role, record);
    }
    role.stage = passage ? 'racing' : 'following';
    if (!forecast || !passage) continue;
    role.lane = passage.lane.number;
    role.x = passage.lane.end.x;
    role.z = passage.lane.end.z;
    for (let j = 0; j < forecast.count; j++)
      if (forecast.passages[j].junction === passage.junction) forecast.passages[j].chance *= TAKEN.other;
    callIn(patrol, role, record, 'cuttingOff');
  }
}

function isAtGoal({ stage, x, z, body }: PursuitRole): boolean {
  return stage === 'racing' && Math.abs(x - body.x) + Math.abs(z - body.z) < THERE_METRES;
}

/** One that has pulled up on its way, at a roadblock or behind a parked colleague, would wait there for ever. */
function hasStoppedShort(patrol: Patrol, role: PursuitRole): boolean {
  const driver = patrol.driverOf(role.id);
  return role.stage === 'racing' && !isAtGoal(role) && !!driver?.settled && driver.routed && !driver.queued;
}

/** One that changed its mind in the middle of turning round would be turning for ever. */
function isSettingOff(patrol: Patrol, role: PursuitRole): boolean {
  const { vx, vz } = role.body;
  const driver = patrol.driverOf(role.id);
  const ticks = patrol.tick - role.roleTick;
  const isGathering = driver && driver.speed > driver.pace && ticks >= GATHERING.ticks;
  const { speed } = isGathering ? GATHERING : SETTING_OFF;
  return !isAtGoal(role) && vx * vx + vz * vz < speed * speed && ticks >= SETTING_OFF.ticks;
}

/** A car that is far behind and can be first nowhere drops out, so that dispatch sends one from up ahead. */
function askForRelief(patrol: Patrol, { id, body, roleTick }: PursuitRole, record: CrimeRecord): void {
  const unit = unitOf(patrol, id);
  const isBehind = (body.x - record.x) * record.vx + (body.z - record.z) * record.vz < 0;
  const isFar = isBehind && metresTo(body, record) > patrol.team.reliefDistance;
  if (unit && !unit.mission && isFar && patrol.tick - roleTick > TRIAL_TICKS)
    release(patrol, unit, 'left behind');
}

function shouldCloseIn({ body, stage }: PursuitRole, record: CrimeRecord): boolean {
  const { vx, vz } = record;
  const metres = metresTo(body, record);
  const speed = Math.sqrt(vx * vx + vz * vz);
  const isRacing = stage === 'racing';
  if (speed < (isRacing ? HELD_UP.racing : HELD_UP.speed)) return true;
  const ahead = ((body.x - record.x) * vx + (body.z - record.z) * vz) / speed;
  if (!isRacing && metres < MEET.near) return ahead > 0;
  return metres < MEET.metres && ahead > MEET.cosine * metres;
}

/** The best of the suspect's ways into the junctions that the car can be at first. */
function pickJunction(patrol: Patrol, forecast: RouteForecast, role: PursuitRole): Passage | undefined {
  const { exits, links } = patrol.map.roads;
  const router = routerOf(patrol.map);
  router.flood(role.body, patrol.team.horizon, NOBODY, patrol.barredTo(role.body));
  const lacking = Math.max(CRUISE - forwardSpeed(role.body), 0);
  const slowStart = (lacking * lacking) / (2 * PICK_UP * CRUISE);
  let best: Passage | undefined;
  let most = WORTH.least;
  for (let i = 0; i < router.reachedCount; i++) {
    const leg = router.reached[i];
    const ways = exits[laneEnd(links, leg.lane.number)];
    for (let j = 0; j < ways.length; j++) {
      const passage = forecast.along(ways[j] ^ 1);
      if (!passage) continue;
      const spare = HASTE * passage.seconds - leg.seconds - Math.min(slowStart, leg.seconds);
      const isOwn = role.stage === 'racing' && role.lane === passage.lane.number;
      const worth =
        (passage.chance * Math.min(0.2 + (0.8 * spare) / WORTH.spare, 1) * (isOwn ? TAKEN.own : 1)) /
        (1 + passage.seconds / WORTH.distant);
      if (spare < 0 || worth <= most || isRuled(patrol, 'noEntry', leg.lane.end)) continue;
      if (!isOwn && turnsRoundFor(router.reached, leg.lane.end)) continue;
      most = worth;
      best = passage;
      role.spareSeconds = spare;
    }
  }
  return best;
}

/** Whether the quickest way to a junction, which is the one that a car would drive, has a U-turn in it. */
function turnsRoundFor(reached: readonly Leg[], { x, z }: Point): boolean {
  let i = 0;
  while (reached[i].lane.end.x !== x || reached[i].lane.end.z !== z) i++;
  for (let leg: Leg | undefined = reached[i]; leg; leg = leg.before) {
    const driving = (leg.toStep - leg.fromStep) * leg.lane.secondsPerStep;
    if (leg.seconds - (leg.before?.seconds ?? 0) - driving > U_TURN_SECONDS) return true;
  }
  return false;
}
