import { distance, seesPoint, toTicks, type Vec3 } from '@foi/sim';
import { to, type Transition } from '../brain/define-brain';
import { entranceOf, premisesOf, type Entrance } from '../police/premises';
import { radio } from '../police/radio';
import { clearBuilding, nextRoom } from '../police/siege';
import { release } from '../police/unit';
import { PACE } from '../walking/walker';
import { closeOn, IN_VIEW_TICKS } from './engage';
import { moveOn } from './formation';
import { face, sendTo, type Orders } from './orders';
import { doorstep, stackPlaces } from './stack';
import type { Barracks, Squad, SwatPhase, SwatTeam } from './team';

type Next = Transition<SwatPhase> | undefined;

/** Metres from the door within which the team breaks formation for the stack. */
const STACK_METRES = 9;
/** How long the breacher, in place, waits for the others to be. */
const STRAGGLER_TICKS = toTicks(6);
/** How long a team that has tried every door waits before it starts again. */
const RETRY_TICKS = toTicks(20);
/** Radians below level that send a flashbang a few metres along the floor. */
const FLASH_PITCH = -0.5;
/** Indoors, the metres that the lead stops short, and from which it has seen enough of a room. */
const ROOM_STAND_OFF = 4;
const ROOM_SEEN_METRES = 3.5;
/** Metres within which somebody who gives up is heard to. */
const EARSHOT = 40;

const place = { x: 0.5, y: 0.5, z: 0.5 };

export function isBreaching({ phase }: SwatTeam): boolean {
  return phase === 'stacking' || phase === 'flashing' || phase === 'clearing';
}

/** Picks the door that was named, or else the nearest that leads to the player and has not held. */
export function chooseDoor({ base, team, record, lead }: Squad): boolean {
  const { map } = base.world;
  if (team.building !== record.building || base.tick - team.phaseTick > RETRY_TICKS) team.heldDoors.clear();
  team.building = record.building;
  if (
    base.teams.rows.some(
      (other) => other !== team && isBreaching(other) && other.building === record.building,
    )
  )
    return false;
  // Having looked once in vain, it looks again once a second.
  if ((base.tick - team.phaseTick) % 60 > 1) return false;
  const doors = record.door
    ? [entranceOf(map.geometry.gates[record.door - 1])]
    : premisesOf(map, record.building - 1).doors;
  const costOf = (door: Entrance): number => {
    const isOtherDoor = (gate: number): boolean =>
      gate !== door.gate && doors.some((each) => each.gate === gate);
    const leadsThere = map.navigation.isReachable(
      doorstep(door, place),
      record,
      (gate) => !isOtherDoor(gate),
    );
    return (
      distance(lead.body, door) +
      (leadsThere ? 0 : 1e4) +
      (map.navigation.isWalkClear(lead.body, place) ? 0 : 8)
    );
  };
  const [door] = doors
    .filter(({ gate }) => team.heldDoors.indexOf(gate) < 0)
    .sort((a, b) => costOf(a) - costOf(b) || a.gate - b.gate);
  if (door)
    Object.assign(team, {
      door: door.gate + 1,
      breachClock: 0,
      stackedTicks: 0,
      ramming: false,
      bangTick: 0,
    });
  return door !== undefined;
}

function doorOf({ world }: Barracks, team: SwatTeam): Entrance {
  return entranceOf(world.map.geometry.gates[team.door - 1]);
}

/** What ends a breach in any of its phases. */
function whyStop({ base, team, record }: Squad): Next {
  if (record.building !== team.building) return to('advancing', 'the player is not in there');
  if (team.breachClock++ < base.swat.breachTicks) return;
  if (!team.heldDoors.push(team.door - 1)) team.heldDoors.clear();
  return to('advancing', 'the breach is given up');
}

/** Sends everybody to their place in the stack, the breacher to the last. Returns how many are not there yet. */
function stackUp({ base, file, count }: Squad, door: Entrance, breacher: Orders): number {
  const places = stackPlaces(base.world, door, count);
  let out = 0;
  for (let i = 0, next = 0; i < count; i++) {
    const spot = places[file[i] === breacher ? count - 1 : next++];
    const metres = distance(file[i].body, spot);
    sendTo(file[i], spot, metres > 4 ? PACE.sprint : PACE.walk, 0.2);
    if (metres < 4) face(file[i], door);
    if (metres > 0.8) out++;
  }
  return out;
}

