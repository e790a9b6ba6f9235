import { atan2, buildOf, random, randomInt, takeSeat } from '@foi/sim';
import { Circle } from '../brain/neighbours';
import type { Newcomers } from '../population/turnover';
import { LaneSpot } from './locate';
import { enter, type Town } from './motorist';
import { BRAKING } from './outlook';
import type { Way } from './way';

const MODELS = ['sedan', 'sedan', 'sedan', 'sedan', 'compact', 'compact', 'compact', 'sports'];
/** However many are asked for, a map has no more than one car for so many metres of lane. */
const LANE_METRES = 50;
/** Metres that a new car keeps from any other and its course, from anybody on foot, and from the junction ahead. */
const ROOM = { car: 22, course: 5, person: 10, junction: 6 };
/** A car that is faster than the traffic also has so many seconds of its way left clear. */
const CLEAR_SECONDS = 3;
/** A lane with this much appeal is always taken. One with less is taken in proportion, down to half the time. */
const FULL_APPEAL = 10;

const spot = Object.assign(new LaneSpot(), { dirX: 0, dirZ: 0 });
const circle = new Circle();

function isClear({ cars, neighbours }: Town): boolean {
  circle.radius = ROOM.course;
  for (let i = 0; i < cars.length; i++) {
    const { body } = cars[i];
    const dx = circle.x - body.x;
    const dz = circle.z - body.z;
    if (dx * dx + dz * dz < ROOM.car * ROOM.car || circle.isInWayOf(body, body, CLEAR_SECONDS)) return false;
  }
  circle.radius = ROOM.person;
  return neighbours.findPeople(circle) === 0;
}

export const CARS: Newcomers<Town> = {
  kind: 'car',

  settle(town, place) {
    const { population, motorists } = town;
    const { network, table } = motorists;
    if (table.rows.length + 1 > network.laneMetres / LANE_METRES || !population.hasRoomFor('driver'))
      return false;
    const lane = spot.find(town.map.roads, network, place);
    if (!lane || random(population.stream) * FULL_APPEAL > Math.max(lane.appeal, FULL_APPEAL / 2))
      return false;
    const { point } = spot;
    if ((lane.last - point) * lane.step < ROOM.junction) return false;
    circle.x = place.x = lane.x[point];
    circle.z = place.z = lane.z[point];
    return isClear(town);
  },

  add({ world, population, motorists }, place) {
    const { point } = spot;
    const lane = spot.lane as Way;
    place.heading = atan2(lane.dirX[point], lane.dirZ[point]);
    const car = population.addCar(place, buildOf(world, MODELS[randomInt(population.stream, MODELS.length)]));
    const toStop = Math.min((lane.last - point) * lane.step - ROOM.junction, ROOM.car / 2);
    const speed = Math.min(lane.speed[point], Math.sqrt(BRAKING * toStop));
    car.body.vx = car.body.dirX * speed;
    car.body.vz = car.body.dirZ * speed;
    const driver = population.addPerson(place, 'driver');
    takeSeat(world, driver, car, 0);
    const self = motorists.table.add(car.id);
    self.driver = driver.id;
    self.haste = 0.85 + 0.25 * random(population.stream);
    self.freeTick = world.clock.tick;
    enter(self, lane, point);
  },

  isSpent: ({ motorists }, { id, kind, body }) =>
    kind === 'car' && body.stance === 'dead' && !motorists.table.get(id),
};
