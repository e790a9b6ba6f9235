import { span, type BuildingData, type DoorData, type Vec2, type WindowData } from '@foi/sim';
import { distanceTo, edgesOf, offEdge, type Segment } from '../shapes/lines';
import { toCentimetres } from '../shapes/precision';
import type { Dice } from './dice';
import { PLANS, type BuildingPlan } from './plans/plans';
import { DOOR_WIDTH, Sheet, STAIR_INSET, STOREY_HEIGHT, type WayIn } from './plans/sheet';
import type { Surroundings } from './surroundings';

const MOST_OUTER_DOORS = 2;
const LOCKED_ODDS = { backDoor: 0.3, upstairsRoom: 0.2 };
/** Metres of outside wall: the least that gets a window, and the most that gets only one. */
const BAY = { least: 3, most: 16 };
/** Metres from the middle of a window to the middle of a door or the line of a flight. */
const WINDOW_CLEARANCE = 2 * STAIR_INSET;

/** A rectangular building, and the choices that say how to lay it out. */
export interface Commission {
  building: BuildingData;
  /** Its place in the map. */
  index: number;
  plan: BuildingPlan;
  /** Which edge of the footprint is the front. */
  front: number;
}

/** The building with its rooms, stairs, doors and windows, or nothing if its front door would be no use. */
export function fitOut(commission: Commission, outside: Surroundings, dice: Dice): BuildingData | undefined {
  const { building, index, plan, front } = commission;
  const edges = edgesOf(building.footprint);
  const [face, right, back, left] = [0, 1, 2, 3].map((turn) => edges[(front + turn) % 4]);
  const [width, depth] = [face, right].map(({ from, to }) => span(from, to));
  const [least, most] = PLANS[plan].floors;
  const floors = Math.min(Math.max(building.floors ?? 1, least), most);
  const sheet = new Sheet(floors);
  const [main, ...others] = PLANS[plan].draw(sheet, { width, depth, floors }).map((way) => {
    const along = way.name === 'back' ? width - way.at : way.name === 'left' ? depth - way.at : way.at;
    return { ...way, edge: { front: face, right, back, left }[way.name], along };
  });
  const isUsable = ({ edge, along, width = DOOR_WIDTH }: Omit<WayIn, 'at'> & Place): boolean =>
    outside.hasRoomToStack(edge, along, width) && outside.leadsToStreet(edge, along);
  if (!outside.facesStreet(face, main.along) || !isUsable(main)) return;

  const ways = [main, ...dice.shuffle(others).filter(isUsable)].slice(0, MOST_OUTER_DOORS);
  const outerDoors = ways.map(({ name, edge, along, width }): DoorData => ({
    at: toCentimetres(offEdge(edge, along, 0)),
    ...(width && { width }),
    ...(name !== 'front' && dice.chance(LOCKED_ODDS.backDoor) && { locked: true }),
    name: `${plan}-${index}-${name === 'left' || name === 'right' ? 'side' : name}`,
  }));
  const place = ([across, inward]: Vec2): Vec2 => toCentimetres(offEdge(face, across, -inward));
  const innerDoors = lockOneRoom(sheet.doors, dice).map((door) => ({ ...door, at: place(door.at) }));
  const inside = {
    doors: [...outerDoors, ...innerDoors],
    walls: sheet.walls.map((wall) => ({ ...wall, points: wall.points.map(place) })),
    stairs: sheet.stairs.map((stair) => ({ ...stair, from: place(stair.from), to: place(stair.to) })),
  };
  const windows = edges.flatMap((edge) => windowsOn(edge, { ...inside, doors: outerDoors }, floors, outside));
  return { footprint: building.footprint, height: floors * STOREY_HEIGHT, floors, ...inside, windows };
}

interface Place {
  edge: Segment;
  along: number;
}

/** Only a door upstairs is locked, so that the way from the front door to every storey stays open. */
function lockOneRoom(doors: readonly DoorData[], dice: Dice): DoorData[] {
  const [chosen] = dice.chance(LOCKED_ODDS.upstairsRoom)
    ? dice.shuffle(doors.filter(({ floor }) => floor))
    : [];
  return doors.map((door) => (door === chosen ? { ...door, locked: true } : door));
}

type Inside = Required<Pick<BuildingData, 'doors' | 'walls' | 'stairs'>>;

/** Windows in each stretch of an outside wall between the inner walls that meet it. */
function windowsOn(edge: Segment, inside: Inside, floors: number, outside: Surroundings): WindowData[] {
  const joints = inside.walls.flatMap(({ points }) => points).filter((end) => distanceTo(edge, end) < 0.05);
  const stops = [edge.from, ...joints, edge.to].map((at) => span(edge.from, at)).sort((a, b) => a - b);
  const places = stops.slice(1).flatMap((end, i) => {
    const bay = end - stops[i];
    const shares = bay < BAY.least ? [] : bay > BAY.most ? [0.25, 0.75] : [0.5];
    return shares.map((share) => stops[i] + share * bay);
  });
  return places.flatMap((along) => {
    const at = toCentimetres(offEdge(edge, along, 0));
    const byStairs = inside.stairs.some((stair) => distanceTo(stair, at) < WINDOW_CLEARANCE);
    if (byStairs || !outside.hasOutlook(edge, along)) return [];
    if (inside.doors.every((door) => span(door.at, at) >= WINDOW_CLEARANCE)) return [{ at }];
    return Array.from({ length: floors - 1 }, (_, below) => ({ at, floor: below + 1 }));
  });
}
