import { buildingAt, distance, clearRun, toTicks, type Body, type WorldState } from '@foi/sim';
import { to } from '../brain/define-brain';
import { Spot } from '../brain/spot';
import { PARTY } from '../perception/factions';
import { postDog } from '../police-k9/tracking';
import { radio } from '../police/radio';
import { PACE } from '../walking/walker';
import { doorwayOf, FLASH, type Doorway } from './doorway';
import { moveOn } from './formation';
import { face, sendTo, thrownBy, type Orders } from './orders';
import type { Next, Squad } from './team';

/** Metres from the door within which the team breaks formation for the stack. */
const STACK_METRES = 9;
/** Metres along the wall within which a member is level with its place. */
const LEVEL_METRES = 0.55;
/** How long the breacher waits for the others to be in place, and for colleagues to be clear of the flashbang. */
const STRAGGLER_TICKS = toTicks(6);
const CLEAR_TICKS = toTicks(4);
/** How long the breacher looks before throwing, in which officers who see in through the door start to move. */
const LOOK_TICKS = toTicks(0.7);
/** Radians below level that send a flashbang a few metres along the floor. */
const FLASH_PITCH = -0.5;
/** Metres within which somebody who gives up is heard to. */
const EARSHOT = 40;

const soon = new Spot();

/** What ends a breach in any of its phases. */
export function whyStop({ base, team, record }: Squad): Next {
  if (record.building !== team.building) return to('advancing', 'the player is not in there');
  if (team.breachClock++ < base.swat.breachTicks) return;
  if (!team.heldDoors.push(team.door - 1)) team.heldDoors.clear();
  return to('advancing', 'the breach is given up');
}

/** The clock starts again whenever the lead gets further along its way, be that a long street or a stair. */
export function noteProgress({ base, team, lead }: Squad): void {
  const walker = base.walkers.get(lead.id);
  const isGaining = walker?.status === 'walking' && walker.progressTick === base.tick - 1;
  const { vx, vz } = lead.body;
  if (isGaining && !walker.pressing && vx * vx + vz * vz > 1) team.breachClock = 0;
}

/** Sends everybody to their place in the stack. Returns how many are not there yet. */
function stackUp({ base, team, file, count }: Squad, way: Doorway, breacher: Orders): number {
  let out = 0;
  for (let i = 0, next = 0; i < count; i++) {
    const spot = file[i] === breacher ? way.breacher : way.stack[next++];
    const { body } = file[i];
    const metres = distance(body, spot);
    sendTo(file[i], spot, metres > 4 ? PACE.sprint : PACE.walk, 0.2);
    // It keeps out from the wall until it is level with its place, or those who are there already would block it.
    const { outX, outZ } = way.door;
    if (
      file[i] !== breacher &&
      Math.abs((body.x - spot.x) * outZ - (body.z - spot.z) * outX) > LEVEL_METRES
    ) {
      file[i].x += outX * way.lane;
      file[i].z += outZ * way.lane;
    }
    if (metres < 4) face(file[i], way.door);
    if (metres > 0.8) out++;
  }
  const dog = base.dogs.get(team.dog);
  if (dog) postDog(dog, way.stack[count - 1]);
  return out;
}

function stepUp(breacher: Orders, way: Doorway): void {
  sendTo(breacher, way.step, distance(breacher.body, way.step) > 4 ? PACE.sprint : PACE.walk, 0.2);
  face(breacher, way.mark);
}

export function stacking(squad: Squad): Next {
  const { base, team, record, lead } = squad;
  const stop = whyStop(squad);
  if (stop) return stop;
  const way = doorwayOf(base.world.map, team.door - 1);
  if (team.ramming && base.world.gates.isOpen(way.door.gate)) return to('flashing', 'the door is open');

  if (team.stackedTicks === 0 && distance(lead.body, way.step) > STACK_METRES) {
    noteProgress(squad);
    return void moveOn(squad, way.step, 1, true);
  }
  const breacher = squad.holderOf('breacher');
  const out = stackUp(squad, way, breacher);
  if (team.stackedTicks > 0 || distance(breacher.body, way.step) < STACK_METRES) team.stackedTicks++;
  const isAwaited =
    !team.ramming && record.talk === 'awaited' && team.waitTicks < toTicks(base.swat.waitSeconds);
  if (isAwaited) {
    team.waitTicks++;
    team.breachClock--;
  } else if (!team.ramming && (out === 0 || team.stackedTicks > STRAGGLER_TICKS)) {
    team.ramming = true;
    radio(base, 'breach', record, breacher.id);
  }
  if (!team.ramming) return;
  stepUp(breacher, way);
  breacher.task = 'ram';
}

/** The breacher throws and steps back out of the doorway, and nobody goes in before the bang. */
export function flashing(squad: Squad): Next {
  const { base, team, record } = squad;
  const { tick, world } = base;
  const way = doorwayOf(world.map, team.door - 1);
  if (awaitBang(squad)) return;

  const stop = whyStop(squad);
  if (stop) return stop;
  if (team.bangTick) return to('clearing', 'the flashbang has gone off');
  if (record.body.surrender && distance(record.body, way.door) < EARSHOT)
    return to('clearing', 'the player has given up');
  if (team.standTicks > CLEAR_TICKS) return to('clearing', 'colleagues are in the way of a flashbang');

  const breacher = squad.holderOf('breacher');
  stackUp(squad, way, breacher);
  stepUp(breacher, way);
  if (!world.gates.isOpen(way.door.gate)) breacher.task = 'ram';
  else if (distance(breacher.body, way.step) < 0.5 && tick - team.phaseTick > LOOK_TICKS)
    throwIn(squad, way, breacher);
}

/** Keeps the team in its stack while its flashbang is live. Returns whether it is. */
export function awaitBang(squad: Squad): boolean {
  const { base, team } = squad;
  team.bangTick ||= thrownBy(base, team.unit, 'flashbang')?.untilTick ?? 0;
  if (team.bangTick === 0 || base.tick > team.bangTick || squad.count === 0) return false;
  stackUp(squad, doorwayOf(base.world.map, team.door - 1), squad.holderOf('breacher'));
  return true;
}

function throwIn({ base, team }: Squad, way: Doorway, breacher: Orders): void {
  const { count, bodies } = base.roster.membersOf(PARTY.police);
  for (let i = 0; i < count; i++)
    if (bodies[i] !== breacher.body && isExposed(base.world, way, team.building, bodies[i]))
      return void team.standTicks++;
  breacher.task = 'wait';
  breacher.throws = 'flashbang';
  breacher.pitch = FLASH_PITCH;
}

/** In the open before where it will go off, running that way, or indoors and near enough to walk into it. */
function isExposed(world: WorldState, way: Doorway, building: number, body: Body): boolean {
  const { radius } = world.tuning.flashbang;
  if (body.stance === 'dead' || distance(body, way.landing) > 3 * radius) return false;
  const { fuseSeconds } = world.tuning.throwing;
  soon.x = body.x + body.vx * fuseSeconds;
  soon.z = body.z + body.vz * fuseSeconds;
  const isRunning = body.vx * body.vx + body.vz * body.vz > PACE.walk * PACE.walk;
  if (isRunning && distance(soon, way.landing) < radius + 2) return true;
  if (buildingAt(world.map, body) === building - 1) return true;
  return distance(body, way.landing) < radius && clearRun(world.space, body, way.landing, FLASH) === 1;
}
