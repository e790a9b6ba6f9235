import {
  AdditiveBlending,
  BoxGeometry,
  CircleGeometry,
  CylinderGeometry,
  DataTexture,
  GreaterDepth,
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

/** What is `hidden` shows only where the city is in front of it, as a blue shape. */
const LOOKS = {
  solid: {},
  ghost: { transparent: true, opacity: 0.4 },
  hidden: {
    color: 0x555555,
    emissive: 0x4a86d8,
    depthFunc: GreaterDepth,
    depthWrite: false,
    transparent: false,
  },
};
type Look = keyof typeof LOOKS;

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
  readonly cabin: Batch;
  readonly puff: Batch;
  /** These take no light, and so seem to give it. */
  readonly lamp: Batch;
  readonly flame: Batch;
  readonly ring: Batch;
  /** It lies flat, and brightens what is behind it. */
  readonly glow: Batch;
  /** It faces +z, points down, and shows through everything. */
  readonly marker: Batch;

  constructor(private readonly look: Look = 'solid') {
    const lit = (isClear: boolean): Material =>
      new MeshLambertMaterial({ flatShading: true, ...(isClear && SEE_THROUGH), ...LOOKS[look] });
    const unlit = (more: object = {}): Material =>
      new MeshBasicMaterial({
        ...SEE_THROUGH,
        ...(look === 'ghost' && LOOKS.ghost),
        visible: look !== 'hidden',
        ...more,
      });
    const gem = new IcosahedronGeometry(0.5, 1);
    this.box = this.batch(new BoxGeometry(), lit(false));
    this.bevel = this.batch(tapered(0.9, 0.95), lit(false));
    this.ball = this.batch(gem, lit(false));
    this.wheel = this.batch(new CylinderGeometry(0.5, 0.5, 1, 10).rotateZ(Math.PI / 2), lit(false));
    this.ring = this.batch(new RingGeometry(0.44, 0.5, 40).rotateX(-Math.PI / 2), unlit());
    this.cabin = this.batch(tapered(ROOF.across, ROOF.along), lit(true));
    this.lamp = this.batch(new BoxGeometry(), unlit());
    this.puff = this.batch(gem, lit(true));
    this.flame = this.batch(new IcosahedronGeometry(0.5), unlit());
    this.glow = this.batch(
      new PlaneGeometry().rotateX(-Math.PI / 2),
      unlit({ map: softSpot(), blending: AdditiveBlending, fog: false }),
    );
    this.marker = this.batch(
      new CircleGeometry(0.6, 3, -Math.PI / 2),
      unlit({ depthTest: false, fog: false }),
    );
  }

  clear(): void {
    for (const batch of this.batches) batch.clear();
  }

  /** What is see-through is drawn in the order in which it is made. */
  private batch(shape: BufferGeometry, material: Material): Batch {
    const batch = new Batch(shape, material);
    const order = this.batches.push(batch);
    // The hidden come after the city and before any actor, so that no actor counts as hiding one.
    batch.object.renderOrder = this.look === 'hidden' ? 0.5 : order;
    this.object.add(batch.object);
    return batch;
  }
}
