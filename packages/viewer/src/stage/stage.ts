import type { ActorView, RoomView } from '@foi/ai';
import type { Vec3 } from '@foi/sim';
import { signal } from '@preact/signals';
import { Plane, Raycaster, Scene, Vector2, Vector3, WebGLRenderer, type PerspectiveCamera } from 'three';
import type { Session } from '../session/session';
import type { Source } from '../session/source';
import { City } from './city';
import { Daylight } from './daylight';
import { Doors } from './doors';
import type { Layer } from './layer';
import { Mouse } from './mouse';
import { Rig, type CameraMode } from './rig';
import { actorIn, bodyOf, companyOf, starOf } from './subject';

const CHEST_HEIGHT = 1.3;
/** Metres round the followed actor that are kept in sight. */
const CLEARING = { onFoot: 4, driving: 2.5 };
const MAX_PIXEL_RATIO = 2;

/** The canvas, the city on it, and the camera. */
export class Stage {
  private readonly rig = new Rig();
  readonly cameraMode = signal<CameraMode>('follow');
  readonly camera: PerspectiveCamera = this.rig.camera;
  /** Pixels at the right and the bottom that panels hide. The subject is put in the middle of the rest. */
  readonly covered = new Vector2();
  private readonly doors = new Doors();
  private readonly scene = new Scene().add(this.doors.boxes.object);
  private readonly daylight = new Daylight(this.scene);
  private readonly renderer: WebGLRenderer;
  private readonly mouse: Mouse;
  private readonly layers: Layer[] = [];
  private readonly raycaster = new Raycaster();
  private readonly chest = new Plane(new Vector3(0, -1, 0), CHEST_HEIGHT);
  private readonly size = new Vector2();
  private shown: Source | undefined;
  private city: City | undefined;
  private followed = 0;
  private drawnMs = 0;
  private drawnSeconds = 0;

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly session: Session,
  ) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.renderer.shadowMap.enabled = true;

    this.mouse = new Mouse(
      canvas,
      this.rig,
      () => this.isWatching,
      (at) => (session.selected.value = this.pick(at)),
    );
  }

  /** The heading that is up on the screen. */
  get heading(): number {
    return this.rig.heading;
  }

  /** Metres from the camera to what it looks at. */
  get distance(): number {
    return this.rig.distance;
  }

  /** Radians down from level that the camera looks. */
  get pitch(): number {
    return this.rig.pitch;
  }

  /** The mouse is free to pick and to pan, since it is not being played with. */
  get isWatching(): boolean {
    return this.session.isDebugging.value || !this.session.source.value?.press;
  }

  add(...layers: Layer[]): void {
    this.layers.push(...layers);
    for (const { object } of layers) this.scene.add(object);
  }

  /** Whether a place is on a floor that has been lifted away, so that what is there should not be drawn. */
  isLifted(at: Vec3): boolean {
    return this.city?.cutaway.isLifted(at) ?? false;
  }

  /** Where the pointer is, at chest height on the followed actor's floor, once it has been over the canvas. */
  pointer(): Vec3 | undefined {
    if (!this.mouse.at) return undefined;
    this.raycaster.setFromCamera(this.mouse.at, this.camera);
    return this.raycaster.ray.intersectPlane(this.chest, new Vector3()) ?? undefined;
  }

  draw(): void {
    const { session, rig, camera } = this;
    const source = session.source.value;
    const frame = session.frame.value;
    if (!source || !frame) return;
    const isNew = source !== this.shown;
    const { cutaway } = isNew || !this.city ? this.open(source, frame.view) : this.city;
    // The camera moves in a pause, and keeps up with a match that is sped up.
    const now = performance.now();
    const passed = Math.max((now - this.drawnMs) / 1000, frame.seconds - this.drawnSeconds, 1e-4);
    const seconds = isNew || frame.hasJumped ? Infinity : passed;
    this.drawnMs = now;
    this.drawnSeconds = frame.seconds;

    this.fit();
    const body = this.subjectIn(frame.view, source);
    // A player on foot aims with the mouse, and so needs a camera that holds still.
    const company =
      body && (body.kind === 'car' || this.isWatching) ? companyOf(frame.view, body, !source.press) : 0;
    rig.update(this.cameraMode.value, body, company, seconds);
    this.chest.constant = (body?.y ?? 0) + CHEST_HEIGHT;
    cutaway.update(camera.position, body, body?.kind === 'car' ? CLEARING.driving : CLEARING.onFoot, seconds);
    this.daylight.follow(rig.focus, rig.distance);
    this.doors.update(frame, source.map.geometry, cutaway, rig.focus.x, rig.focus.z);
    for (const layer of this.layers) layer.update(frame);
    this.renderer.render(this.scene, camera);
  }

  private open(source: Source, view: RoomView): City {
    if (this.city?.map !== source.map) {
      this.city?.dispose();
      this.city = new City(source.map);
      this.scene.add(this.city.object);
      // A player starts looking along the street.
      this.rig.reset(source.map.geometry.bounds, source.press && actorIn(view, source.player)?.heading);
    }
    this.shown = source;
    this.followed = 0;
    for (const layer of this.layers) layer.reset?.(source);
    return this.city;
  }

  private fit(): void {
    const { renderer, size, covered } = this;
    const { clientWidth, clientHeight } = this.canvas;
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const [width, height] = [clientWidth || 1, clientHeight || 1];
    this.camera.setViewOffset(width, height, covered.x / 2, covered.y / 2, width, height);
    renderer.getSize(size);
    if (size.x === clientWidth && size.y === clientHeight && renderer.getPixelRatio() === ratio) return;
    renderer.setDrawingBufferSize(clientWidth, clientHeight, ratio);
  }

  private subjectIn(view: RoomView, { player }: Source): ActorView | undefined {
    const asked = actorIn(view, this.session.selected.value) ?? actorIn(view, player);
    const actor = asked ?? actorIn(view, this.followed) ?? starOf(view);
    this.followed = actor?.id ?? 0;
    return actor && bodyOf(view, actor);
  }

  /** The actor nearest to a point on the screen, or 0 if none is near. More clicks on a car go through those in it. */
  private pick(at: Vector2): number {
    this.raycaster.setFromCamera(at, this.camera);
    const middle = new Vector3();
    let [best, least] = [0, 1];
    const actors = this.session.frame.value?.view.actors ?? [];
    for (const actor of actors) {
      if (actor.car || this.isLifted(actor)) continue;
      const reach = Math.max((actor.length ?? 2) * 0.55, this.distance * 0.02);
      const miss = this.raycaster.ray.distanceToPoint(middle.set(actor.x, actor.y + 0.8, actor.z)) / reach;
      if (miss < least) [best, least] = [actor.id, miss];
    }
    if (best === 0) return 0;
    const ids = [best, ...actors.filter(({ car }) => car === best).map(({ id }) => id)];
    return ids[(ids.indexOf(this.session.selected.value) + 1) % ids.length];
  }
}
