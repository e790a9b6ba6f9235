import { atan2, cos, distance, placeOf, random, ScratchPoint, sin, TAU, toTicks, type Point } from '@foi/sim';
import { radio } from '../police/radio';
import { isPlayerWithin, playersOf, rungOf, type CrimeRecord } from '../police/record';
import { Course, fly } from './flight';
import type { Airfield, Helicopter, HelicopterPhase, HelicopterPhaseEvent } from './helicopter';
import { aimLight, findFocus, Focus } from './observer';
import { skylineOf } from './skyline';

const REVIEW_TICKS = 30;
/** Metres that it keeps to one side of its focus, and after a building has got in the way, for so long. */
const STAND_OFF = { metres: 30, close: 6, ticks: toTicks(8) };
/** Radians a second that it circles a focus at, which moves at under so many m/s. */
const ORBIT = { rate: 0.25, speed: 8 };
/** The share of the way to its station that it makes good in a second, when it is near. */
const CLOSING_RATE = 0.4;
/** How many ways in and out it chooses among. */
const BEARINGS = 12;
/** Metres between the places that are tried for a start, and above the roofs that it starts. */
const START = { stride: 15, headroom: 10 };

const focus = new Focus();
const course = new Course();
const here = new ScratchPoint();

/** Sends a helicopter after each suspect whose rung has one, and flies those that are out. */
export function flyHelicopters(field: Airfield): void {
  const { helicopters, tick } = field;
  if (tick % REVIEW_TICKS === 0) {
    for (let i = helicopters.rows.length - 1; i >= 0; i--) review(field, helicopters.rows[i]);
    const { rows } = field.records;
    for (let i = 0; i < rows.length; i++) if (isOwed(field, rows[i])) send(field, rows[i]);
  }
  for (let i = 0; i < helicopters.rows.length; i++) {
    const self = helicopters.rows[i];
    if (self.phase === 'gone') continue;
    const record = self.phase === 'refuelling' ? undefined : field.records.get(self.suspect);
    if (record) attend(field, self, record);
    else headOut(field, self);
    fly(field, self, course);
  }
}

function isCalledFor(field: Airfield, record: CrimeRecord): boolean {
  return record.stars > 0 && record.sharedWith === 0 && rungOf(field, record).helicopter === true;
}

function isOwed(field: Airfield, record: CrimeRecord): boolean {
  const { rows } = field.helicopters;
  for (let i = 0; i < rows.length; i++) if (rows[i].suspect === record.id) return false;
  return isCalledFor(field, record);
}

/** One that nobody has is given the case, as it is. Otherwise another starts, if the limit allows. */
function send(field: Airfield, record: CrimeRecord): void {
  const { helicopters, world } = field;
  for (let i = 0; i < helicopters.rows.length; i++) {
    const spare = helicopters.rows[i];
    if (spare.suspect !== 0) continue;
    spare.suspect = record.id;
    if (spare.phase === 'leaving') enter(field, spare, 'inbound');
    return;
  }
  if (helicopters.rows.length === helicopters.capacity) return;
  const self = helicopters.add();
  self.suspect = record.id;
  self.randomState = world.clock.seed ^ field.tick ^ (self.id << 20);
  start(field, self, record);
}

function review(field: Airfield, self: Helicopter): void {
  const { tick, helicopter: tuning } = field;
  const known = field.records.get(self.suspect);
  const record = known && isCalledFor(field, known) ? known : undefined;
  const ticks = tick - self.phaseTick;
  if (self.phase === 'gone') {
    if (ticks < toTicks(tuning.refuelSeconds)) self.suspect = record?.id ?? 0;
    else if (record) start(field, self, record);
    else field.helicopters.remove(self.id);
  } else if (self.phase === 'leaving' || self.phase === 'refuelling') {
    self.suspect = record?.id ?? 0;
    here.x = self.x;
    here.z = self.z;
    if (isPlayerWithin(field, here, tuning.startDistance) && ticks < toTicks(field.police.leaveSeconds))
      return;
    const isForGood = self.phase === 'leaving';
    enter(field, self, 'gone');
    if (isForGood) field.helicopters.remove(self.id);
  } else if (!record) {
    leave(field, self, 'leaving');
    self.suspect = 0;
  } else if (self.phase === 'inbound') {
    const dx = self.x - self.searchX;
    const dz = self.z - self.searchZ;
    if (dx * dx + dz * dz > tuning.lightRange * tuning.lightRange) return;
    enter(field, self, 'overhead');
    radio(field, 'airOverhead', record);
  } else if ((self.burnt += REVIEW_TICKS) >= toTicks(tuning.fuelSeconds)) {
    leave(field, self, 'refuelling');
    radio(field, 'airRefuelling', record);
  }
}

