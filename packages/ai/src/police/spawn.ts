import { buildingAt, cos, distance, fit, hypot, sin, TAU, type CarBuild, type Vec3 } from '@foi/sim';
import { findKerb } from '../npc/kerb';
import { alongRoads, alongWalks, anywhere, onGround, type Candidate, type Whereabouts } from './approaches';
import { isPlayerWithin, playersOf, type Precinct } from './record';
import type { Start } from './unit';
import { isGlimpsed, isUnseen, SEAT_METRES } from './unseen';
import { hasRoadWithin } from './walks';
import { isBarredStart } from './zones';

/** Metres from the suspect that starts are looked for, first nearby and then anywhere. */
const NEAR_METRES = 350;
const FAR_METRES = 2500;
/** The same on foot, in multiples of `spawnDistance`, and the least that this is taken to be. */
const WALK_RINGS = [1.6, 4, 16];
const LEAST_RING_METRES = 20;
/** Metres from any other body. */
const ROOM = { car: 9, foot: 3 };
/** Metres between a car's ends, or somebody on foot, and a zone where no unit may start. */
const ZONE_METRES = 2;
/** Even at the edge of a small map, a unit starts no nearer to a player. */
const LEAST_METRES = 12;
/** A car is of no use if it stops farther from the suspect than this, as the crow flies or by a walk outdoors. */
const KERB_METRES = { straight: 100, walk: 180 };
/** At the edge, a place on foot counts as so many times farther if unseen, and a metre of height as so many across. */
const EDGE_WORTH = { unseen: 1.5, height: 4 };

export type Entry = Start & { entry: 'hidden' | 'edge' };

/**
 * A place for a unit to start, facing the suspect: clear, far from every player and out of their sight. It comes by car
 * if the suspect has one or is near a road, and a car gets near them; otherwise on foot, by ground that leads to them.
 * On a map too small or too open to hide it, it is the place farthest from the players.
 */
export function findStart(
  precinct: Precinct,
  place: Whereabouts,
  suspect: number,
  /** Without one, it comes on foot. */
  build: CarBuild | undefined,
): Entry | undefined {
  const { spawnDistance } = precinct.police;
  const [cars, feet] = [new Shortlist(precinct, build), new Shortlist(precinct)];
  const isNearRoad = hasRoadWithin(precinct.world.map, place, NEAR_METRES);
  let distant: Entry | undefined;
  const useful = (start: Entry | undefined): Entry | undefined => {
    distant ??= start;
    return start && getsNear(precinct, start, place) ? start : undefined;
  };
  const byRoad = (metres: number): Entry | undefined =>
    isNearRoad && !distant
      ? useful(cars.hiddenAmong(alongRoads(precinct, place, suspect, metres)))
      : undefined;
  const byCar = (): Entry | undefined =>
    byRoad(NEAR_METRES) ??
    byRoad(FAR_METRES) ??
    useful(cars.hiddenAmong(onGround(precinct, place))) ??
    useful(cars.farthest(spawnDistance));
  const onFoot = (): Entry | undefined => {
    for (const ring of WALK_RINGS) {
      const metres = ring * Math.max(spawnDistance, LEAST_RING_METRES);
      const candidates = alongWalks(precinct, place, suspect, metres);
      const start = feet.hiddenAmong(candidates);
      if (start) return start;
      if (candidates.every((each) => distance(each, place) < metres / 2)) break;
    }
    // A yard with no way in is too small for police to appear in, if they can pull up outside it.
    return feet.farthest(distant ? Math.max(spawnDistance / 2, LEAST_METRES) : LEAST_METRES);
  };

  const onAnyGround = (): Entry | undefined =>
    feet.hiddenAmong(anywhere(precinct, place)) ?? feet.farthest(LEAST_METRES);

  if (!build) return onFoot() ?? onAnyGround();
  const isForCars = isNearRoad || place.car !== 0;
  return (
    (isForCars ? byCar() : undefined) ??
    onFoot() ??
    (isForCars ? undefined : byCar()) ??
    distant ??
    onAnyGround() ??
    cars.farthest(LEAST_METRES)
  );
}

