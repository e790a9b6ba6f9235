import { between, boundsOf, clamp, contains, LOWEST_STOREY, NARROWEST_DOOR, span } from '@foi/sim';
import type { BuildingData, DoorData, InnerWallData, Ring, StairData, Vec2, WindowData } from '@foi/sim';
import type { Notes } from '../notes';
import { Buckets } from '../shapes/buckets';
import { distanceTo, edgesOf, nearestPoint, segmentsOf, type Segment } from '../shapes/lines';
import { toCentimetres } from '../shapes/precision';

/** Something drawn on the map, before it is known which building it belongs to. */
export interface Loose<Data> {
  id: string;
  data: Data;
}

export interface Fittings {
  doors: Loose<DoorData>[];
  windows: Loose<WindowData>[];
  stairs: Loose<StairData>[];
  walls: Loose<InnerWallData>[];
}

export interface Shell extends Loose<BuildingData> {
  /** Whether it was drawn as a building, and is not just something that blocks. */
  isBuilding: boolean;
}

interface House extends Shell, Record<'doors', DoorData[]> {
  windows: WindowData[];
  stairs: StairData[];
  walls: InnerWallData[];
}

interface Face extends Segment {
  house: House;
  wall?: InnerWallData;
}

const USUAL_HEIGHT = 6;
/** A door and the thickness of the walls at each side of it. */
const SHORTEST_FACE = NARROWEST_DOOR + 0.4;
/** Metres within which a point is on an outline. */
const ON = 0.05;

/** Gives each building what is drawn on it and in it. Openings move up to `reach` metres on to a wall. */
export function furnish(
  shells: readonly Shell[],
  fittings: Fittings,
  reach: number,
  notes: Notes,
): { buildings: BuildingData[]; walls: InnerWallData[] } {
  const houses = shells.map((shell): House => ({ ...shell, doors: [], windows: [], stairs: [], walls: [] }));
  const faces = new Buckets<Face>();
  const addFaces = (segments: Segment[], house: House, wall?: InnerWallData): void => {
    for (const segment of segments)
      if (span(segment.from, segment.to) >= SHORTEST_FACE)
        faces.addAlong(segment, 0, { ...segment, house, wall });
  };
  const facesNear = (at: Vec2): Face[] =>
    faces
      .within(boundsOf([at], reach))
      .filter((face) => distanceTo(face, at) <= reach)
      .sort((a, b) => distanceTo(a, at) - distanceTo(b, at));
  if (fittings.doors.length > 0) for (const house of houses) addFaces(ringsOf(house).flatMap(edgesOf), house);

  // A door in a gap between blocked tiles is near them but not on them, and must not hollow them out.
  const takes = (face: Face, at: Vec2): boolean =>
    face.house.isBuilding || distanceTo(face, at) <= ON || contains(ringsOf(face.house), ...at);
  const entered = new Set(
    fittings.doors.flatMap(({ data: { at } }) => facesNear(at).find((face) => takes(face, at))?.house ?? []),
  );
  const plots = new Buckets<House>();
  for (const house of entered) plots.addWithin(boundsOf(house.data.footprint), house);
  const houseAround = (line: Ring): House | undefined => {
    const middles = segmentsOf(line).map(({ from, to }) => between(from, to, 0.5));
    return plots
      .within(boundsOf([middles[0]]))
      .find((house) => middles.every((at) => contains(ringsOf(house), ...at)));
  };

  const walls = fittings.walls.flatMap(({ data: wall }) => {
    const house = houseAround(wall.points);
    house?.walls.push(wall);
    if (house && !wall.breakable) addFaces(segmentsOf(wall.points), house, wall);
    return house ? [] : omitFloor(wall);
  });
  for (const { id, data } of fittings.stairs) {
    const house = houseAround([data.from, data.to]);
    if (house) house.stairs.push(data);
    else notes.add('Stairs dropped as in no building with a door', id);
  }
  for (const list of ['doors', 'windows'] as const) {
    for (const { id, data } of fittings[list]) {
      const isOnFloor = ({ wall }: Face): boolean =>
        wall?.floor === undefined || wall.floor === (data.floor ?? 0);
      const face = facesNear(data.at).find((face) => entered.has(face.house) && isOnFloor(face));
      if (face) face.house[list].push({ ...data, at: toCentimetres(nearestPoint(face, data.at)) });
      else
        notes.add(
          list === 'doors'
            ? "Doors dropped as on no building's wall"
            : 'Windows dropped as on no building with a door',
          id,
        );
    }
  }
  return { buildings: houses.map((house, index) => finish(house, index, notes)), walls };
}

function ringsOf({ data: { footprint, holes = [] } }: Shell): Ring[] {
  return [footprint, ...holes];
}

function omitFloor(wall: InnerWallData): InnerWallData {
  return Object.fromEntries(Object.entries(wall).filter(([key]) => key !== 'floor')) as InnerWallData;
}

function finish(
  { id, data, doors, windows, stairs, walls }: House,
  index: number,
  notes: Notes,
): BuildingData {
  if (doors.length === 0) return data;
  const { height = USUAL_HEIGHT, base = 0, floors: stated = 1 } = data;
  const most = Math.floor((height - base) / LOWEST_STOREY + 1e-9);
  if (most === 0) {
    notes.add('Buildings left solid, as too low for a door', id);
    return data;
  }
  const floors = clamp(stated, 1, most);
  if (floors < stated) notes.add('Buildings given fewer storeys, to leave headroom', id);
  return {
    ...data,
    floors,
    doors: doors.map((door, i) => ({ name: `building-${index}-door-${i}`, ...door })),
    ...Object.fromEntries(Object.entries({ walls, stairs, windows }).filter(([, list]) => list.length > 0)),
  };
}