function enter(field: Airfield, self: Helicopter, phase: HelicopterPhase): void {
  const { tick } = field;
  const { id: helicopter, suspect: player } = self;
  self.phase = phase;
  self.phaseTick = tick;
  field.emit<HelicopterPhaseEvent>({
    tick,
    type: 'helicopterPhase',
    helicopter,
    player,
    phase,
    at: placeOf(self),
  });
}

/** Sets `outX` and `outZ` to a way from a place that keeps clear of the players, and of those, nearest a heading. */
function pickWay(field: Airfield, self: Helicopter, from: Point, heading: number): void {
  const { startDistance } = field.helicopter;
  const players = playersOf(field);
  let best = -Infinity;
  for (let i = 0; i < BEARINGS; i++) {
    const turn = (TAU * i) / BEARINGS;
    const [x, z] = [sin(heading + turn), cos(heading + turn)];
    const end = { x: from.x + x * startDistance, z: from.z + z * startDistance };
    const clear = Math.min(0.9 * startDistance, ...players.map((player) => distance(player, end)));
    if (clear + cos(turn) <= best) continue;
    best = clear + cos(turn);
    self.outX = x;
    self.outZ = z;
  }
}

/** Puts it in the air with full tanks, far from every player, and on its way to the last known position. */
function start(field: Airfield, self: Helicopter, record: CrimeRecord): void {
  const { startDistance, altitude, speed } = field.helicopter;
  const skyline = skylineOf(field.world.map);
  pickWay(field, self, record, TAU * random(self));
  const { outX, outZ } = self;
  for (let metres = startDistance; ; metres += START.stride) {
    Object.assign(self, { x: record.x + outX * metres, z: record.z + outZ * metres });
    if (!isPlayerWithin(field, self, startDistance)) break;
  }
  // It has been flying for a while, and so is clear of what it could not stop for.
  self.y = altitude;
  for (
    let ahead = 0;
    ahead < (speed * speed) / field.helicopter.acceleration + START.stride;
    ahead += START.stride
  ) {
    Object.assign(skyline, { x: self.x - outX * ahead, z: self.z - outZ * ahead }).measure();
    self.y = Math.max(self.y, skyline.top + START.headroom);
  }
  Object.assign(self, { vx: -outX * speed, vy: 0, vz: -outZ * speed, ax: 0, az: 0, burnt: 0 });
  Object.assign(self, { lightX: self.x, lightZ: self.z, searchUntil: 0, heading: atan2(-outX, -outZ) });
  Object.assign(self, { searchX: record.x, searchZ: record.z });
  enter(field, self, 'inbound');
}

function leave(field: Airfield, self: Helicopter, phase: 'leaving' | 'refuelling'): void {
  pickWay(field, self, self, self.heading);
  enter(field, self, phase);
}

function headOut({ helicopter: { speed } }: Airfield, self: Helicopter): void {
  course.vx = self.outX * speed;
  course.vz = self.outZ * speed;
}

/** Keeps behind a focus that moves, to look along its street, and circles one that does not. */
function attend(field: Airfield, self: Helicopter, record: CrimeRecord): void {
  findFocus(field, self, record, focus);
  aimLight(field, self, record, focus);
  const dx = focus.x - self.x;
  const dz = focus.z - self.z;
  const metres = Math.sqrt(dx * dx + dz * dz) + 1e-9;
  const isClose = record.building === 0 && field.tick - self.missedTick < STAND_OFF.ticks;
  const standOff = isClose ? STAND_OFF.close : STAND_OFF.metres;
  const speed = Math.sqrt(focus.vx * focus.vx + focus.vz * focus.vz) + 1e-9;
  const slowness = Math.max(1 - speed / ORBIT.speed, 0);
  const goX = dx - standOff * ((slowness * dx) / metres + ((1 - slowness) * focus.vx) / speed);
  const goZ = dz - standOff * ((slowness * dz) / metres + ((1 - slowness) * focus.vz) / speed);
  const rest = Math.sqrt(goX * goX + goZ * goZ) + 1e-9;
  const closing = Math.min(CLOSING_RATE, Math.sqrt(field.helicopter.acceleration / rest));
  const round = slowness * ORBIT.rate * Math.min(standOff / metres, 1);
  course.vx = focus.vx + goX * closing + dz * round;
  course.vz = focus.vz + goZ * closing - dx * round;
}
