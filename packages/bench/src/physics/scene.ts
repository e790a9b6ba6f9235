import { clamp, clearanceAt, createRandom, distance, TICK_SECONDS, wrapAngle } from '@foi/sim';
import type { CompiledMap, Point } from '@foi/sim';
import { PERSON_RADIUS, type Cast } from './cast';
import { ORDER_TICKS, type Engine } from './engine';

const BRUSHING = { radius: PERSON_RADIUS + 0.02, height: 1.8 };
/** m/s, below which a body is held up and tries something else. */
const STALLED = 1;

/** What is kept about a body from one order to the next. */
interface Progress extends Point {
  /** Orders in a row that found it stalled. */
  stalls: number;
  /** Orders until a person turns, or until a car stops reversing. */
  countdown: number;
  /** The point of its route that a car is making for. */
  next: number;
}

/** Keeps a cast moving in an engine, by the same rules whichever it is, and counts what the bodies did. */
export class Scene<Physics extends Engine = Engine> {
  readonly tally = { walks: 0, walkSpeed: 0, brushes: 0, drives: 0, driveSpeed: 0 };
  private readonly progress: Progress[];
  private readonly random = createRandom('scene');
  private ticks = 0;

  constructor(
    private readonly map: CompiledMap,
    private readonly cast: Cast,
    readonly engine: Physics,
  ) {
    const starts = [...cast.people, ...cast.cars];
    this.progress = starts.map(({ at }) => ({ x: at.x, z: at.z, stalls: 0, countdown: 0, next: 0 }));
  }

  /** Gives the orders that are due after a tick. */
  direct(): void {
    const { poses } = this.engine;
    for (let body = this.ticks++ % ORDER_TICKS; body < this.progress.length; body += ORDER_TICKS) {
      const progress = this.progress[body];
      const at = { x: poses[3 * body], z: poses[3 * body + 1] };
      const speed = distance(at, progress) / (ORDER_TICKS * TICK_SECONDS);
      Object.assign(progress, at);
      progress.stalls = speed < STALLED ? progress.stalls + 1 : 0;
      progress.countdown--;
      if (body < this.cast.people.length) this.directPerson(body, progress, speed);
      else this.directCar(body, progress, speed);
    }
  }

  /** People hold a heading for some seconds, whatever walls they have to slide along. */
  private directPerson(body: number, progress: Progress, speed: number): void {
    this.tally.walks++;
    this.tally.walkSpeed += speed;
    if (clearanceAt(this.map.space, progress, BRUSHING) < PERSON_RADIUS + 0.01) this.tally.brushes++;
    if (progress.countdown > 0 && progress.stalls < 3) return;
    progress.countdown = 20 + Math.floor(80 * this.random());
    progress.stalls = 0;
    this.engine.walk(body, 2 * Math.PI * this.random());
  }

  /** Cars follow their routes, give way to nobody, and back out of what they hit. */
  private directCar(body: number, progress: Progress, speed: number): void {
    this.tally.drives++;
    this.tally.driveSpeed += speed;
    const { route } = this.cast.cars[body - this.cast.people.length];
    const ahead = (points: number): Point => route[Math.min(progress.next + points, route.length - 1)];
    while (progress.next < route.length && distance(progress, ahead(0)) < 5 + 0.4 * speed) progress.next++;
    const turnTo = ({ x, z }: Point): number =>
      wrapAngle(Math.atan2(x - progress.x, z - progress.z) - this.engine.poses[3 * body + 2]);

    if (progress.stalls > 8) Object.assign(progress, { stalls: 0, countdown: 15 });
    const steer = clamp(2.5 * turnTo(ahead(0)), -1, 1);
    if (progress.countdown > 0) this.engine.drive(body, -4, -steer);
    else this.engine.drive(body, Math.max(16 - 25 * Math.abs(turnTo(ahead(4))), 7), steer);
  }
}

/** What the bodies of some scenes did, in a line. */
export function describeScenes(scenes: readonly Scene[]): string {
  const total = (key: keyof Scene['tally']): number => scenes.reduce((sum, { tally }) => sum + tally[key], 0);
  const walking = (total('walkSpeed') / total('walks')).toFixed(1);
  const brushing = ((100 * total('brushes')) / total('walks')).toFixed(0);
  const driving = (total('driveSpeed') / total('drives')).toFixed(1);
  return `people at ${walking} m/s, ${brushing}% of them against a wall; cars at ${driving} m/s`;
}