/** Whether a crew that starts there can pull up within a short walk of the place, or of the building that it is in. */
function getsNear({ world }: Precinct, start: Start, { x, y, z }: Vec3): boolean {
  // In the air or on a roof, a suspect is no easier to get to on foot.
  if (!world.map.navigation.isReachable({ x, y, z }, { x, y, z })) return true;
  const [kerb, place] = [
    { x, y: 0, z },
    { x, y, z },
  ];
  findKerb(world, start, place, kerb);
  if (!world.map.openGround.isReachable(start, kerb)) return false;
  // A door that cannot be forced calls for a siege, and not for police who start behind it.
  const { status, length, count, corners, gates } = world.map.navigation.planOnce(kerb, place, () => true);
  if (status !== 'complete') return false;
  if (buildingAt(world.map, place) < 0)
    return distance(kerb, place) <= KERB_METRES.straight && length < KERB_METRES.walk;
  const door = gates.subarray(0, count).findIndex((gate) => gate >= 0);
  const doorstep = door < 0 ? place : { x: corners[3 * door], z: corners[3 * door + 2] };
  return Math.min(distance(kerb, doorstep), distance(kerb, place)) <= KERB_METRES.straight;
}

/** The places that have been tried for a car of some build, or with none, on foot. */
class Shortlist {
  private tried: Candidate[] = [];

  constructor(
    private readonly precinct: Precinct,
    private readonly build?: CarBuild,
  ) {}

  hiddenAmong(candidates: Candidate[]): Entry | undefined {
    const { precinct } = this;
    const metres = precinct.police.spawnDistance + SEAT_METRES;
    const isHidden = (start: Start): boolean =>
      !isPlayerWithin(precinct, start, metres) && isUnseen(precinct, start);
    this.tried = this.tried.concat(candidates);
    const start = candidates
      .sort((a, b) => a.cost - b.cost)
      .find((each) => isHidden(each) && this.isFree(each) && !isGlimpsed(precinct, each));
    return start && { ...start, entry: 'hidden' };
  }

  farthest(least: number): Entry | undefined {
    const { precinct } = this;
    const players = playersOf(precinct);
    const found = this.tried
      .map((start) => {
        const isCovered = start.onFoot && isUnseen(precinct, start);
        const height = isCovered ? EDGE_WORTH.height : 0;
        const apart = players.map(
          (player) => distance(player, start) + height * Math.abs(player.y - start.y),
        );
        const metres = Math.min(1e9, ...apart);
        return { start, metres, worth: metres * (isCovered ? EDGE_WORTH.unseen : 1) };
      })
      .sort((a, b) => b.worth - a.worth)
      .find(({ start, metres }) => metres >= least && this.isFree(start));
    return found && { ...found.start, entry: 'edge' };
  }

  private isFree(start: Start): boolean {
    const { precinct, build } = this;
    const { world } = precinct;
    const room = build ? ROOM.car : ROOM.foot;
    if (isBarredStart(precinct, start, ZONE_METRES + (build?.halfLength ?? 0))) return false;
    const { x, z } = start;
    if (world.bodies.rows.some((body) => hypot(body.x - x, body.z - z) <= room)) return false;
    const placed = fit(world, start, start.heading, build);
    return !!placed && distance(placed, start) < 0.01 && Math.abs(placed.y - start.y) < 1e-6;
  }
}

/** Metres behind a unit's start that its people stand, the radians to either side, and the metres between them. */
const HUDDLE = { rings: [0, 0.9, 1.8, 2.7, 3.6], turns: [0, 0.4, -0.4, 0.9, -0.9, 1.6, -1.6], gap: 0.7 };

/** Where the next of a unit on foot stands: behind those who are there, and no less hidden than they are. */
export function standingRoom(precinct: Precinct, start: Start, mates: readonly Vec3[]): Vec3 {
  const { navigation } = precinct.world.map;
  const isHidden = isUnseen(precinct, start);
  for (const metres of HUDDLE.rings) {
    for (const turn of HUDDLE.turns) {
      const angle = start.heading + TAU / 2 + turn;
      const at = { x: start.x + metres * sin(angle), y: start.y, z: start.z + metres * cos(angle) };
      if (mates.some((mate) => distance(mate, at) < HUDDLE.gap)) continue;
      if (!navigation.isWalkable(at) || !navigation.isWalkClear(start, at, precinct.passable.none)) continue;
      if (!isBarredStart(precinct, at, ZONE_METRES) && (!isHidden || isUnseen(precinct, at))) return at;
    }
  }
  return start;
}
