import { clearanceAt, createRandom, distance, TICK_SECONDS, type Point } from '@foi/sim';
import { city } from '../city';
import { pickCast, type Cast, type Start } from '../physics/cast';

/** How many hunt each player. */
const PEOPLE_A_RUNNER = 20;
const CARS_A_DRIVER = 5;
/** m/s. Both are a little slower than their hunters, who so catch up, fight and fall behind in turn. */
const RUNNING = 4.5;
const DRIVING = 13;
/** Points of a route, about four metres apart: how far along it a player starts, and between two cars behind. */
const HEAD_START = 30;
const CAR_SPACING = 4;
/** People start within this many metres of their player. */
const NEAR = 70;
const BODY = { radius: 0.5, height: 1.8 };

/** A player whom the benchmark moves along the streets, whatever happens to them. */
export class Quarry {
  readonly pose = { x: 0.5, z: 0.5, heading: 0.5, vx: 0.5, vz: 0.5 };
  /** The point of the route that they are making for. */
  next = HEAD_START + 1;

  constructor(
    readonly route: Point[],
    readonly drives: boolean,
  ) {
    Object.assign(this.pose, route[HEAD_START]);
    this.advance();
  }

  advance(): void {
    const { pose, route } = this;
    const speed = this.drives ? DRIVING : RUNNING;
    while (distance(pose, route[this.next]) < 2) this.next++;
    const { x, z } = route[this.next];
    pose.heading = Math.atan2(x - pose.x, z - pose.z);
    pose.vx = speed * Math.sin(pose.heading);
    pose.vz = speed * Math.cos(pose.heading);
    pose.x += pose.vx * TICK_SECONDS;
    pose.z += pose.vz * TICK_SECONDS;
  }
}

/** Who hunts whom. The same seed and numbers give the same one, so each side makes its own. */
export interface Hunt {
  players: Quarry[];
  people: Start[];
  /** Each starts on the route of a player, at the point `behind`. */
  cars: (Start & { player: Quarry; behind: number })[];
}

export function pickHunt(seed: number, people: number, cars: number): Hunt {
  const random = createRandom(`hunt ${seed}`);
  const runners = Math.ceil(people / PEOPLE_A_RUNNER);
  const drivers = Math.ceil(cars / CARS_A_DRIVER);
  const hunt: Hunt = { players: [], people: [], cars: [] };
  const taken: Point[] = [];
  for (const { route } of pickCast(city, seed, 0, 4 * (runners + drivers)).cars) {
    const player = new Quarry(route, hunt.players.length < drivers);
    const count = player.drives ? Math.min(CARS_A_DRIVER, cars - hunt.cars.length) : 0;
    const convoy = Array.from({ length: count }, (_, i) =>
      behind(player, HEAD_START - CAR_SPACING * (i + 1)),
    );
    const places = [route[HEAD_START], ...convoy.map(({ at }) => at)];
    if (!places.every((at) => isClear(at, taken, 7))) continue;
    taken.push(...places);
    hunt.cars.push(...convoy);
    if (hunt.players.push(player) === runners + drivers) break;
  }
  while (hunt.people.length < people) {
    const { pose } = hunt.players[drivers + (hunt.people.length % runners)];
    const at = { x: 0, y: 0, z: 0 };
    city.navigation.pickWalkable(random(), random(), at);
    if (at.y !== 0 || distance(at, pose) > NEAR || clearanceAt(city.space, at, BODY) < BODY.radius) continue;
    if (isClear(at, taken, 4)) hunt.people.push({ at, heading: Math.atan2(pose.x - at.x, pose.z - at.z) });
  }
  return hunt;
}

function behind(player: Quarry, point: number): Hunt['cars'][number] {
  const [at, next] = player.route.slice(point);
  return { at, heading: Math.atan2(next.x - at.x, next.z - at.z), player, behind: point };
}

function isClear(at: Point, others: Point[], metres: number): boolean {
  return others.every((other) => distance(at, other) > metres);
}

/** The hunters alone, each car on its player's route, for physics with no brains. */
export function castOf({ people, cars }: Hunt): Cast {
  return { people, cars: cars.map((car) => ({ ...car, route: car.player.route.slice(car.behind) })) };
}

/** Two in three know where their nearest player is. The rest go by sight and sound, and search when they lose them. */
export function tracks(hunter: number): boolean {
  return hunter % 3 !== 0;
}
