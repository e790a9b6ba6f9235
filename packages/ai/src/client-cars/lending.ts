import { toTicks, type Car, type WorldEvent } from '@foi/sim';
import { Circle } from '../brain/neighbours';
import { isTouching } from '../driving/together';
import type { Cruiser } from '../police-car/cruiser';
import { isPursuing, startLooking } from './diligence';
import type { CarHandedOverEvent, CarTakenBackEvent, Lease, Lender, TakeBackReason } from './lease';
import { MOST } from './messages';

/** How long the server keeps the wheel after it last needed it. */
const HOLD_TICKS = toTicks(0.4);
const MOST_DOUBLINGS = 5;
const BLAMELESS: readonly TakeBackReason[] = ['disconnected', 'removed', 'released'];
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
  if (!isPiloted || garage.cruisers.get(id)?.mode === 'stuck' || touchesCar(garage, car)) hold(lease, tick);
  if (lease.phase !== 'held' || tick < lease.heldUntil || car.body.airborne) return;
  lease.phase = 'offered';
  lease.offer = lease.heardTick = tick;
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

/** The server drives for a moment, and then has the client start again from its car. Nobody is at fault. */
export function hold(lease: Lease, tick: number): void {
  lease.phase = 'held';
  lease.heldUntil = tick + HOLD_TICKS;
}

/** A crash happens as the server saw it, or the next pose would undo it and the car would strike twice. */
export function holdCrashed({ garage, leases }: Lender, events: readonly WorldEvent[]): void {
  for (let i = 0; i < events.length; i++) {
    const event = events[i];
    if (event.type !== 'crash') continue;
    for (const lease of [leases.get(event.id), leases.get(event.other)]) if (lease) hold(lease, garage.tick);
  }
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
  if (client && !BLAMELESS.includes(reason) && tick >= client.barredUntil) {
    client.barredUntil = tick + toTicks(tuning.coolDownSeconds) * (1 << client.faults);
    client.faults = Math.min(client.faults + 1, MOST_DOUBLINGS);
  }
  leases.remove(car);
  garage.emit<CarTakenBackEvent>({ tick, type: 'carTakenBack', car, player, reason });
}
