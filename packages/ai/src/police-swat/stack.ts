import type { Vec3, WorldState } from '@foi/sim';
import type { Entrance } from '../police/premises';

/** Metres out from the wall, from the door's edge to the first in the stack, and from one to the next. */
const OUT = 0.65;
const FIRST = 0.8;
const NEXT = 0.85;
/** With no wall to stand along, the metres back that are beyond a flashbang thrown inside. */
const FAR_BACK = 6;

const step = { x: 0.5, y: 0.5, z: 0.5 };
const shut = (): boolean => false;

/** The place in front of a door from which it is rammed and thrown through. */
export function doorstep(door: Entrance, into: Vec3): Vec3 {
  into.x = door.x + door.outX * (OUT + 0.1);
  into.y = door.y;
  into.z = door.z + door.outZ * (OUT + 0.1);
  return into;
}

/**
 * The places of a stack, `count` of them: along the wall and out of the doorway's line, the last on the other side
 * where there is room. What fits on neither side stands well back.
 */
export function stackPlaces({ map: { navigation } }: WorldState, door: Entrance, count: number): Vec3[] {
  const { x, y, z, outX, outZ, width } = door;
  doorstep(door, step);
  const row = (side: number): Vec3[] => {
    const places: Vec3[] = [];
    for (let i = 0; i < count; i++) {
      const along = side * (width / 2 + FIRST + NEXT * i);
      const place = { x: x + outX * OUT + outZ * along, y, z: z + outZ * OUT - outX * along };
      if (!navigation.isWalkable(place, shut) || !navigation.isWalkClear(step, place, shut)) break;
      places.push(place);
    }
    return places;
  };
  const [long, short] = [row(1), row(-1)].sort((a, b) => b.length - a.length);
  const breacher = short.shift() ?? long.shift();
  const places = [...long, ...short].slice(0, count - 1);
  for (let back = FAR_BACK; places.length < count - Number(!!breacher); back += NEXT)
    places.push({ x: x + outX * back, y, z: z + outZ * back });
  return breacher ? [...places, breacher] : places;
}
