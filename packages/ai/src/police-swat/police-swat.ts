import { distance, equip, FoiError, takeSeat, type Car, type WeaponName } from '@foi/sim';
import { to, type Transition } from '../brain/define-brain';
import { giveBrain } from '../npc/enlist';
import { PARTY } from '../perception/factions';
import { addCrewman, isRoadworthy, whyCrewLost } from '../police-crew/cruiser-unit';
import { addDog } from '../police-k9/police-k9';
import type { CrimeRecord } from '../police/record';
import type { Start, Unit, UnitKind } from '../police/unit';
import { advancing } from './advance';
import { clearing, flashing, stacking } from './breach';
import { clearOrders, face, type Orders } from './orders';
import { SwatBrain } from './swat-brain';
import {
  JOBS,
  Squad,
  SWAT_TRANSITIONS,
  type Barracks,
  type Job,
  type SwatPhase,
  type SwatPhaseEvent,
  type SwatTeam,
} from './team';
import { BACK_SEAT, deploying, driving, leaving, remounting } from './van';

/** For each job: what it carries until the player has used lethal force on the police, and after. */
const ARMS: Readonly<Record<Job | 'driver', readonly [WeaponName, WeaponName]>> = {
  shield: ['taser', 'pistol'],
  rifleman: ['beanbag', 'rifle'],
  grenadier: ['beanbag', 'smg'],
  breacher: ['taser', 'shotgun'],
  driver: ['taser', 'pistol'],
};

const PHASES: Readonly<Record<SwatPhase, (squad: Squad) => Transition<SwatPhase> | undefined>> = {
  driving,
  deploying,
  advancing,
  stacking,
  flashing,
  clearing,
  remounting,
  leaving,
};

const DOG_SEAT = 3;

export const SWAT_UNIT: UnitKind<Barracks> = {
  name: 'swat',
  actors: 2 + JOBS.length,
  model: 'van',
  isReusable: false,
  makesEntry: true,

  whyLost(base, unit, record) {
    const team = base.teams.get(unit.id) as SwatTeam;
    if (!team.members.toJSON().some((id) => base.world.bodies.get(id)?.stance !== 'dead' && id !== 0))
      return 'lost';
    const loss = whyCrewLost(base, unit, record);
    return loss === 'stuck' && team.phase !== 'driving' ? undefined : loss;
  },

  man(base, unit, at, spare) {
    const { world, tick } = base;
    const van = world.cars.get(unit.vehicle);
    const team = Object.assign(base.teams.add(unit.id), { phaseTick: tick });
    if (van) {
      Object.assign(base.actors.get(van.id) ?? {}, { role: 'swat-van' });
      world.turrets.add(van.id);
    }
    team.driver = enlist(base, unit, at, 'swat-driver', van, 0);
    JOBS.forEach((job, i) => team.members.push(enlist(base, unit, at, job, van, BACK_SEAT + i)));
    if (spare < 1) return;
    team.dog = addDog(base, unit, at, team.members.get(1)).id;
    const dog = world.people.get(team.dog);
    if (van && dog && van.seats.length > DOG_SEAT) takeSeat(world, dog, van, DOG_SEAT);
  },
};

function enlist(
  base: Barracks,
  unit: Unit,
  at: Start,
  role: Job | 'swat-driver',
  van: Car | undefined,
  seat: number,
): number {
  const person = addCrewman(base, unit, at, role);
  const { sightRange, memorySeconds } = base.police;
  if (van && seat < van.seats.length && !van.seats.get(seat)) takeSeat(base.world, person, van, seat);
  equip(person, { mask: true, shield: role === 'shield', ram: role === 'breacher' });
  base.orders.add(person.id);
  giveBrain(base, person, SwatBrain, {
    sightRange,
    memorySeconds,
    fieldOfView: 2.8,
    hearing: 0,
    tracks: false,
  });
  return person.id;
}

const squad = new Squad();

/** Gives every team's members their orders for this tick, teams in the order that they were sent. */
export function commandTeams(base: Barracks): void {
  const { rows } = base.teams;
  for (let done = -1, turn = 0; turn < rows.length; turn++) {
    let next: SwatTeam | undefined;
    for (let i = 0; i < rows.length; i++)
      if (rows[i].unit.serial > done && (!next || rows[i].unit.serial < next.unit.serial)) next = rows[i];
    if (!next) return;
    done = next.unit.serial;
    command(base, next);
  }
}

