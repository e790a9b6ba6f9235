import { buildingAt, distance, seesPoint, toTicks } from '@foi/sim';
import { to } from '../brain/define-brain';
import { pointedAt } from '../police-k9/tracking';
import { clearBuilding, nextRoom } from '../police/siege';
import { release } from '../police/unit';
import { noteProgress, whyStop } from './breach';
import { closeOn, IN_VIEW_TICKS } from './engage';
import { moveOn } from './formation';
import type { Next, Squad } from './team';

/** Indoors, the metres that the lead stops short, and from which it has seen enough of a room. */
const ROOM_STAND_OFF = 4;
const ROOM_SEEN_METRES = 3.5;
/** How long the lead's legs take to hear of a new goal. */
const SET_OFF_TICKS = toTicks(0.5);

/** In file, to where the player was last known to be, after the dog if it has a trail, and then from room to room and floor to floor. */
export function clearing(squad: Squad): Next {
  const { base, team, record, lead, file, count } = squad;
  const stop = whyStop(squad);
  if (stop) return stop;

  for (let i = 0; i < count; i++) file[i].forces = true;
  noteProgress(squad);
  if (record.seenTick > team.goalTick) team.hasGoal = false;
  if (!record.isPlace && base.tick - record.seenTick < IN_VIEW_TICKS)
    return void closeOn(squad, Math.min(base.swat.standOff, ROOM_STAND_OFF), false);
  if (!team.hasGoal) squad.setGoal(record);
  followDog(squad);
  moveOn(squad, squad.goal, 0.8, false);
  // It lingers a moment, which is how long it takes to recognise somebody.
  if ((record.recognition > 0 && !record.identified) || !isRoomDone(squad)) return;

  const room = nextRoom(base, record, lead.body);
  if (room) return void squad.setGoal(room);
  clearBuilding(base, record, lead.id);
  if (record.isPlace) release(base, team.unit, 'not needed');
  return to('advancing', 'the building is clear');
}

function followDog(squad: Squad): void {
  const { base, team, record } = squad;
  const dog = base.dogs.get(team.dog);
  const scent = base.scents.get(record.id);
  if (!dog || !scent || dog.command !== 'seek' || dog.mark === 0 || dog.progressTick < team.goalTick) return;
  const place = pointedAt(dog, scent);
  if (buildingAt(base.world.map, place) === team.building - 1) squad.setGoal(place);
}

/** The lead has seen it from close by, or gets no nearer. */
function isRoomDone({ base, team, goal, lead: { id, body } }: Squad): boolean {
  const isNear = distance(body, goal) < ROOM_SEEN_METRES && Math.abs(body.y - goal.y) < 1;
  if (isNear && seesPoint(base.world, body, goal)) return true;
  const status = base.walkers.get(id)?.status;
  return base.tick - team.goalTick > SET_OFF_TICKS && status !== 'walking' && status !== 'idle';
}
