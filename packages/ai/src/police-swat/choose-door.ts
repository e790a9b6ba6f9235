import { distance, toTicks } from '@foi/sim';
import { premisesOf } from '../police/premises';
import { doorwayOf } from './doorway';
import type { Squad } from './team';

/** How long a team that has tried every door waits before it starts again. */
const RETRY_TICKS = toTicks(20);
/** What each of these is worth, in metres of walking. */
const COST = { leadsElsewhere: 1e4, roundACorner: 8 };

/** Whether another team is at the building's door, or in it. */
export function isTaken({ base, team, record }: Squad): boolean {
  const { rows } = base.teams;
  for (let i = 0; i < rows.length; i++) {
    const { phase, building } = rows[i];
    const isBreaching = phase === 'stacking' || phase === 'flashing' || phase === 'clearing';
    if (rows[i] !== team && isBreaching && building === record.building) return true;
  }
  return false;
}

/** Picks the door that was named, or else the nearest that leads to the player and has not held. */
export function chooseDoor(squad: Squad): boolean {
  const { base, team, record } = squad;
  if (base.tick < team.retryTick) return false;
  const gates = record.door
    ? [record.door - 1]
    : premisesOf(base.world.map, record.building - 1).doors.map(({ gate }) => gate);
  const [best] = gates
    .filter((gate) => team.heldDoors.indexOf(gate) < 0)
    .map((gate) => ({ gate, cost: costOf(squad, gate, gates) }))
    .sort((a, b) => a.cost - b.cost || a.gate - b.gate);
  if (best) {
    team.door = best.gate + 1;
    return true;
  }
  team.heldDoors.clear();
  team.retryTick = base.tick + RETRY_TICKS;
  return false;
}

function costOf({ base, record, lead }: Squad, gate: number, gates: readonly number[]): number {
  const { map } = base.world;
  const { step } = doorwayOf(map, gate);
  const leadsThere = map.navigation.isReachable(
    step,
    record,
    (each) => each === gate || !gates.includes(each),
  );
  const isInView = map.navigation.isWalkClear(lead.body, step);
  return (
    distance(lead.body, step) + (leadsThere ? 0 : COST.leadsElsewhere) + (isInView ? 0 : COST.roundACorner)
  );
}
