import type { ActorView, HelicopterView, RoomView } from '@foi/ai';
import { clamp, distance, TAU, type CompiledMap, type Point, type Ring } from '@foi/sim';
import type { Frame } from '../session/source';
import { actorIn, isThinker } from '../stage/subject';

/** The canvas's side, in pixels, and the metres from its middle to its edge at rest and for each m/s. */
export const MINIMAP_SIZE = 360;
const REACH = 90;
const REACH_PER_SPEED = 2.5;
const ZOOM_SECONDS = 1;
const MAX_PLAN_PIXELS = 4096;
const PLAN_PIXELS_PER_METRE = 2;

const INK = {
  ground: '#1b2330',
  road: '#66748a',
  solid: '#2f3b4e',
  open: '#4d6a66',
  wall: '#8794a7',
  spikes: '#ffc933',
};

type Pen = CanvasRenderingContext2D;

function trace(pen: Pen, rings: readonly Ring[]): void {
  pen.beginPath();
  for (const ring of rings) ring.forEach(([x, z], i) => (i === 0 ? pen.moveTo(x, z) : pen.lineTo(x, z)));
}

/** The whole map from above, with the buildings that can be entered picked out. */
function drawPlan({ data }: CompiledMap): HTMLCanvasElement {
  const { minX, minZ, maxX, maxZ } = data.bounds;
  const [width, height] = [maxX - minX, maxZ - minZ];
  const scale = Math.min(PLAN_PIXELS_PER_METRE, MAX_PLAN_PIXELS / Math.max(width, height));
  const plan = document.createElement('canvas');
  plan.width = Math.ceil(width * scale);
  plan.height = Math.ceil(height * scale);
  const pen = plan.getContext('2d') as Pen;
  pen.scale(scale, scale);
  pen.translate(-minX, -minZ);
  pen.lineJoin = pen.lineCap = 'round';
  pen.fillStyle = INK.ground;
  pen.fillRect(minX, minZ, width, height);
  const line = (points: Ring, lineWidth: number, strokeStyle: string): void => {
    trace(pen, [points]);
    Object.assign(pen, { lineWidth, strokeStyle }).stroke();
  };
  for (const road of data.roads) line(road.points, road.width, INK.road);
  for (const wall of data.walls) line(wall.points, 0.6, INK.wall);
  for (const { footprint, holes, doors } of data.buildings) {
    trace(pen, [footprint, ...holes]);
    pen.fillStyle = doors.length > 0 ? INK.open : INK.solid;
    pen.fill('evenodd');
  }
  return plan;
}

