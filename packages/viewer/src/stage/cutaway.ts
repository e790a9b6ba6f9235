import { boundsOf, buildingAt, contains } from '@foi/sim';
import type { Block, Bounds, CompiledMap, Vec3 } from '@foi/sim';
import { DataTexture, FloatType, RedFormat } from 'three';

export const CUTS_WIDE = 256;
const UNCUT = 1e6;
/** Metres of wall left above the floor: enough to read the plan by, and to see heads over. */
const STUB = 1.15;
/** Somebody on the stairs counts as on the floor above from this far below it. */
const LANDING = 1;
/** A structure stays down this long after it was last in the way, so that it does not bob. */
const HOLD_SECONDS = 0.7;

/** Sinks whatever hides the followed actor, and lifts away the floors above them. */
export class Cutaway {
  /** For each structure, the height above which it is not drawn. */
  readonly texture: DataTexture;
  private readonly cuts: Float32Array;
  private readonly goals: Float32Array;
  private readonly holds: Float32Array;
  private readonly bounds: Bounds[];

  constructor(
    private readonly map: CompiledMap,
    private readonly blocks: readonly Block[],
  ) {
    const rows = Math.floor(blocks.length / CUTS_WIDE) + 1;
    this.cuts = new Float32Array(rows * CUTS_WIDE).fill(UNCUT);
    this.goals = new Float32Array(blocks.length);
    this.holds = new Float32Array(blocks.length);
    this.bounds = blocks.map(({ polygon }) => boundsOf(polygon[0]));
    this.texture = new DataTexture(this.cuts, CUTS_WIDE, rows, RedFormat, FloatType);
    this.texture.needsUpdate = true;
  }

  cutOf(structure: number): number {
    return structure < 0 ? UNCUT : this.cuts[structure];
  }

  isLifted(at: Vec3): boolean {
    if (at.y < STUB) return false;
    const building = buildingAt(this.map, at);
    return building >= 0 && this.floorOf(building, at.y) > this.cuts[building];
  }

  /** Keeps in sight the actor, if any, and the ground for `margin` metres round them. Infinite `seconds` do it at once. */
  update(eye: Vec3, actor: Vec3 | undefined, margin: number, seconds: number): void {
    const { blocks, cuts, goals, holds } = this;
    const home = actor ? buildingAt(this.map, actor) : -1;
    const share = 1 - Math.exp(-10 * seconds);
    for (let i = 0; i < blocks.length; i++) {
      holds[i] -= Math.min(seconds, HOLD_SECONDS);
      if (actor && (i === home || this.hides(i, eye, actor, margin))) {
        holds[i] = HOLD_SECONDS;
        goals[i] = (i === home ? this.floorOf(i, actor.y + LANDING) : actor.y) + STUB;
      }
      const isDown = holds[i] > 1e-6;
      if (!isDown && cuts[i] === UNCUT) continue;
      const whole = blocks[i].top + 2;
      const cut = Math.min(cuts[i], whole);
      const next = cut + ((isDown ? goals[i] : whole) - cut) * share;
      cuts[i] = !isDown && next > whole - 0.1 ? UNCUT : next;
      this.texture.needsUpdate = true;
    }
  }

  private floorOf(building: number, y: number): number {
    const { base, height, floors } = this.map.data.buildings[building];
    const storey = (height - base) / floors;
    return base + storey * Math.min(Math.floor((y - base + 0.01) / storey), floors - 1);
  }

  private hides(structure: number, eye: Vec3, actor: Vec3, margin: number): boolean {
    const { minX, minZ, maxX, maxZ } = this.bounds[structure];
    const { x, y, z } = actor;
    if (minX > Math.max(eye.x, x + margin) || maxX < Math.min(eye.x, x - margin)) return false;
    if (minZ > Math.max(eye.z, z + margin) || maxZ < Math.min(eye.z, z - margin)) return false;
    const block = this.blocks[structure];
    if (block.top < y + STUB) return false;
    if (contains(block.polygon, x, z)) return true;
    for (let i = 0; i < 5; i++) {
      const reach = i && margin;
      const [nearX, nearZ] = [
        x + reach * Math.sin((i * Math.PI) / 2),
        z + reach * Math.cos((i * Math.PI) / 2),
      ];
      // What is inside it is not what we want to see.
      if (!contains(block.polygon, nearX, nearZ) && crosses(block, nearX, y + 1, nearZ, eye)) return true;
    }
    return false;
  }
}

/** Whether the line from a point up to the eye goes through a side of the block. */
function crosses({ polygon, top }: Block, x: number, y: number, z: number, eye: Vec3): boolean {
  const dx = eye.x - x;
  const dz = eye.z - z;
  for (const ring of polygon) {
    for (let i = 0; i < ring.length; i++) {
      const a = ring[i];
      const b = ring[(i + 1) % ring.length];
      const across = dx * (b[1] - a[1]) - dz * (b[0] - a[0]);
      const out = ((a[0] - x) * (b[1] - a[1]) - (a[1] - z) * (b[0] - a[0])) / across;
      const along = ((a[0] - x) * dz - (a[1] - z) * dx) / across;
      if (out > 0 && out < 1 && along >= 0 && along <= 1 && y + (eye.y - y) * out < top) return true;
    }
  }
  return false;
}
