import { clearRun, type CompiledMap, type Drum, type Vec3 } from '@foi/sim';
import { perMap } from '../brain/per-map';
import { entranceOf, type Entrance } from '../police/premises';
import { JOBS } from './team';

/** Metres out from the wall, from the door's edge to the first in the stack, and from one to the next. */
const OUT = 0.65;
const FIRST = 0.8;
const NEXT = 0.85;
/** With no wall to stand along, the metres back that are beyond a flashbang thrown inside. */
const FAR_BACK = 7.5;
/** The metres that a flashbang goes along an open floor, and that it comes back off a wall. */
const THROW_METRES = 6.7;
const REBOUND_METRES = 1.7;
/** Metres out from the stack that those who have yet to join it pass by at. */
const LANE_METRES = 1;
/** For the four, the driver and the dog. */
const PLACES = JOBS.length + 2;

export const FLASH: Drum = { radius: 0.01, height: 1.8 };
const shut = (): boolean => false;

/** A door as a team sees it. */
export class Doorway {
  readonly door: Entrance;
  /** The place in front of it from which it is rammed and thrown through. */
  readonly step: Vec3;
  /** What is aimed at through it, and about the nearest to the door that a flashbang then goes off. */
  readonly mark: Vec3;
  readonly landing: Vec3;
  /** Metres of room to pass the stack in. */
  readonly lane: number;
  /** The breacher's place in the stack, and those of the rest, in order. */
  readonly breacher: Vec3;
  readonly stack: readonly Vec3[];

  /** The stack is along the wall and out of the doorway's line, with the breacher on the other side if there is room. */
  constructor(map: CompiledMap, gate: number) {
    this.door = entranceOf(map.geometry.gates[gate]);
    this.step = this.placeAt(OUT + 0.1, 0);
    this.mark = this.placeAt(-THROW_METRES, 0);
    const depth = OUT + (THROW_METRES - OUT) * clearRun(map.space, this.placeAt(-OUT, 0), this.mark, FLASH);
    this.landing = this.placeAt(REBOUND_METRES - depth, 0);
    const [long, short] = [this.row(map, 1), this.row(map, -1)].sort((a, b) => b.length - a.length);
    const places = [...short.slice(0, 1), ...long, ...short.slice(1)];
    for (let back = FAR_BACK; places.length < PLACES; back += NEXT) places.push(this.placeAt(back, 0));
    [this.breacher, ...this.stack] = places;
    const { outX, outZ } = this.door;
    const canPass = ({ x, y, z }: Vec3): boolean =>
      map.navigation.isWalkable({ x: x + outX * LANE_METRES, y, z: z + outZ * LANE_METRES }, shut);
    this.lane = long.every(canPass) ? LANE_METRES : 0;
  }

  private placeAt(out: number, along: number): Vec3 {
    const { x, y, z, outX, outZ } = this.door;
    return { x: x + outX * out + outZ * along, y, z: z + outZ * out - outX * along };
  }

  private row({ navigation }: CompiledMap, side: number): Vec3[] {
    const places: Vec3[] = [];
    for (let i = 0; i < PLACES; i++) {
      const place = this.placeAt(OUT, side * (this.door.width / 2 + FIRST + NEXT * i));
      if (!navigation.isWalkable(place, shut) || !navigation.isWalkClear(this.step, place, shut)) break;
      places.push(place);
    }
    return places;
  }
}

const doorwaysOf = perMap((): Doorway[] => []);

export function doorwayOf(map: CompiledMap, gate: number): Doorway {
  return (doorwaysOf(map)[gate] ??= new Doorway(map, gate));
}