/** Draws the map round a player, turned as the screen is. */
export class MinimapPainter {
  private readonly pen: Pen;
  private readonly plan: HTMLCanvasElement;
  private readonly theme = getComputedStyle(document.documentElement);
  private readonly colours = Object.fromEntries(
    ['police', 'player', 'danger', 'good', 'ink', 'faint'].map((name) => [
      name,
      this.theme.getPropertyValue(`--${name}`),
    ]),
  );
  private reach = REACH;
  private seconds = 0;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly map: CompiledMap,
  ) {
    this.pen = canvas.getContext('2d') as Pen;
    this.plan = drawPlan(map);
  }

  paint({ view, seconds }: Frame, player: number, up: number): void {
    const { pen, colours } = this;
    const { minX, minZ, maxX, maxZ } = this.map.data.bounds;
    const person = actorIn(view, player);
    const me = actorIn(view, person?.car ?? 0) ?? person;
    const middle = me ?? view.actors.at(0) ?? { x: (minX + maxX) / 2, z: (minZ + maxZ) / 2 };
    const share = clamp(Math.abs(seconds - this.seconds) / ZOOM_SECONDS, 0, 1);
    this.reach += (REACH + REACH_PER_SPEED * (me?.speed ?? 0) - this.reach) * share;
    this.seconds = seconds;

    pen.reset();
    pen.translate(MINIMAP_SIZE / 2, MINIMAP_SIZE / 2);
    pen.rotate(up - Math.PI);
    pen.scale(1 / this.pixel, 1 / this.pixel);
    pen.translate(-middle.x, -middle.z);
    pen.drawImage(this.plan, minX, minZ, maxX - minX, maxZ - minZ);
    pen.lineWidth = 2 * this.pixel;
    const wanted = view.wanted.find((each) => each.player === player && !each.identified);
    if (wanted) this.disc(wanted.lastKnown, wanted.searchRadius, 'rgb(255 84 104 / 20%)', colours.danger);
    for (const strip of view.strips) this.strip(strip);
    const others = view.actors.filter(({ id, health }) => health > 0 && id !== player);
    for (const actor of others) if (isThinker(actor)) this.blip(actor, middle, 6, colours.faint);
    for (const actor of others)
      if (actor.police && !actor.car) this.blip(actor, middle, actor.kind === 'car' ? 9 : 6, colours.police);
    for (const actor of others)
      if (actor.mode === 'phone') this.blip(actor, middle, 7 + 2 * Math.sin(10 * seconds), colours.danger);
    for (const actor of others) if (actor.role === 'player') this.blip(actor, middle, 11, colours.good);
    for (const helicopter of view.helicopters) this.helicopter(helicopter, middle, seconds);
    if (me) this.arrow(me);
  }

  /** Metres in a pixel. */
  private get pixel(): number {
    return (2 * this.reach) / MINIMAP_SIZE;
  }

  /** One that is out of range sits on the rim, smaller. */
  private blip(at: Point, middle: Point, pixels: number, colour: string): Point {
    const share = Math.min((0.95 * this.reach) / distance(at, middle), 1);
    const place = { x: middle.x + (at.x - middle.x) * share, z: middle.z + (at.z - middle.z) * share };
    this.disc(place, pixels * this.pixel * (share < 1 ? 0.6 : 1), colour, INK.ground);
    return place;
  }

  /** Its light, and a blip under a turning rotor. */
  private helicopter(self: HelicopterView, middle: Point, seconds: number): void {
    this.disc(self.light, self.lightRadius, 'rgb(255 243 196 / 30%)', 'transparent');
    const { x, z } = this.blip(self, middle, 8, this.colours.police);
    const [dx, dz] = [Math.sin(5 * seconds), Math.cos(5 * seconds)].map((part) => 16 * this.pixel * part);
    // prettier-ignore
    trace(this.pen, [[[x - dx, z - dz], [x + dx, z + dz]], [[x - dz, z + dx], [x + dz, z - dx]]]);
    Object.assign(this.pen, { strokeStyle: '#ffffff' }).stroke();
  }

  private strip({ x, z, heading, length }: RoomView['strips'][number]): void {
    const [dx, dz] = [Math.sin(heading), Math.cos(heading)].map((part) => (part * length) / 2);
    // prettier-ignore
    trace(this.pen, [[[x - dx, z - dz], [x + dx, z + dz]]]);
    Object.assign(this.pen, { strokeStyle: INK.spikes }).stroke();
  }

  private disc({ x, z }: Point, radius: number, fillStyle: string, strokeStyle: string): void {
    const pen = Object.assign(this.pen, { fillStyle, strokeStyle });
    pen.beginPath();
    pen.arc(x, z, radius, 0, TAU);
    pen.fill();
    pen.stroke();
  }

  private arrow({ x, z, heading }: ActorView): void {
    const { pen, pixel, colours } = this;
    pen.translate(x, z);
    pen.rotate(-heading);
    pen.scale(pixel, pixel);
    // prettier-ignore
    trace(pen, [[[0, 15], [11, -11], [0, -5], [-11, -11], [0, 15]]]);
    Object.assign(pen, { fillStyle: colours.player, strokeStyle: colours.ink, lineWidth: 2 });
    pen.fill();
    pen.stroke();
  }
}
