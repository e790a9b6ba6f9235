import {
  Box,
  clearanceAt,
  clearRun,
  distance,
  MAX_CLEARANCE,
  NearWalls,
  Overlap,
  STATION_SPACING,
  STEP_HEIGHT,
  unpackBox,
  type Drum,
  type Point,
  type Space,
  type Station,
} from '@foi/sim';
import { Band, FIRST } from './band';
import { Detour } from './detour';
import { Place, type Driver, type Street } from './driver';
import type { Leg } from './leg';
import { CAR_DRUM } from './approach';
import { EDGE_ROOM } from './router';
import { laneStation } from './stations';

/** Metres beyond a road's edge that a line may swing, and from its course over open ground. */
const VERGE = 2;
const OPEN_SLACK = 5;
/** Metres from walls that a course over open ground is moved to, where it can be. */
const ELBOW_ROOM = 3.2;
/** A way round a zone is sought when so many points lie beyond it, and leaves the course so many before it. */
const REJOIN_POINTS = 8;
const MAX_DETOURS = 3;
/** Metres from a zone's edge at which a course that goes no further ends. */
const EDGE_STOP = 2;

const LOOK: Drum = { radius: MAX_CLEARANCE, height: CAR_DRUM.height };

class Spot extends Place {
  clearance = 0.5;
}

const spot = new Spot();
const start = new Place();
const corner = new Place();
const near = new NearWalls();
const wall = new Box();
const disc = new Box();
const overlap = new Overlap();
overlap.movedX = overlap.movedZ = 0;

/** Lays a band along roads and over open ground. Where that meets a zone, it goes round, or else ends. */
export class Course {
  readonly band = new Band();
  /** A zone has stopped the band, and the course goes on without it in the hope of a way round. */
  isCut = false;
  private street!: Street;
  private readonly detour = new Detour();
  /** The course's last point, and the first that a zone barred. */
  private readonly last = new Place();
  private readonly barred = new Place();
  private pointsBeyond = 0;
  private detours = 0;
  private isGoingRound = false;

  begin(driver: Driver, street: Street): void {
    this.street = street;
    this.isCut = false;
    this.detours = 0;
    this.detour.run.begin(driver, street);
    this.band.clear();
    spot.x = driver.car.body.x;
    spot.z = driver.car.body.z;
    spot.clearance = clearanceAt(street.space, spot, LOOK);
    this.add(spot, OPEN_SLACK, false);
  }

  addLegs(leg: Leg): void {
    const { links } = this.street.map.roads;
    const lane = leg.lane.number;
    if (leg.before) this.addLegs(leg.before);
    else this.addOpenGround(laneStation(links, lane, leg.fromStep));
    const slack = links[lane >> 1].width / 2 + VERGE;
    for (let step = leg.fromStep; step <= leg.toStep && !this.band.isFull; step++)
      this.add(laneStation(links, lane, step), slack, false);
  }

  /** Carries on to a point, round whatever is in the way. Returns whether it gets there. */
  addOpenGround(to: Point): boolean {
    const { space, map } = this.street;
    if (clearRun(space, this.last, to, CAR_DRUM) === 1) {
      this.addStraight(to);
      return true;
    }
    const { status, count, corners } = map.openGround.planOnce(this.last, to);
    for (let i = 1; i < count; i++) {
      corner.x = corners[3 * i];
      corner.z = corners[3 * i + 2];
      this.addStraight(corner);
    }
    return status === 'complete';
  }

  /** For a course that is cut: takes a last way round, or else goes up to the edge. */
  finish(): void {
    const { band, barred } = this;
    const { run } = this.detour;
    if (this.pointsBeyond > 0 && this.goRound()) return;
    run.x = band.middleX[band.end - 1];
    run.z = band.middleZ[band.end - 1];
    run.toX = barred.x;
    run.toZ = barred.z;
    run.radius = EDGE_STOP;
    run.isOpen(this.street.space);
    spot.x = run.x + (barred.x - run.x) * run.share;
    spot.z = run.z + (barred.z - run.z) * run.share;
    spot.clearance = EDGE_STOP;
    if (distance(run, spot) > 1) band.add(spot, 0, true);
  }

  private addStraight(to: Point): void {
    const { space } = this.street;
    const { x, z } = this.last;
    const { x: toX, z: toZ } = to;
    const steps = Math.max(Math.round(distance(this.last, to) / STATION_SPACING), 1);
    for (let step = 1; step <= steps && !this.band.isFull; step++) {
      spot.x = x + ((toX - x) * step) / steps;
      spot.z = z + ((toZ - z) * step) / steps;
      spot.clearance = clearanceAt(space, spot, LOOK);
      if (spot.clearance < ELBOW_ROOM) easeFromWalls(space);
      this.add(spot, OPEN_SLACK, step === steps);
    }
    this.last.x = toX;
    this.last.z = toZ;
  }

  private add(station: Station, slack: number, isCorner: boolean): void {
    const { band, last } = this;
    const { fence } = this.detour.run;
    fence.x = last.x = station.x;
    fence.z = last.z = station.z;
    if (!fence.isUp) return band.add(station, slack, isCorner);
    fence.measure();
    if (band.end > FIRST && fence.gap < EDGE_ROOM && !this.isGoingRound) {
      if (!this.isCut) this.barred.x = last.x;
      if (!this.isCut) this.barred.z = last.z;
      this.isCut = true;
      this.pointsBeyond = 0;
    } else if (!this.isCut) {
      band.add(station, slack, isCorner);
      band.clearance[band.end - 1] = Math.min(band.clearance[band.end - 1], fence.gap);
    } else if (++this.pointsBeyond % REJOIN_POINTS === 0 && this.detours++ < MAX_DETOURS) this.goRound();
  }

  /** Joins the band to the course's last point by a way round, which leaves the band as early as it can. */
  private goRound(): boolean {
    const { band, last, detour } = this;
    for (let back = REJOIN_POINTS; back >= 0; back -= REJOIN_POINTS) {
      const at = Math.max(band.end - 1 - back, FIRST);
      start.x = band.middleX[at];
      start.z = band.middleZ[at];
      let turn = detour.find(this.street.space, start, last);
      if (!turn) continue;
      band.end = at + 1;
      last.x = start.x;
      last.z = start.z;
      this.isCut = false;
      this.isGoingRound = true;
      for (; turn; turn = turn.next) this.addStraight(turn);
      this.isGoingRound = false;
      return true;
    }
    return false;
  }
}

/** Shortest ways hug corners, where a car needs room to swing. Between two walls, the pushes cancel. */
function easeFromWalls(space: Space): void {
  near.radius = disc.halfWidth = ELBOW_ROOM;
  near.low = STEP_HEIGHT;
  near.high = CAR_DRUM.height;
  for (let pass = 0; pass < 3; pass++) {
    near.x = disc.x = spot.x;
    near.z = disc.z = spot.z;
    const count = near.gather(space);
    for (let i = 0; i < count; i++) {
      unpackBox(space.boxes, near.walls[i], wall);
      if (!overlap.ofBoxAndDisc(wall, disc)) continue;
      const push = (0.5 * overlap.depth * overlap.depth) / ELBOW_ROOM / Math.max(count - 1, 1);
      spot.x += overlap.normalX * push;
      spot.z += overlap.normalZ * push;
    }
  }
  spot.clearance = clearanceAt(space, spot, LOOK);
}
