import { toTicks } from '@foi/sim';
import { metresTo, rungOf, type CrimeRecord } from '../police/record';
import { unitOf, type Unit } from '../police/unit';
import { shareJunctions } from './junctions';
import { callIn, Team, type Patrol, type PursuitRole, type RoleChangedEvent } from './role';
import { shareSides } from './sides';

const REVIEW_TICKS = 12;
const JUNCTION_TICKS = 5 * REVIEW_TICKS;
/** A role is kept for this long, and then against any car that is not better placed by so many metres. */
const KEEP = { ticks: toTicks(3), metres: 25 };
/** Metres that a car counts as farther off for facing away from a suspect at speed, and for being ahead of them. */
const ILL_PLACED = { away: 60, ahead: 120, speed: 10 };

const team = new Team();

/** Gives each cruiser that is after a car its role, and something to do in it. */
export function leadTeams(patrol: Patrol): void {
  const { tick, roles, records } = patrol;
  if (tick % REVIEW_TICKS !== 0) return;
  for (let i = roles.rows.length - 1; i >= 0; i--)
    if (!isStillHeld(patrol, roles.rows[i])) roles.remove(roles.ids[i]);
  for (let i = 0; i < records.rows.length; i++) {
    const record = records.rows[i];
    if (!isTeamWork(patrol, record) || !record.identified) continue;
    muster(patrol, record);
    appoint(patrol, record, 'lead');
    appoint(patrol, record, 'second');
    for (let j = 0; j < team.count; j++)
      if (team.roles[j].role === 'none') give(patrol, team.roles[j], 'cutOff');
    shareSides(patrol, record, team);
    if ((tick + i * REVIEW_TICKS) % JUNCTION_TICKS === 0) shareJunctions(patrol, record, team);
  }
}

/** One car is no team. */
function isTeamWork(patrol: Patrol, record: CrimeRecord): boolean {
  if (record.car === 0 || !rungOf(patrol, record).cutOffs) return false;
  const { rows } = patrol.units;
  let cars = 0;
  for (let i = 0; i < rows.length && cars < 2; i++) if (isAfter(patrol, rows[i], record)) cars++;
  return cars === 2;
}

function isAfter(patrol: Patrol, unit: Unit, record: CrimeRecord): boolean {
  return unit.suspect === record.id && patrol.isPatrolCar(unit);
}

/** A role outlasts a loss of sight, but what was being done in it does not. */
function isStillHeld(patrol: Patrol, role: PursuitRole): boolean {
  const record = patrol.records.get(role.suspect);
  const unit = unitOf(patrol, role.id);
  if (!record?.identified) role.stage = 'following';
  return !!record && !!unit && isAfter(patrol, unit, record) && isTeamWork(patrol, record);
}

function muster(patrol: Patrol, record: CrimeRecord): void {
  const { roles, units } = patrol;
  team.count = 0;
  for (let i = 0; i < units.rows.length; i++) {
    const unit = units.rows[i];
    if (!isAfter(patrol, unit, record)) continue;
    const role = roles.get(unit.vehicle) ?? roles.add(unit.vehicle);
    role.suspect = record.id;
    team.roles[team.count++] = role;
  }
}

/** Gives a role to the car that is best placed to follow. Whoever had it takes that car's. */
function appoint(patrol: Patrol, record: CrimeRecord, name: 'lead' | 'second'): void {
  let holder: PursuitRole | undefined;
  let best: PursuitRole | undefined;
  for (let i = 0; i < team.count; i++) {
    const each = team.roles[i];
    if (each.role === name) holder = each;
    else if (each.role !== 'lead' && (!best || metresBehind(each, record) < metresBehind(best, record)))
      best = each;
  }
  if (!best) return;
  if (holder) {
    const gain = metresBehind(holder, record) - metresBehind(best, record);
    if (patrol.tick - holder.roleTick < KEEP.ticks || gain < KEEP.metres) return;
    give(patrol, holder, best.role === 'none' ? 'cutOff' : best.role);
    if (name === 'lead') callIn(patrol, best, record, 'takingLead');
  }
  give(patrol, best, name);
  if (best.stage === 'racing') best.stage = 'following';
}

function give(patrol: Patrol, self: PursuitRole, role: RoleChangedEvent['role']): void {
  const { tick } = patrol;
  self.role = role;
  self.roleTick = tick;
  patrol.emit<RoleChangedEvent>({ tick, type: 'roleChanged', id: self.id, player: self.suspect, role });
}

function metresBehind({ body }: PursuitRole, record: CrimeRecord): number {
  const { vx, vz } = record;
  const metres = metresTo(body, record);
  const isAhead = (body.x - record.x) * vx + (body.z - record.z) * vz > 0;
  const isFacing = (record.x - body.x) * body.dirX + (record.z - body.z) * body.dirZ > 0;
  if (vx * vx + vz * vz < ILL_PLACED.speed * ILL_PLACED.speed) return metres;
  return metres + (isAhead ? ILL_PLACED.ahead : isFacing ? 0 : ILL_PLACED.away);
}
