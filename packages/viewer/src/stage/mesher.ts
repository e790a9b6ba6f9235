import { signedArea, type Polygon, type Ring, type Vec2 } from '@foi/sim';
import { BufferGeometry, Color, Float32BufferAttribute, ShapeUtils, Vector2 } from 'three';

/** The structure of what never sinks out of the camera's way. */
export const FIXED = -1;
const WINDOW_PITCH = 2.8;

/** The ring, wound so that its inside is toward +z of +x. */
export function wound(ring: Ring, isHole = false): Ring {
  return signedArea(ring) > 0 === isHole ? ring.toReversed() : ring;
}

/** Gathers flat-coloured faces into one geometry. */
export class Mesher {
  readonly colour = new Color();
  /** What the next faces are part of, the height at which a cut takes them away, and whether a higher cut trims them. */
  structure = FIXED;
  base = 0;
  isTrimmed = true;
  private readonly positions: number[] = [];
  private readonly colours: number[] = [];
  private readonly parts: number[] = [];
  private readonly facades: number[] = [];

  paint(colour: number, shade = 1): this {
    this.colour.setHex(colour).multiplyScalar(shade);
    return this;
  }

  /** A face that looks up, at one height or at a height for each point. */
  flat(polygon: Polygon, y: number | ((point: Vec2) => number) = 0): void {
    const rings = polygon.map((ring) => ring.map(([x, z]) => new Vector2(x, z)));
    const faces = ShapeUtils.triangulateShape(rings[0], rings.slice(1));
    const points = rings.flat().map((point): Vec2 => [point.x, point.y]);
    for (const face of faces) {
      const corners = face.map((i) => points[i]);
      for (const at of wound(corners, true)) this.corner(at, typeof y === 'number' ? y : y(at));
    }
  }

  /** A face that looks up and has no dents, which is far quicker to make. */
  convex(outline: Ring, y = 0): void {
    const ring = wound(outline, true);
    for (let i = 2; i < ring.length; i++) {
      this.corner(ring[0], y);
      this.corner(ring[i - 1], y);
      this.corner(ring[i], y);
    }
  }

  disc([x, z]: Vec2, radius: number, sides: number): void {
    for (let i = 0; i < sides; i++) {
      this.corner([x, z], 0);
      for (const turn of [i, i + 1]) {
        const angle = (2 * Math.PI * turn) / sides;
        this.corner([x + radius * Math.sin(angle), z + radius * Math.cos(angle)], 0);
      }
    }
  }

  /** An upright face, with its back toward +z of +x. Given the height of a storey, it has windows painted on. */
  side(from: Vec2, to: Vec2, bottom: number, top: number, storey = 0, farTop = top): void {
    const bays = storey && Math.floor(Math.hypot(to[0] - from[0], to[1] - from[1]) / WINDOW_PITCH);
    const rise = bays && storey;
    this.corner(from, bottom, 0, rise);
    this.corner(from, top, 0, rise);
    this.corner(to, farTop, bays, rise);
    this.corner(from, bottom, 0, rise);
    this.corner(to, farTop, bays, rise);
    this.corner(to, bottom, bays, rise);
  }

  sides(polygon: Polygon, bottom: number, top: number, storey = 0): void {
    polygon.forEach((outline, hole) => {
      const ring = wound(outline, hole > 0);
      ring.forEach((from, i) => this.side(from, ring[(i + 1) % ring.length], bottom, top, storey));
    });
  }

  prism(ring: Ring, bottom: number, top: number): void {
    this.sides([ring], bottom, top);
    this.convex(ring, top);
  }

  build(): BufferGeometry {
    const geometry = new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(this.positions, 3))
      .setAttribute('color', new Float32BufferAttribute(this.colours, 3))
      .setAttribute('part', new Float32BufferAttribute(this.parts, 3))
      .setAttribute('facade', new Float32BufferAttribute(this.facades, 2));
    geometry.computeVertexNormals();
    return geometry;
  }

  private corner([x, z]: Vec2, y: number, bay = 0, storey = 0): void {
    this.positions.push(x, y, z);
    this.colours.push(this.colour.r, this.colour.g, this.colour.b);
    this.parts.push(this.structure, this.base, +this.isTrimmed);
    this.facades.push(bay, storey);
  }
}
