import { cos, distance, isInCone, sin, turretHeading, wrapAngle } from '@foi/sim';
import { SKIP, to, type Mind, type Transition } from '../brain/define-brain';
import { Spot } from '../brain/spot';
import { DriveOrder } from '../driving/orders';
import { defineNpcBrain } from '../npc/enlist';
import type { Npc } from '../npc/npc';
import { OrdersTable, type Orders } from './orders';

export type SwatMode = 'ride' | 'drive' | 'hold' | 'move' | 'ram' | 'board' | 'dead';

type Member = Mind<Record<never, never>, SwatMode>;

const SWAT_THINK_TICKS = 4;
const AIM_ERROR = 0.015;
/** The radians that the beam may swing, and the metres that a car may go, between thoughts. */
const CONE_MARGIN = 0.2;
const STRIDE_METRES = 3;
/** Metres from its place at which it can swing a ram. */
const RAM_METRES = 0.45;

const order = Object.assign(new DriveOrder(), { daring: 0.7 });
const faced = new Spot();

function ordersOf(npc: Npc): Orders {
  return npc.world.store.table(OrdersTable).get(npc.body.id) as Orders;
}

/** Its mode follows from its orders and from where it is. */
function takeOrders(self: Member, npc: Npc): Transition<SwatMode> | undefined {
  const { body } = npc;
  const orders = ordersOf(npc);
  body.weapon = orders.weapon;
  npc.walker.doors = orders.forces ? 'force' : 'open';
  npc.senses.wary = true;
  npc.holdFire();
  if (orders.throws === 'none') body.throw = 'none';
  if (self.mode === 'ram') body.interact = false;
  if (body.stance !== 'standing' && body.stance !== 'boarding') {
    npc.stop();
    npc.letGo();
    return body.stance === 'dead' ? to('dead', 'killed') : SKIP;
  }
  const mode = npc.driver ? 'drive' : npc.car ? 'ride' : ON_FOOT[orders.task];
  if (mode !== 'board' && !(npc.car && orders.task === 'getOut')) npc.letGo();
  return mode === self.mode ? undefined : to(mode, npc.car ? 'in the van' : `ordered to ${mode}`);
}

const ON_FOOT = {
  wait: 'hold',
  go: 'move',
  ram: 'ram',
  getOut: 'hold',
  board: 'board',
  drive: 'hold',
} as const;

function ride(_: Member, npc: Npc): undefined {
  const isWanted = ordersOf(npc).task === 'getOut' && npc.exitMode === 'step';
  npc.stop();
  if (isWanted || npc.car?.burnt) npc.getOut();
}

function drive(self: Member, npc: Npc): undefined {
  const orders = ordersOf(npc);
  if (orders.task === 'drive' && !npc.car?.burnt) {
    order.x = orders.x;
    order.z = orders.z;
    order.gap = orders.within;
    order.topSpeed = orders.pace;
    npc.drive(order);
  } else {
    ride(self, npc);
  }
  look(orders, npc);
  npc.body.fire = orders.shoots && hasClearBeam(npc);
}

/** The cannon is on its mark, and nobody but the suspect is in its cone or could be by the next thought. */
function hasClearBeam({ world, body, senses }: Npc): boolean {
  const turret = world.turrets.get(body.car);
  if (!turret || !senses.inSight || senses.condition !== 'up') return false;
  const van = turret.car.body;
  const heading = turretHeading(turret);
  if (!isInCone(world, van, heading, senses) || Math.abs(wrapAngle(body.aim - heading)) > CONE_MARGIN)
    return false;
  const { range, cone } = world.tuning.sonic;
  const { rows } = world.people;
  const dirX = sin(heading);
  const dirZ = cos(heading);
  const slope = sin(Math.min(cone / 2 + CONE_MARGIN, Math.PI / 2));
  for (let i = 0; i < rows.length; i++) {
    const other = rows[i].body;
    if (other.id === senses.target || other.car === van.id || other.stance === 'dead') continue;
    const dx = other.x - van.x;
    const dz = other.z - van.z;
    const metres = Math.sqrt(dx * dx + dz * dz);
    const isAhead = dx * dirX + dz * dirZ > -STRIDE_METRES && metres < range + STRIDE_METRES;
    if (isAhead && Math.abs(dx * dirZ - dz * dirX) < metres * slope + STRIDE_METRES) return false;
  }
  return true;
}

function hold(_: Member, npc: Npc): undefined {
  npc.stop();
  useHands(ordersOf(npc), npc);
}

function move(_: Member, npc: Npc): undefined {
  const orders = ordersOf(npc);
  npc.walkTo(orders, orders.pace, orders.within);
  useHands(orders, npc);
}

function ram(_: Member, npc: Npc): undefined {
  const orders = ordersOf(npc);
  const status = npc.walkTo(orders, orders.pace, 0.2);
  look(orders, npc);
  npc.body.interact = distance(npc.body, orders) < (status === 'walking' ? RAM_METRES : 1.5 * RAM_METRES);
}

function board(_: Member, npc: Npc): undefined {
  const { van, seat, pace } = ordersOf(npc);
  const car = npc.world.cars.get(van);
  if (car) npc.board(car, seat, pace);
}

function look(orders: Orders, npc: Npc): void {
  faced.x = orders.faceX;
  faced.z = orders.faceZ;
  if (orders.faces) npc.face(faced);
  else npc.faceAhead();
}

function useHands(orders: Orders, npc: Npc): void {
  const { body, senses } = npc;
  look(orders, npc);
  // A throw takes on the thrower's speed, so it waits for a standstill.
  body.throw = body.vx * body.vx + body.vz * body.vz < 1 ? orders.throws : 'none';
  if (orders.throws !== 'none') body.pitch = orders.pitch;
  else if (orders.shoots && senses.inSight && senses.condition === 'up') npc.shoot(AIM_ERROR);
}

/** One member of a SWAT team. It has no plan of its own: it carries out its orders. */
export const SwatBrain = defineNpcBrain({
  name: 'swat',
  state: {},
  transitions: {
    ride: ['hold', 'move', 'ram', 'board', 'drive', 'dead'],
    drive: ['hold', 'move', 'ram', 'board', 'ride', 'dead'],
    hold: ['move', 'ram', 'board', 'ride', 'drive', 'dead'],
    move: ['hold', 'ram', 'board', 'ride', 'drive', 'dead'],
    ram: ['hold', 'move', 'board', 'ride', 'drive', 'dead'],
    board: ['ride', 'drive', 'hold', 'move', 'ram', 'dead'],
    dead: ['hold', 'move', 'ram', 'board', 'ride', 'drive'],
  } satisfies Record<SwatMode, SwatMode[]>,
  thinkTicks: SWAT_THINK_TICKS,
  before: takeOrders,
  modes: { ride, drive, hold, move, ram, board, dead: () => undefined },
  after: (_, npc) => npc.keepFromFire(),
});
