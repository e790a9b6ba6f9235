import { distance, type Body, type Car } from '@foi/sim';
import type { Driver } from '../driving/driver';
import type { Cruiser } from '../police-car/cruiser';
import type { CrimeRecord } from '../police/record';
import type { Lease, Lender } from './lease';
import { MOST, poseOfCar, short } from './messages';
import type { CachedRecord, ClientUpdate, NearCar, NearPerson, Offer, PlainRow } from './messages';

/** Metres round its cars within which a client is told of other cars, and of people on foot. */
const NEAR = { cars: 150, people: 70 };

export function emptyUpdate(tick: number, player: number, rules: string): ClientUpdate {
  return { tick, player, rules, records: [], offers: [], cars: [], people: [], doors: [], noEntry: [] };
}

/** All that one player's client needs to drive its cars. It changes nothing. */
export function updateFor(lender: Lender, player: number): ClientUpdate {
  const { garage, clients, leases, rules } = lender;
  const { world, zones } = garage;
  const update = emptyUpdate(garage.tick, player, rules);
  const client = clients.get(player);
  const record = garage.recordOf(player);
  if (client?.arrived) update.echo = [client.sent, client.arrived];
  if (record) update.records.push(cached(record));
  const own = leases.rows.filter((lease) => lease.player === player && garage.cruisers.get(lease.id));
  if (own.length === 0) return update;

  const nearest = (bodies: readonly Body[], kind: keyof typeof NEAR): Body[] =>
    bodies
      .map((body) => ({ body, metres: Math.min(...own.map(({ car }) => distance(car.body, body))) }))
      .filter(({ body, metres }) => metres < NEAR[kind] || body.id === record?.car)
      .sort((a, b) => a.metres - b.metres)
      .slice(0, MOST[kind])
      .map(({ body }) => body);
  const cars = world.cars.rows.map(({ body }) => body);
  const onFoot = world.bodies.rows.filter(({ kind, car, health }) => kind !== 'car' && !car && health > 0);
  update.offers = own.filter(({ phase }) => phase !== 'held').map((lease) => offerOf(lender, lease));
  update.cars = nearest(cars, 'cars').map(({ id }) => nearCar(lender, world.cars.get(id) as Car));
  update.people = nearest(onFoot, 'people').map(nearPerson);
  update.doors = world.gates.table.rows.map(({ gate, state, unrammable }) => [gate, state, !unrammable]);
  update.noEntry = zones.rows.flatMap(({ noEntry }, i) => (noEntry ? [i] : []));
  const shut = garage.ownShutGround();
  if (shut.length > 0) update.shut = shut;
  return update;
}

function cached(record: CrimeRecord): CachedRecord {
  const { id: player, score, stars, identified, seenTick, movedTick, car, dirX, dirZ } = record;
  const { x, y, z, vx, vz } = nearPerson(record);
  const motion = { x, y, z, vx, vz, dirX: short(dirX), dirZ: short(dirZ) };
  return { player, score, stars, identified, ...motion, seenTick, movedTick, car };
}

function nearPerson({ id, x, y, z, vx, vz }: NearPerson): NearPerson {
  return { id, x: short(x), y: short(y), z: short(z), vx: short(vx), vz: short(vz) };
}

function nearCar({ garage, leases }: Lender, car: Car): NearCar {
  const { id, model, halfLength, halfWidth, height, mass } = car;
  return {
    id,
    ...poseOfCar(car),
    police: garage.isPolice(id),
    controller: leases.get(id)?.player ?? 0,
    build: [model, short(halfLength), short(halfWidth), short(height), short(mass)],
  };
}

function offerOf({ garage }: Lender, { id, offer, phase, car }: Lease): Offer {
  const { body, flats, stalledUntil, wheelAngle, tilt } = car;
  const cruiser = garage.cruisers.get(id) as Cruiser;
  const made: Offer = { id, offer, passes: body.passes, flats, stalledUntil };
  if (cruiser.combing) made.comb = [short(cruiser.combX), short(cruiser.combZ)];
  if (cruiser.beat !== 'none') made.beat = cruiser.beat;
  const junction = garage.junctionOf(id);
  if (junction) made.junction = [short(junction.x), short(junction.z)];
  if (phase !== 'offered') return made;
  const { throttle, steer, brake } = garage.wheelOf(car);
  made.start = {
    body: plain({
      throttle,
      steer,
      brake,
      vy: body.vy,
      airborne: body.airborne,
      randomState: body.randomState,
    }),
    car: plain({ wheelAngle, tilt }),
    driver: plain(garage.driverOf(id) as Driver),
    cruiser: plain(cruiser),
  };
  return made;
}

/** Without its ids, which mean nothing in the client's tables. */
function plain(row: object): PlainRow {
  const text = JSON.stringify(row, (key, value: unknown) => {
    if (['id', 'quarry', 'controller'].includes(key)) return undefined;
    return typeof value === 'number' && !Number.isInteger(value) ? short(value) : value;
  });
  return JSON.parse(text);
}