function command(base: Barracks, team: SwatTeam): void {
  const record = base.records.get(team.unit.suspect);
  muster(base, team, record);
  if (team.unit.leaving !== 'no') change(team, to('leaving', team.unit.leaving));
  if (team.phase === 'leaving') return void leaving(squad);
  if (!record || squad.count === 0) return;

  const isHeld = record.talk === 'talking' && team.phase !== 'driving' && team.phase !== 'deploying';
  if (isHeld) return holdForTalk(team, record);
  const next = PHASES[team.phase](squad);
  if (next) {
    muster(base, team, record);
    change(team, next);
    const again = PHASES[team.phase](squad);
    if (again) change(team, again);
  }
  allowFire(team, record);
}

/** Fills in the squad, and wipes the last tick's orders. */
function muster(base: Barracks, team: SwatTeam, record: CrimeRecord | undefined): void {
  const van = base.world.cars.get(team.unit.vehicle);
  const holder = base.world.bodies.get(van?.seats.get(0) ?? 0);
  // A van that somebody has taken is no longer the team's.
  if (van && holder && holder.party !== PARTY.police) van.body.party = PARTY.civilians;
  if (van) van.body.siren = van.body.party === PARTY.police && team.phase === 'driving';
  squad.base = base;
  squad.team = team;
  squad.record = record as CrimeRecord;
  squad.van = isRoadworthy(base, team.unit) && holder?.stance !== 'dead' ? van : undefined;
  squad.count = 0;
  for (let i = 0; i < JOBS.length; i++) {
    const orders = report(base, team.members.get(i), JOBS[i], record);
    if (orders && !(orders.id === team.driver && holder === orders.body && squad.van))
      squad.file[squad.count++] = orders;
  }
  const isOfFour = team.members.indexOf(team.driver) >= 0;
  const driver = isOfFour ? living(base, team.driver) : report(base, team.driver, 'driver', record);
  squad.driver = driver;
  if (driver && !isOfFour && (!squad.van || holder !== driver.body)) squad.file[squad.count++] = driver;
  // Whoever is still aboard once the team is out, as behind a blocked door, keeps trying.
  const isOut =
    team.phase !== 'driving' &&
    team.phase !== 'deploying' &&
    team.phase !== 'remounting' &&
    team.phase !== 'leaving';
  squad.isOut = isOut;
  const dog = base.dogs.get(team.dog);
  if (dog && squad.count > 0 && !living(base, dog.handler)) dog.handler = squad.file[squad.count - 1].id;
}

function living({ orders }: Barracks, id: number): Orders | undefined {
  const row = orders.get(id);
  return row?.body.stance === 'dead' ? undefined : row;
}

function report(
  base: Barracks,
  id: number,
  job: keyof typeof ARMS,
  record: CrimeRecord | undefined,
): Orders | undefined {
  const orders = living(base, id);
  if (!orders) return undefined;
  clearOrders(orders);
  const senses = base.senses.get(id);
  const faced = senses?.inSight ? base.records.get(senses.target) : record;
  // With no record, what it has in its sights is an NPC that attacked it.
  orders.weapon = ARMS[job][(faced ? faced.lethal : senses?.inSight) ? 1 : 0];
  return orders;
}

function holdForTalk(team: SwatTeam, record: CrimeRecord): void {
  for (let i = 0; i < squad.count; i++) face(squad.file[i], record);
  team.phaseTick++;
}

function allowFire(team: SwatTeam, record: CrimeRecord): void {
  const { file, count, driver, van, base } = squad;
  for (let i = 0; i < count; i++) {
    const orders = file[i];
    if (squad.isOut && orders.body.car) orders.task = 'getOut';
    orders.shoots = !orders.body.car && team.phase !== 'remounting' && record.talk !== 'talking';
  }
  if (!driver || !van || driver.body.car !== van.id || record.isPlace) return;
  if (distance(van.body, record) < 2 * base.world.tuning.sonic.range) face(driver, record);
  driver.shoots = record.identified && record.talk !== 'talking' && record.heldBy === 0;
}

function change(team: SwatTeam, { mode: phase, reason }: Transition<SwatPhase>): void {
  const { base } = squad;
  if (phase === team.phase) return;
  if (!SWAT_TRANSITIONS[team.phase].includes(phase))
    throw new FoiError(
      'bad-argument',
      `SWAT went from ${team.phase} to ${phase} (${reason}), which is not declared`,
    );
  Object.assign(team, { phase, phaseTick: base.tick, hasGoal: false, standTicks: 0 });
  base.emit<SwatPhaseEvent>({ tick: base.tick, type: 'swatPhase', team: team.unit.callSign, phase, reason });
}

/** A team's dog is let go in the open and once the team is inside. */
export function keepsDogBack({ teams }: Barracks, unit: Unit, record: CrimeRecord): boolean {
  const phase = teams.get(unit.id)?.phase;
  return phase !== undefined && phase !== 'clearing' && (phase !== 'advancing' || record.building !== 0);
}
