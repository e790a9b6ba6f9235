import { random, removeBody, type Body, type Placement } from '@foi/sim';
import { findPlayers, players } from '../brain/actor';
import { Circle, type Neighbours } from '../brain/neighbours';
import type { Precinct } from '../police/record';
import { isGlimpsed, isUnseen, SEAT_METRES, SPREAD } from '../police/unseen';
import type { Population, Resident, ResidentKind } from './population';
import type { Density } from './settings';

export type Township = Omit<Precinct, 'population'> & {
  readonly population: Population;
  readonly neighbours: Neighbours;
};

/** A place for a newcomer. */
export class Place implements Placement {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  heading = 0.5;
}

/** How one kind of resident is placed and made. The rule for when they come and go is `turnOver`. */
export interface Newcomers<Scene> {
  readonly kind: 'car' | 'pedestrian';
  /** Moves `place`, which starts as a random point near a player, to a free place of its kind nearby. */
  settle(scene: Scene, place: Place): boolean;
  /** Makes one at the place that was last settled, with `population.addPerson` or `addCar`. */
  add(scene: Scene, place: Place): void;
  /** Whether one has something to do yet, and so stays however far off it is. */
  isBusy?(scene: Scene, resident: Resident): boolean;
  /** Whether one is of no more use, and so goes as soon as it is unseen, however near it is. */
  isSpent?(scene: Scene, resident: Resident): boolean;
}

const SWEEP_TICKS = 12;
const TRIES = 6;
/** Each sweep serves at most so many players, and looks at one in so many residents. */
const MOST_SERVED = 4;
const SHIFTS = 4;
/** The circle is centred where the player will be in so many seconds, but no more than a share of its radius ahead. */
const LEAD = { seconds: 3, share: 0.45 };
/** One goes only at this many times the radius, so that none flickers at the edge. */
const SLACK = 1.12;
/** The clearance is also kept round where a player will be in so many seconds. */
const WARNING_SECONDS = 1.5;

const circle = new Circle();
const clearance = new Circle();
const place = new Place();
/** How many players the sweep in hand has. */
const sweeping = { players: 0 };

/** Lets one kind of resident come and go round the players. Call it in every tick. */
export function turnOver<Scene extends Township>(scene: Scene, newcomers: Newcomers<Scene>): void {
  const isCars = newcomers.kind === 'car';
  const phase = scene.world.clock.tick + (isCars ? 2 : 2 + SWEEP_TICKS / 2);
  if (phase % SWEEP_TICKS !== 0) return;
  const sweep = phase / SWEEP_TICKS;
  const { traffic, pedestrians } = scene.population.settings;
  const density = isCars ? traffic : pedestrians;
  sweeping.players = findPlayers(scene.actors);
  sendAway(scene, newcomers, density, sweep);
  scene.neighbours.forget();
  // Players take turns, so that they share the rows when there are too few.
  const served = Math.min(sweeping.players, MOST_SERVED);
  for (let i = 0; i < served && scene.population.hasRoomFor(newcomers.kind); i++)
    bringIn(scene, newcomers, density, players[(sweep + i) % sweeping.players]);
}

function surround(scene: Township, player: Body, { radius }: Density): void {
  const { vx, vz } = scene.world.bodies.get(player.car) ?? player;
  const seconds = Math.min(LEAD.seconds, (LEAD.share * radius) / (Math.sqrt(vx * vx + vz * vz) + 0.01));
  circle.x = player.x + vx * seconds;
  circle.z = player.z + vz * seconds;
  circle.radius = radius;
}

function isInCircle({ x, z }: Body): boolean {
  return (x - circle.x) * (x - circle.x) + (z - circle.z) * (z - circle.z) <= circle.radius * circle.radius;
}

function bringIn<Scene extends Township>(
  scene: Scene,
  newcomers: Newcomers<Scene>,
  density: Density,
  player: Body,
): void {
  const { population } = scene;
  const { kind } = newcomers;
  surround(scene, player, density);
  const count = population.count(kind, circle);
  if (count >= density.count) return;
  // Twice an even share, since circles overlap; with more, the first to come would leave none for the last.
  if (count * sweeping.players >= 2 * density.most) return;
  for (let i = 0; i < TRIES; i++) {
    place.x = circle.x + (2 * random(population.stream) - 1) * circle.radius;
    place.z = circle.z + (2 * random(population.stream) - 1) * circle.radius;
    place.y = place.heading = 0;
    if (!isPlaceInCircle() || !newcomers.settle(scene, place) || !isPlaceInCircle()) continue;
    if (!isHidden(scene, density, kind)) continue;
    newcomers.add(scene, place);
    scene.neighbours.forget();
    return;
  }
}

function isPlaceInCircle(): boolean {
  const dx = place.x - circle.x;
  const dz = place.z - circle.z;
  return dx * dx + dz * dz <= circle.radius * circle.radius;
}

function sendAway<Scene extends Township>(
  scene: Scene,
  newcomers: Newcomers<Scene>,
  density: Density,
  sweep: number,
): void {
  const { world, population } = scene;
  const { rows } = population.residents;
  for (let i = rows.length - 1 - (sweep % SHIFTS); i >= 0; i -= SHIFTS) {
    // A car takes its driver's row with it.
    const resident = rows[i] as Resident | undefined;
    if (!resident || (resident.kind === 'pedestrian') !== (newcomers.kind === 'pedestrian')) continue;
    const { id, body, kind } = resident;
    if (body.car || body.hosted || resident.keeper || isInUse(scene, id)) continue;
    if (isNearPlayer(scene, body, density) && !newcomers.isSpent?.(scene, resident)) continue;
    if (sweeping.players > 0 && newcomers.isBusy?.(scene, resident)) continue;
    if (scene.witnesses?.hasNews(world.cars.get(id)?.seats.get(0) ?? id)) continue;
    place.x = body.x;
    place.y = body.y;
    place.z = body.z;
    if (!isHidden(scene, density, kind)) continue;
    for (const rider of world.cars.get(id)?.seats.toJSON() ?? []) if (rider) removeBody(world, rider);
    removeBody(world, id);
  }
}

/** Whether it is a car with somebody in it who is not of the population. */
function isInUse({ world, population }: Township, id: number): boolean {
  const seats = world.cars.get(id)?.seats;
  for (let i = 0; seats && i < seats.length; i++)
    if (seats.get(i) && !population.residents.get(seats.get(i))) return true;
  return false;
}

function isNearPlayer(scene: Township, body: Body, density: Density): boolean {
  for (let i = 0; i < sweeping.players; i++) {
    surround(scene, players[i], density);
    circle.radius *= SLACK;
    if (isInCircle(body)) return true;
  }
  return false;
}

/** Whether no player would notice something appear or go at `place`. */
function isHidden(scene: Township, { unseenWithin }: Density, kind: ResidentKind): boolean {
  clearance.x = place.x;
  clearance.z = place.z;
  clearance.radius = scene.population.settings.clearance + SEAT_METRES;
  for (let i = 0; i < sweeping.players; i++) {
    const body = players[i];
    if (clearance.isInWayOf(body, scene.world.bodies.get(body.car) ?? body, WARNING_SECONDS)) return false;
  }
  const spread = kind === 'car' ? SPREAD.vehicle : SPREAD.person;
  return isUnseen(scene, place, spread, unseenWithin) && !isGlimpsed(scene, place, unseenWithin);
}
