import { buildingAt, distance, toTicks } from '@foi/sim';
import { to } from '../brain/define-brain';
import { Spot } from '../brain/spot';
import { findHunch } from '../police-crew/posts';
import { release } from '../police/unit';
import { throwCanister } from './canisters';
import { chooseDoor, isTaken } from './choose-door';
import { closeOn } from './engage';
import { faceAll, moveOn } from './formation';
import type { Next, Squad } from './team';
import { wasDrivingOff } from './van';

/** A team goes back to its van for a player on foot who is this many times `stopMax` away. */
const REMOUNT_FACTOR = 2.5;
/** The least time between one hunch and the next. */
const HUNCH_TICKS = toTicks(1);

const hunch = new Spot();

export function advancing(squad: Squad): Next {
  const { base, team, record, lead } = squad;
  if (shouldRemount(squad)) return to('remounting', 'the player has gone');
  if (team.building !== record.building) {
    team.building = record.building;
    team.retryTick = team.waitTicks = 0;
    team.heldDoors.clear();
  }
  if (record.building) return besiege(squad);

  if (record.seenTick > team.goalTick) team.hasGoal = false;
  const isFollowing = team.hasGoal;
  if (isFollowing) moveOn(squad, squad.goal, 2, true);
  const isDone = isFollowing
    ? base.walkers.get(lead.id)?.status !== 'walking'
    : closeOn(squad, base.swat.standOff, true) && !record.identified;
  if (isDone && base.tick - team.goalTick > HUNCH_TICKS) {
    team.goalTick = base.tick;
    if (findHunch(base, record, lead.body, hunch)) squad.setGoal(hunch);
  }
  if (!record.isPlace && !isFollowing) throwCanister(squad);
}

function shouldRemount({ base: { swat }, team, record, lead, van }: Squad): boolean {
  if (!van || (!record.identified && !wasDrivingOff(record))) return false;
  const metres = distance(lead.body, record);
  if (wasDrivingOff(record)) return metres > swat.stopMax || !record.identified;
  const hasMovedOn = Math.abs(record.x - team.forX) + Math.abs(record.z - team.forZ) > swat.stopMax / 2;
  return hasMovedOn && metres > swat.stopMax * REMOUNT_FACTOR && distance(lead.body, van.body) < metres;
}

/** With another team inside, or every door tried, it waits where it is. */
function besiege(squad: Squad): Next {
  const { base, team, record, lead } = squad;
  faceAll(squad, record);
  if (isTaken(squad) || base.tick < team.retryTick) return;
  if (team.heldDoors.length === 0 && buildingAt(base.world.map, lead.body) === record.building - 1)
    return to('clearing', 'already inside');
  if (chooseDoor(squad)) return to('stacking', 'the player is indoors');
  if (record.isPlace) release(base, team.unit, 'stuck');
}
