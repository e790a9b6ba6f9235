import {
  AdditiveBlending,
  BoxGeometry,
  CylinderGeometry,
  DataTexture,
  Group,
  IcosahedronGeometry,
  LinearFilter,
} from 'three';
import {
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  RingGeometry,
  type BufferGeometry,
  type Material,
} from 'three';
import { Batch } from '../stage/batch';
import { Pen } from '../stage/pen';

const SEE_THROUGH = { transparent: true, depthWrite: false };

/** A box that narrows toward its top. */
function tapered(across: number, along: number): BufferGeometry {
  const shape = new BoxGeometry();
  const { position } = shape.attributes;
  for (let i = 0; i < position.count; i++)
    if (position.getY(i) > 0) position.setXYZ(i, position.getX(i) * across, 0.5, position.getZ(i) * along);
  shape.computeVertexNormals();
  return shape;
}

/** White, and fading from its middle to nothing. */
function softSpot(): DataTexture {
  const side = 64;
  const pixels = new Uint8Array(side * side * 4).fill(255);
  for (let i = 0; i < side * side; i++) {
    const out = Math.hypot((i % side) + 0.5 - side / 2, Math.floor(i / side) + 0.5 - side / 2) / (side / 2);
    pixels[4 * i + 3] = 255 * Math.max(1 - out, 0) ** 1.8;
  }
  const texture = new DataTexture(pixels, side, side);
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

/** The share of a cabin's width and length that its roof has. */
export const ROOF = { across: 0.82, along: 0.58 };

/** The few shapes of which every actor and effect is made, each one draw call. */
export class Kit {
  readonly object = new Group();
  readonly pen = new Pen();
  private readonly batches: Batch[] = [];
  readonly box: Batch;
  readonly bevel: Batch;
  readonly ball: Batch;
  /** Its axle lies along x. */
  readonly wheel: Batch;
  readonly pane: Batch;
  readonly cabin: Batch;
  readonly puff: Batch;
  /** These take no light, and so seem to give it. */
  readonly lamp: Batch;
  readonly flame: Batch;
  readonly ring: Batch;
  /** It lies flat, and brightens what is behind it. */
  readonly glow: Batch;
  /** It points down, and shows through everything. */
  readonly marker: Batch;

  constructor(isGhost = false) {
    const lit = (isClear: boolean): Material =>
      new MeshLambertMaterial({
        flatShading: true,
        ...(isClear && SEE_THROUGH),
        ...(isGhost && { transparent: true, opacity: 0.4 }),
      });
    const unlit = (more: object = {}): Material =>
      new MeshBasicMaterial({ ...SEE_THROUGH, opacity: isGhost ? 0.4 : 1, ...more });
    const gem = new IcosahedronGeometry(0.5, 1);
    this.box = this.batch(new BoxGeometry(), lit(false));
    this.bevel = this.batch(tapered(0.9, 0.95), lit(false));
    this.ball = this.batch(gem, lit(false));
    this.wheel = this.batch(new CylinderGeometry(0.5, 0.5, 1, 10).rotateZ(Math.PI / 2), lit(false));
    this.ring = this.batch(new RingGeometry(0.44, 0.5, 40).rotateX(-Math.PI / 2), unlit());
    this.pane = this.batch(new BoxGeometry(), lit(true));
    this.cabin = this.batch(tapered(ROOF.across, ROOF.along), lit(true));
    this.lamp = this.batch(new BoxGeometry(), unlit());
    this.puff = this.batch(gem, lit(true));
    this.flame = this.batch(new IcosahedronGeometry(0.5), unlit());
    this.glow = this.batch(
      new PlaneGeometry().rotateX(-Math.PI / 2),
      unlit({ map: softSpot(), blending: AdditiveBlending, fog: false }),
    );
    this.marker = this.batch(new CylinderGeometry(0.5, 0, 1, 4), unlit({ depthTest: false, fog: false }));
  }

  clear(): void {
    for (const batch of this.batches) batch.clear();
  }

  /** What is see-through is drawn in the order in which it is made. */
  private batch(shape: BufferGeometry, material: Material): Batch {
    const batch = new Batch(shape, material);
    batch.object.renderOrder = this.batches.push(batch);
    this.object.add(batch.object);
    return batch;
  }
}