export function stacking(squad: Squad): Next {
  const { base, team, record, lead } = squad;
  const stop = whyStop(squad);
  if (stop) return stop;
  const door = doorOf(base, team);
  if (team.ramming && base.world.gates.isOpen(door.gate)) return to('flashing', 'the door is open');

  if (team.stackedTicks === 0 && distance(lead.body, door) > STACK_METRES)
    return void moveOn(squad, doorstep(door, place), 1, true);
  const breacher = squad.holderOf('breacher');
  const out = stackUp(squad, door, breacher);
  if (team.stackedTicks > 0 || distance(breacher.body, door) < STACK_METRES) team.stackedTicks++;
  const isAwaited = record.talk === 'awaited' && team.stackedTicks < toTicks(base.swat.waitSeconds);
  if (isAwaited) team.breachClock--;
  if (!team.ramming && !isAwaited && (out === 0 || team.stackedTicks > STRAGGLER_TICKS)) {
    team.ramming = true;
    radio(base, 'breach', record, breacher.id);
  }
  if (!team.ramming) return;
  sendTo(breacher, doorstep(door, place), PACE.walk, 0.2);
  faceIn(breacher, door);
  breacher.task = 'ram';
}

function faceIn(orders: Orders, door: Entrance): void {
  place.x = door.x - 3 * door.outX;
  place.z = door.z - 3 * door.outZ;
  face(orders, place);
}

/** The breacher throws and steps back out of the doorway, and nobody goes in before the bang. */
export function flashing(squad: Squad): Next {
  const { base, team, record } = squad;
  const { tick, world } = base;
  const door = doorOf(base, team);
  const bang = team.bangTick
    ? undefined
    : world.items.rows.find(({ item, by }) => item === 'flashbang' && isMember(team, by));
  if (bang) team.bangTick = bang.untilTick;
  const isLive = tick <= team.bangTick;
  const stop = isLive ? undefined : whyStop(squad);
  if (stop) return stop;
  if (team.bangTick && !isLive) return to('clearing', 'the flashbang has gone off');
  if (!isLive && record.body.surrender && distance(record.body, door) < EARSHOT)
    return to('clearing', 'the player has given up');

  const breacher = squad.holderOf('breacher');
  stackUp(squad, door, breacher);
  if (isLive) return;
  sendTo(breacher, doorstep(door, place), PACE.walk, 0.2);
  const isThere = distance(breacher.body, place) < 0.5;
  faceIn(breacher, door);
  if (!world.gates.isOpen(door.gate)) breacher.task = 'ram';
  else if (isThere) Object.assign(breacher, { task: 'wait', throws: 'flashbang', pitch: FLASH_PITCH });
}

function isMember(team: SwatTeam, id: number): boolean {
  return id !== 0 && (id === team.driver || team.members.indexOf(id) >= 0);
}

/** In file, to where the player was last known to be, and then from room to room and floor to floor. */
export function clearing(squad: Squad): Next {
  const { base, team, record, lead, file, count } = squad;
  const stop = whyStop(squad);
  if (stop) return stop;

  for (let i = 0; i < count; i++) file[i].forces = true;
  if (record.seenTick > team.goalTick) team.hasGoal = false;
  if (!record.isPlace && base.tick - record.seenTick < IN_VIEW_TICKS) {
    team.breachClock = 0;
    return void closeOn(squad, Math.min(base.swat.standOff, ROOM_STAND_OFF), false);
  }
  if (!team.hasGoal) setRoom(squad, record);
  place.x = team.goalX;
  place.y = team.goalY;
  place.z = team.goalZ;
  moveOn(squad, place, 0.8, false);
  noteProgress(squad);
  const isSeen =
    distance(lead.body, place) < ROOM_SEEN_METRES &&
    Math.abs(lead.body.y - place.y) < 1 &&
    seesPoint(base.world, lead.body, place);
  const status = base.tick - team.goalTick > 30 ? base.walkers.get(lead.id)?.status : 'walking';
  // It lingers a moment, which is how long it takes to recognise somebody.
  if (record.recognition > 0 && !record.identified) return;
  if (!isSeen && (status === 'walking' || status === 'idle')) return;

  const room = nextRoom(base, record, lead.body);
  if (room) return void setRoom(squad, room);
  clearBuilding(base, record, lead.id);
  if (record.isPlace) release(base, team.unit, 'not needed');
  return to('advancing', 'the building is clear');
}

function setRoom({ base, team }: Squad, { x, y, z }: Vec3): void {
  Object.assign(team, { goalX: x, goalY: y, goalZ: z, goalTick: base.tick, hasGoal: true, breachClock: 0 });
}

/** A long climb is progress too. */
function noteProgress({ base, team, lead }: Squad): void {
  const walker = base.walkers.get(lead.id);
  if (walker?.status === 'walking' && walker.progressTick === base.tick - 1 && !walker.pressing)
    team.breachClock = 0;
}
