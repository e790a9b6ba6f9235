import { TAU, type Vec3 } from '@foi/sim';
import { Color } from 'three';

/** Metres above a floor that things are drawn at, to clear kerbs and road paint. */
const LIFT = 0.2;
const MAX_DASHES = 60;

/** Lines and fills, as the numbers that a graphics card takes. */
export class Sketch {
  /** `x, y, z` and `r, g, b` for both ends of each line. */
  readonly lines: number[] = [];
  readonly lineColours: number[] = [];
  /** `x, y, z` and `r, g, b, a` for the corners of each triangle. */
  readonly fills: number[] = [];
  readonly fillColours: number[] = [];
  private readonly colour = new Color();

  /** Sets the colour of what is drawn next. */
  pen(colour: string, brightness = 1): this {
    this.colour.set(colour).multiplyScalar(brightness);
    return this;
  }

  line(a: Vec3, b: Vec3): this {
    const { r, g, b: blue } = this.colour;
    this.lines.push(a.x, a.y + LIFT, a.z, b.x, b.y + LIFT, b.z);
    this.lineColours.push(r, g, blue, r, g, blue);
    return this;
  }

  path(points: readonly Vec3[]): this {
    for (let i = 1; i < points.length; i++) this.line(points[i - 1], points[i]);
    return this;
  }

  loop(points: readonly Vec3[]): this {
    return this.path([...points, points[0]]);
  }

  dashes(a: Vec3, b: Vec3): this {
    const count = Math.min(Math.ceil(Math.hypot(b.x - a.x, b.z - a.z) / 1.2), MAX_DASHES);
    for (let i = 0; i < count; i++) this.line(mix(a, b, i / count), mix(a, b, (i + 0.5) / count));
    return this;
  }

  /** An arrowhead at `to`, so many metres long. */
  arrow(from: Vec3, to: Vec3, metres: number): this {
    const back = Math.atan2(from.x - to.x, from.z - to.z);
    return this.path([step(to, back - 0.5, metres), to, step(to, back + 0.5, metres)]);
  }

  cross(at: Vec3, metres: number): this {
    for (const way of [TAU / 8, -TAU / 8]) this.line(step(at, way, metres), step(at, way, -metres));
    return this;
  }

  /** Fills from a hub to a rim. */
  fan(hub: Vec3, rim: readonly Vec3[], opacity: number): this {
    const { r, g, b } = this.colour;
    for (let i = 1; i < rim.length; i++) {
      for (const { x, y, z } of [hub, rim[i - 1], rim[i]]) {
        this.fills.push(x, y + LIFT, z);
        this.fillColours.push(r, g, b, opacity);
      }
    }
    return this;
  }

  /** A circle, or with few sides, a polygon. */
  disc(at: Vec3, radius: number, opacity: number, sides = radius > 3 ? 64 : 16): this {
    const rim = Array.from({ length: sides + 1 }, (_, i) => step(at, (TAU * i) / sides, radius));
    return this.fan(at, rim, opacity).path(rim);
  }
}

function step({ x, y, z }: Vec3, heading: number, metres: number): Vec3 {
  return { x: x + metres * Math.sin(heading), y, z: z + metres * Math.cos(heading) };
}

function mix(a: Vec3, b: Vec3, share: number): Vec3 {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share, z: a.z + (b.z - a.z) * share };
}
