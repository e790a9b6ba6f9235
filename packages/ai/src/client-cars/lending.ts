import { toTicks, type Car, type WorldEvent } from '@foi/sim';
import { Circle } from '../brain/neighbours';
import { isTouching } from '../driving/together';
import type { Cruiser } from '../police-car/cruiser';
import { isPursuing, startLooking } from './diligence';
import {
  hold,
  isFault,
  type CarHandedOverEvent,
  type CarTakenBackEvent,
  type Lease,
  type Lender,
  type TakeBackReason,
} from './lease';
import { MOST } from './messages';

/** A car is about to ram within so many metres between middles, and so many seconds more. */
const RAM = { metres: 12, seconds: 1.5 };
const MOST_DOUBLINGS = 5;
/** A crash into a wall at so many m/s is forgiven once in so many ticks. */
const HARD_CRASH = { speed: 12, ticks: toTicks(60) };
/** Metres from a car's corner to the middle of the longest car that could touch it. */
const TOUCH_METRES = 11;

const circle = new Circle();

/** Hands over the cruisers that are due, and takes back those that are. Call it after the brains have thought. */
export function lendCars(lender: Lender): void {
  const { rows } = lender.leases;
  for (let i = 0; i < rows.length; i++) {
    const reason = whyEnded(lender, rows[i]);
    if (reason) takeBack(lender, rows[i], reason);
    else keepLease(lender, rows[i]);
  }
  const cruisers = lender.garage.cruisers.rows;
  for (let i = 0; i < cruisers.length; i++) if (isDue(lender, cruisers[i])) handOver(lender, cruisers[i]);
}

function isDue({ garage, clients, leases }: Lender, { id, controller, body }: Cruiser): boolean {
  const client = clients.get(controller);
  if (!client?.connected || garage.tick < client.barredUntil || leases.get(id)) return false;
  if (!garage.recordOf(controller) || !garage.isDriven(id) || body.hosted || body.health === 0) return false;
  let count = 0;
  for (let i = 0; i < leases.rows.length; i++) if (leases.rows[i].player === controller) count++;
  return count < MOST.driven;
}

function handOver({ garage, leases }: Lender, { id: car, controller: player }: Cruiser): void {
  const { tick } = garage;
  const lease = leases.add(car);
  lease.player = player;
  lease.heldUntil = tick;
  startLooking(lease);
  garage.emit<CarHandedOverEvent>({ tick, type: 'carHandedOver', car, player });
}

function whyEnded(lender: Lender, lease: Lease): TakeBackReason | undefined {
  const { garage, clients, tuning } = lender;
  const { id, player, car } = lease;
  const client = clients.get(player);
  if (!client) return 'removed';
  if (!client.connected) return 'disconnected';
  // A fault with one car costs it all of them.
  if (garage.tick < client.barredUntil) return client.fault;
  const isAfterThem = garage.cruisers.get(id)?.controller === player && garage.recordOf(player);
  if (!isAfterThem || car.body.hosted || car.body.health === 0) return 'released';
  if (lease.phase !== 'held' && garage.tick - lease.heardTick > toTicks(tuning.silenceSeconds))
    return 'silent';
  return isPursuing(garage, lease) ? undefined : 'not pursuing';
}

/** Close work is the server's: only it knows where the other cars are, and only it runs the crew. */
function keepLease({ garage }: Lender, lease: Lease): void {
  const { tick } = garage;
  const { id, car } = lease;
  const isPiloted = garage.isDriven(id) && garage.driverOf(id)?.order === 'none';
  if (
    !isPiloted ||
    garage.cruisers.get(id)?.mode === 'stuck' ||
    garage.cruisers.get(id)?.mode === 'pit' ||
    garage.cruisers.get(id)?.mode === 'block' ||
    touchesCar(garage, car) ||
    isRamming(garage, car)
  )
    hold(lease, tick);
  if (lease.phase !== 'held' || tick < lease.heldUntil || car.body.airborne) return;
  lease.phase = 'offered';
  lease.offer = lease.heardTick = tick;
}

/** A ram that is aimed by news as old as the round trip misses. */
function isRamming(garage: Lender['garage'], { id, body }: Car): boolean {
  const quarry = garage.world.bodies.get(garage.driverOf(id)?.quarry ?? 0);
  if (!quarry || quarry.id === body.passes) return false;
  const dx = quarry.x - body.x;
  const dz = quarry.z - body.z;
  const metres = Math.sqrt(dx * dx + dz * dz);
  const closing = ((body.vx - quarry.vx) * dx + (body.vz - quarry.vz) * dz) / (metres + 1e-9);
  return metres < RAM.metres + RAM.seconds * Math.max(closing, 0);
}

function touchesCar({ neighbours }: Lender['garage'], car: Car): boolean {
  const { body } = car;
  circle.x = body.x;
  circle.z = body.z;
  circle.radius = body.reach + TOUCH_METRES;
  for (let i = neighbours.findCars(circle) - 1; i >= 0; i--) {
    const other = neighbours.cars[i];
    const isSolid = other !== car && other.id !== body.passes && Math.abs(other.body.y - body.y) < car.height;
    if (isSolid && isTouching(car, other)) return true;
  }
  return false;
}

/** A crash happens as the server saw it, or the next pose would undo it and the car would strike twice. */
export function holdCrashed(lender: Lender, events: readonly WorldEvent[]): void {
  const { garage, leases } = lender;
  for (let i = 0; i < events.length; i++) {
    const event = events[i];
    if (event.type !== 'crash') continue;
    const own = leases.get(event.id);
    if (own?.phase === 'driven' && event.other === 0 && event.speed > HARD_CRASH.speed) warn(lender, own);
    for (const lease of [leases.get(event.id), leases.get(event.other)]) if (lease) hold(lease, garage.tick);
  }
}

/** To wreck its pursuers on a wall, a client need break no law of physics. */
function warn(lender: Lender, lease: Lease): void {
  const { tick } = lender.garage;
  const client = lender.clients.get(lease.player);
  if (!client) return;
  if (tick < client.warnedUntil) takeBack(lender, lease, 'reckless');
  client.warnedUntil = tick + HARD_CRASH.ticks;
}

export function takeBack(
  { garage, clients, leases, tuning }: Lender,
  lease: Lease,
  reason: TakeBackReason,
): void {
  const { tick } = garage;
  const { id: car, player } = lease;
  const client = clients.get(player);
  // Cars that are lost together are one fault.
  if (client && isFault(reason) && tick >= client.barredUntil) {
    client.fault = reason;
    client.barredUntil = tick + toTicks(tuning.coolDownSeconds) * (1 << client.faults);
    client.faults = Math.min(client.faults + 1, MOST_DOUBLINGS);
  }
  leases.remove(car);
  garage.emit<CarTakenBackEvent>({ tick, type: 'carTakenBack', car, player, reason });
}
