import { equip, takeSeat, type Car } from '@foi/sim';
import { giveBrain } from '../npc/enlist';
import { isShift } from '../perception/perceive';
import { addCrewman, whyCrewLost } from '../police-crew/cruiser-unit';
import { seatForDog } from '../police-k9/dog-brain';
import { addDog } from '../police-k9/police-k9';
import type { CrimeRecord } from '../police/record';
import type { Start, Unit, UnitKind } from '../police/unit';
import { command } from './command';
import { SwatBrain } from './swat-brain';
import { BACK_SEAT, JOBS, type Barracks, type Job, type SwatTeam } from './team';

export const SWAT_UNIT: UnitKind<Barracks> = {
  name: 'swat',
  actors: 2 + JOBS.length,
  model: 'van',
  isReusable: false,
  makesEntry: true,

  whyLost(base, unit, record) {
    const team = base.teams.get(unit.id) as SwatTeam;
    if (!hasSurvivor(base, team)) return 'lost';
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
      team.driver = enlist(base, unit, at, 'swat-driver', van, 0);
    } else team.phase = 'advancing';
    JOBS.forEach((job, i) => team.members.push(enlist(base, unit, at, job, van, BACK_SEAT + i)));
    // On foot, each starts behind the last, and the driver brings up the rear.
    team.driver ||= enlist(base, unit, at, 'swat-driver', van, 0);
    if (spare < 1) return;
    team.dog = addDog(base, unit, at, team.members.get(JOBS.indexOf('grenadier'))).id;
    const dog = world.people.get(team.dog);
    if (van && dog && seatForDog(van) > 0) takeSeat(world, dog, van, seatForDog(van));
  },
};

function hasSurvivor({ world }: Barracks, { members }: SwatTeam): boolean {
  for (let i = 0; i < members.length; i++)
    if ((world.bodies.get(members.get(i))?.stance ?? 'dead') !== 'dead') return true;
  return false;
}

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

/** Gives every team's members their orders for this tick, teams in the order that they were sent. */
export function commandTeams(base: Barracks): void {
  const { rows } = base.teams;
  for (let done = -1, turn = 0; turn < rows.length; turn++) {
    let next: SwatTeam | undefined;
    for (let i = 0; i < rows.length; i++)
      if (rows[i].unit.serial > done && (!next || rows[i].unit.serial < next.unit.serial)) next = rows[i];
    if (!next) return;
    done = next.unit.serial;
    // A van's driver would not act on orders that came more often.
    const isUnderWay = next.phase === 'driving' && next.unit.leaving === 'no';
    if (!isUnderWay || isShift(base.tick)) command(base, next);
  }
}

/** A team's dog is let go in the open and once the team is inside. */
export function keepsDogBack({ teams }: Barracks, unit: Unit, record: CrimeRecord): boolean {
  const phase = teams.get(unit.id)?.phase;
  return phase !== undefined && phase !== 'clearing' && (phase !== 'advancing' || record.building !== 0);
}
