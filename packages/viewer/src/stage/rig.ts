import type { ActorView } from '@foi/ai';
import { clamp, wrapAngle, type Bounds } from '@foi/sim';
import { MathUtils, PerspectiveCamera, Vector3 } from 'three';

export type CameraMode = 'follow' | 'overhead';

/** Metres from the focus, and radians down from level. */
const ON_FOOT = { distance: 21, pitch: 0.95 };
const DRIVING = { distance: 30, pitch: 0.74 };
const OVERHEAD = { distance: 110, pitch: 1.55 };
const NORTH = Math.PI;
/** Metres. To something further off than this, the camera cuts. */
const CUT_DISTANCE = 80;

/** Moves the camera. */
export class Rig {
  readonly camera = new PerspectiveCamera(48);
  readonly focus = new Vector3();
  heading = NORTH;
  distance = ON_FOOT.distance;
  pitch = ON_FOOT.pitch;
  private mode: CameraMode = 'follow';
  private readonly zooms = { follow: 1, overhead: 1 };
  private readonly panned = new Vector3();
  /** Where the focus is from the subject. Easing this, and not the focus, keeps a fast car in its place. */
  private readonly offset = new Vector3();
  private readonly goal = new Vector3();
  private bounds: Bounds = { minX: 0, minZ: 0, maxX: 0, maxZ: 0 };
  private subject = 0;
  private company = 0;
  private turned = NORTH;

  reset(bounds: Bounds, heading = NORTH): void {
    this.bounds = bounds;
    this.zooms.follow = this.zooms.overhead = 1;
    this.turned = heading;
    this.panned.setScalar(0);
  }

  zoom(factor: number): void {
    const { zooms, mode } = this;
    const most = mode === 'follow' ? 5 : Math.max(this.wholeMap() / OVERHEAD.distance, 1);
    zooms[mode] = clamp(zooms[mode] * factor, mode === 'follow' ? 0.3 : 0.15, most);
  }

  turn(radians: number): void {
    if (this.mode === 'follow') this.heading = this.turned = wrapAngle(this.turned + radians);
  }

  /** Drags the map, by shares of the screen's height. */
  pan(right: number, down: number): void {
    if (this.mode !== 'overhead') return;
    const metres = this.distance * this.spread();
    this.panned.x -= right * metres;
    this.panned.z -= down * metres;
  }

  /** It draws back to show `company` metres round the body. Infinite `seconds` put it in its place at once. */
  update(mode: CameraMode, body: ActorView | undefined, company: number, seconds: number): void {
    const { camera, focus, offset, goal } = this;
    const ease = (rate: number): number => 1 - Math.exp(-rate * seconds);
    const id = body?.id ?? 0;
    if (mode !== this.mode || id !== this.subject) this.panned.setScalar(0);
    const isDriving = mode === 'follow' && body?.kind === 'car';
    const shot = mode === 'overhead' ? OVERHEAD : isDriving ? DRIVING : ON_FOOT;
    const speed = isDriving ? body.speed : 0;
    // A car that has stopped or is being spun round leaves the camera where it is.
    if (isDriving) this.turned += wrapAngle(body.heading - this.turned) * ease(clamp(speed / 5, 1e-6, 2.2));
    const heading = mode === 'overhead' ? NORTH : this.turned;
    this.heading = wrapAngle(this.heading + wrapAngle(heading - this.heading) * ease(9));
    this.company += (company - this.company) * ease(0.8);
    const distance = Math.max(shot.distance + speed * 0.3, this.company * (isDriving ? 1.9 : 1.5));
    this.pitch += (shot.pitch - speed * 0.003 - this.pitch) * ease(4);
    this.distance += (distance * this.zooms[mode] - this.distance) * ease(6);

    const { minX, minZ, maxX, maxZ } = this.bounds;
    const [middleX, middleZ] = [(minX + maxX) / 2, (minZ + maxZ) / 2];
    goal.set(body?.x ?? middleX, (body?.y ?? 0) + 1, body?.z ?? middleZ);
    // Drawing back toward the whole map brings its middle to the middle.
    const wide =
      mode === 'overhead' ? MathUtils.smoothstep(this.distance, 150, Math.max(this.wholeMap(), 300)) : 0;
    goal.x += (middleX - goal.x) * wide;
    goal.z += (middleZ - goal.z) * wide;
    if (id !== this.subject && focus.distanceTo(goal) < CUT_DISTANCE) offset.subVectors(focus, goal);
    // It looks ahead of a fast car, unless there is more to see behind.
    const lead = isDriving ? Math.min(speed * 0.2, 5) - this.company * 0.45 : 0;
    offset.x += (Math.sin(this.heading) * lead - offset.x) * ease(4);
    offset.y -= offset.y * ease(4);
    offset.z += (Math.cos(this.heading) * lead - offset.z) * ease(4);
    focus.addVectors(goal, offset).add(this.panned);
    this.mode = mode;
    this.subject = id;

    camera.position
      .setFromSphericalCoords(this.distance, Math.PI / 2 - this.pitch, this.heading + Math.PI)
      .add(focus);
    camera.lookAt(focus);
    camera.near = this.distance / 12;
    camera.far = this.distance * 4 + 400;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  /** The height of the picture, at a metre's distance. */
  private spread(): number {
    return 2 * Math.tan(MathUtils.degToRad(this.camera.fov / 2));
  }

  private wholeMap(): number {
    const { minX, minZ, maxX, maxZ } = this.bounds;
    return (1.1 * Math.max(maxZ - minZ, (maxX - minX) / this.camera.aspect)) / this.spread();
  }
}
