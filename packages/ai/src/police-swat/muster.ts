import type { WeaponName } from '@foi/sim';
import { PARTY } from '../perception/factions';
import { isRoadworthy } from '../police-crew/cruiser-unit';
import type { CrimeRecord } from '../police/record';
import { clearOrders, type Orders } from './orders';
import { JOBS, type Barracks, type Job, type Squad } from './team';

/** For each job: what it carries until the player has used lethal force on the police, and after. */
export const ARMS: Readonly<Record<Job | 'driver', readonly [WeaponName, WeaponName]>> = {
  shield: ['taser', 'pistol'],
  rifleman: ['beanbag', 'rifle'],
  grenadier: ['beanbag', 'smg'],
  breacher: ['taser', 'shotgun'],
  driver: ['taser', 'pistol'],
};

/** Fills in the squad from its team, wipes the last tick's orders, and hands out weapons. */
export function muster(squad: Squad): void {
  const { base, team, record } = squad;
  const van = base.world.cars.get(team.unit.vehicle);
  const atWheel = base.world.bodies.get(van?.seats.get(0) ?? 0);
  // A van that somebody has taken is no longer the team's.
  if (van && atWheel && atWheel.party !== PARTY.police) van.body.party = PARTY.civilians;
  if (van) van.body.siren = van.body.party === PARTY.police && team.phase === 'driving';
  squad.van = isRoadworthy(base, team.unit) && atWheel?.stance !== 'dead' ? van : undefined;
  const isRiding = team.phase === 'driving' || team.phase === 'remounting' || team.phase === 'leaving';
  const isStandIn = team.members.indexOf(team.driver) >= 0;
  // One of the four who took the wheel gets out with the rest.
  if (isStandIn && !isRiding) team.driver = 0;

  squad.count = 0;
  squad.driver = undefined;
  for (let i = 0; i < JOBS.length; i++) fallIn(squad, report(base, team.members.get(i), JOBS[i], record));
  if (!isStandIn) fallIn(squad, report(base, team.driver, 'driver', record));

  const dog = base.dogs.get(team.dog);
  const toVan = isRiding && squad.van ? team.driver : 0;
  if (!dog) return;
  dog.handler = toVan || (squad.count > 0 ? squad.holderOf('grenadier').id : 0);
  dog.posted &&= team.phase === 'stacking' || team.phase === 'flashing';
}

function fallIn(squad: Squad, orders: Orders | undefined): void {
  if (!orders) return;
  if (orders.id === squad.team.driver) squad.driver = orders;
  if (orders === squad.driver && squad.van?.seats.get(0) === orders.id) return;
  squad.file[squad.count++] = orders;
  // Held for the cannon, it would fire the gun of one who has been put out of the seat.
  orders.body.fire = false;
  // A throw that was held for the last phase would still go.
  if (squad.team.phaseTick === squad.base.tick) orders.body.throw = 'none';
}

function report(
  base: Barracks,
  id: number,
  job: keyof typeof ARMS,
  record: CrimeRecord | undefined,
): Orders | undefined {
  const orders = base.orders.get(id);
  if (!orders || orders.body.stance === 'dead') return undefined;
  clearOrders(orders);
  const senses = base.senses.get(id);
  const faced = senses?.inSight ? base.records.get(senses.target) : record;
  // With no record, what it has in its sights is an NPC that attacked it, unless it is a player who was just cleared.
  const isLethal = faced
    ? faced.lethal
    : senses?.inSight && base.actors.get(senses.target)?.role !== 'player';
  orders.weapon = ARMS[job][isLethal ? 1 : 0];
  return orders;
}
