import { buildingAt, ScratchPoint, type Point } from '@foi/sim';
import type { Atlas } from './atlas';
import { Guess, GUESSES, type Beat, type Hunt, type Spread } from './spread';

/** Metres outside a door that it is watched from, and within which two watches are one. */
const STEP_METRES = 3;
const SAME_METRES = 6;
/** So many officers go into a building before any stays at its doors. */
const SEARCHERS = 2;

const guess = new Guess();
const exit = new ScratchPoint();

/** Gives a car the junction nearest the middle of the spread that no other car watches. Returns whether there is one. */
export function planExit(hunt: Hunt, { map }: Atlas, spread: Spread, beat: Beat): boolean {
  const { junctions, exits, islands } = map.roads;
  let x = 0;
  let z = 0;
  for (let i = 0; i < GUESSES; i++) {
    x += guess.load(spread, i).goalX / GUESSES;
    z += guess.goalZ / GUESSES;
  }
  let least = Infinity;
  beat.claims.clear();
  for (let i = 0; i < junctions.length; i++) {
    const junction = junctions[i];
    const square = (junction.x - x) * (junction.x - x) + (junction.z - z) * (junction.z - z);
    const isOwn = Math.abs(junction.x - beat.x) + Math.abs(junction.z - beat.z) < 1 && beat.duty === 'exit';
    const cost = square * (isOwn ? 0.3 : 1);
    if (cost >= least || exits[i].length < 3 || islands[i] !== 0 || isWatched(hunt, beat, junction)) continue;
    least = cost;
    exit.x = junction.x;
    exit.z = junction.z;
  }
  if (least === Infinity) return false;
  beat.x = exit.x;
  beat.y = 0;
  beat.z = exit.z;
  return true;
}

/** Moves a beat that is in a building to one of its doors, if enough others search it. Returns whether it did. */
export function planDoor(hunt: Hunt, { map, doors }: Atlas, beat: Beat): boolean {
  const building = buildingOf(map, beat);
  const { rows } = hunt.beats;
  let searchers = 0;
  for (let i = 0; i < rows.length && building >= 0; i++)
    if (rows[i] !== beat && rows[i].duty === 'ground' && buildingOf(map, rows[i]) === building) searchers++;
  for (let i = 0; i < doors.length && searchers >= SEARCHERS; i++) {
    const door = doors[i];
    if (door.building !== building) continue;
    exit.x = door.x + STEP_METRES * door.outX;
    exit.y = door.y;
    exit.z = door.z + STEP_METRES * door.outZ;
    if (isWatched(hunt, beat, exit) || !map.navigation.isWalkable(exit)) continue;
    beat.x = exit.x;
    beat.y = exit.y;
    beat.z = exit.z;
    beat.claims.clear();
    return true;
  }
  return false;
}

function buildingOf(map: Atlas['map'], { x, y, z }: Beat): number {
  exit.x = x;
  exit.y = y;
  exit.z = z;
  return buildingAt(map, exit);
}

function isWatched({ beats: { rows } }: Hunt, own: Beat, { x, z }: Point): boolean {
  for (let i = 0; i < rows.length; i++) {
    const other = rows[i];
    if (other !== own && other.duty === 'exit' && Math.abs(other.x - x) + Math.abs(other.z - z) < SAME_METRES)
      return true;
  }
  return false;
}
