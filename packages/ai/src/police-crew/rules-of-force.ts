import { isLethal, type Body } from '@foi/sim';
import { PARTY } from '../perception/factions';
import { isSought, type Precinct } from '../police/record';

/** The police go after a player only while that player is wanted and identified, and never after the population. */
export function mayTarget({ records, population }: Precinct, observer: Body, other: Body): boolean {
  if (observer.party !== PARTY.police) return true;
  if (other.party !== PARTY.players) return population?.residents.get(other.id) === undefined;
  const record = records.get(other.id);
  return record !== undefined && record.identified && isSought(record);
}

/**
 * Nobody shoots one who surrenders. The police hold fire during a talk, and use a lethal weapon only on a player who
 * has used lethal force on them, and not into a car that holds anybody who has not.
 */
export function mayShoot(precinct: Precinct, shooter: Body, other: Body): boolean {
  if (other.surrender || !mayTarget(precinct, shooter, other)) return false;
  const { records, world } = precinct;
  if (shooter.party !== PARTY.police || shooter.weapon === 'none') return true;
  const record = records.get(other.id);
  if (record && (record.talk === 'talking' || record.heldBy !== 0)) return false;
  const seats = world.cars.get(other.car)?.seats;
  // Bodywork stops what is not lethal.
  if (!isLethal(world.tuning.weapons[shooter.weapon])) return !seats;
  for (let seat = 0; seats && seat < seats.length; seat++) {
    const mate = world.bodies.get(seats.get(seat));
    if (mate && mate !== other && mate.stance !== 'dead' && (mate.surrender || !records.get(mate.id)?.lethal))
      return false;
  }
  return other.party !== PARTY.players || !!record?.lethal;
}
