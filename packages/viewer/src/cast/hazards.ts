import type { ActorView, RoomView } from '@foi/ai';
import { check, WORLD_TUNING, type Vec3 } from '@foi/sim';
import { scatter } from '../stage/scatter';
import { isCar, SIREN_COLOURS, sirenSide, type CarView } from './car';
import type { Brush } from './brush';
import { drawShield } from './person';

const CLOUDS = { smoke: 0xe4e7ec, gas: 0xc4dc5a };
const ITEMS = { flashbang: 0xf2f4f7, 'tear-gas': 0xb5d334, smoke: 0x9aa3ad, firebomb: 0xff7a1e };
const STRIP = { mat: 0xffc933, spike: 0xe8edf2 };
export const FLAMES = [0xffe066, 0xffa62b, 0xf2572b];
export const SOOT = 0x33302f;
/** The stock cannon's range and cone, since a view does not give them. */
const SONIC = check(WORLD_TUNING.sonic, {}, 'sonic');
/** The health below which an engine smokes. */
const SMOKING = 35;

/** All that lasts as long as the view has it. It keeps no state, so the same moment always looks the same. */
export function drawHazards(brush: Brush, view: RoomView, seconds: number): void {
  const { stage } = brush;
  for (const cloud of view.clouds) if (!stage.isLifted(cloud)) drawCloud(brush, cloud, seconds);
  for (const fire of view.fires) if (!stage.isLifted(fire)) drawFire(brush, fire, 0, fire.radius, seconds);
  for (const strip of view.strips) if (!stage.isLifted(strip)) drawStrip(brush, strip, seconds);
  for (const item of view.items) if (!stage.isLifted(item)) drawItem(brush, item);
  for (const actor of view.actors) {
    if (actor.car || stage.isLifted(actor)) continue;
    if (actor.burning) drawFire(brush, actor, 0.8, (actor.width ?? 0.6) * 0.7, seconds);
    if (isCar(actor)) drawAboutCar(brush, actor, seconds);
    else if (actor.stance === 'stunned' || actor.dazed) drawStars(brush, actor, seconds);
  }
}

/** How far through its life, from 0 to 1, one of a stream of particles is. */
function lifeOf(id: number, particle: number, cycles: number): number {
  return (cycles + scatter(id, particle + 200)) % 1;
}

function drawCloud(
  { pen, puff }: Brush,
  { id, x, y, z, kind, radius }: RoomView['clouds'][number],
  seconds: number,
): void {
  const puffs = 26;
  for (let i = 0; i < puffs; i++) {
    const life = lifeOf(id, i, seconds * 0.18);
    const size = radius * (0.35 + 0.3 * life);
    pen.start(x, y, z, i * 2.4 + seconds * 0.08).opacity =
      Math.sin(life * Math.PI) * (kind === 'gas' ? 0.24 : 0.5);
    pen.draw(
      puff,
      CLOUDS[kind],
      0,
      0.4 + life,
      radius * 0.8 * Math.sqrt(i / puffs),
      size,
      Math.min(size, 2.4),
      size,
    );
  }
}

function drawFire(
  brush: Brush,
  at: Vec3 & { id: number },
  up: number,
  radius: number,
  seconds: number,
): void {
  const { pen, flame } = brush;
  const { id, x, y, z } = at;
  const flames = Math.min(8 + Math.round(radius * 10), 40);
  brush.pool(at, FLAMES[2], radius * 4 + 3, 0.6 + 0.1 * Math.sin(seconds * 17 + id));
  for (let i = 0; i < flames; i++) {
    const life = lifeOf(id, i, seconds * 1.5);
    const size = Math.min(radius + 0.2, 1.1) * Math.sin(Math.sqrt(life) * Math.PI);
    pen.start(x, y + up, z, i * 2.4).opacity = 0.9;
    pen.draw(
      flame,
      FLAMES[Math.floor(life * 3)],
      0,
      life * 1.9,
      radius * Math.sqrt(i / flames) * (1 - life * 0.4),
      size,
      size * 1.6,
      size,
    );
  }
  pen.start(x, y + up + 1.5, z);
  drawPlume(brush, id, SOOT, Math.min(radius * 1.5, 2), seconds);
}

/** Smoke that rises from where the pen is. */
function drawPlume({ pen, puff }: Brush, id: number, colour: number, width: number, seconds: number): void {
  for (let i = 0; i < 8; i++) {
    const life = (seconds * 0.45 + i / 8) % 1;
    pen.opacity = Math.min(life * 8, 1 - life) * 0.55;
    pen.draw(
      puff,
      colour,
      life * (0.5 + scatter(id, i)),
      life * width * 2.5,
      life * (scatter(id, i + 9) - 0.5) * 2,
      width * (0.35 + life),
    );
  }
}

/** A striped mat with a lamp at each end, and spikes while it is raised. */
function drawStrip(brush: Brush, strip: RoomView['strips'][number], seconds: number): void {
  const { pen, box } = brush;
  const { x, y, z, heading, length, raised } = strip;
  const links = Math.ceil(length / 0.6);
  pen.start(x, y, z, heading);
  for (let i = 0; i < links; i++) {
    const along = length * ((i + 0.5) / links - 0.5);
    pen.draw(box, i & 1 ? SOOT : STRIP.mat, 0, 0.05, along, 0.5, 0.1, length / links);
    if (raised)
      for (const side of [-0.14, 0.14]) pen.draw(box, STRIP.spike, side, 0.2, along + side, 0.05, 0.22, 0.05);
  }
  for (const end of raised ? [-length / 2, length / 2] : []) {
    const [endX, endZ] = [x + end * Math.sin(heading), z + end * Math.cos(heading)];
    brush.halo(endX, y + 0.2, endZ, FLAMES[1], 1.6, 0.7 + 0.3 * Math.sin(seconds * 8));
  }
}

function drawItem(brush: Brush, at: RoomView['items'][number]): void {
  const { pen } = brush;
  const { id, x, y, z, item } = at;
  if (item === 'shield') {
    pen.start(x, y + 0.06, z, id, Math.PI / 2);
    drawShield(brush, 0, 0, 0);
    return;
  }
  pen.start(x, y + 0.1, z, (x + z) * 2, x * 3).draw(brush.wheel, ITEMS[item], 0, 0, 0, 0.34, 0.2, 0.2);
  brush.halo(x, y + 0.1, z, ITEMS[item], 1.3, 0.6);
}

function drawStars({ pen, flame }: Brush, { x, y, z }: ActorView, seconds: number): void {
  for (let i = 0; i < 3; i++)
    pen.start(x, y + 2, z, seconds * 5 + i * 2.1).draw(flame, FLAMES[0], 0, 0, 0.35, 0.16);
}

function drawAboutCar(brush: Brush, car: CarView, seconds: number): void {
  const { pen } = brush;
  const { id, x, y, z, heading, length, height, sonic } = car;
  const [sin, cos] = [Math.sin(heading), Math.cos(heading)];
  const side = sirenSide(car, seconds);
  if (side >= 0) {
    const left = 0.5 - side;
    brush.halo(x + cos * left * 0.7, y + height + 0.3, z - sin * left * 0.7, SIREN_COLOURS[side], 2.8, 1);
    pen.start(x, y, z, heading).opacity = 0.55;
    pen.draw(brush.glow, SIREN_COLOURS[side], left * 2.5, 0.05, 0, 12);
  }
  if (!car.burning && (car.wrecked || car.stalled || car.health < SMOKING)) {
    pen.start(x + sin * length * 0.33, y + 1, z + cos * length * 0.33);
    drawPlume(brush, id, car.wrecked ? SOOT : CLOUDS.smoke, 0.9, seconds);
  }
  if (!sonic?.on) return;
  const [waves, pieces] = [12, 10];
  for (let wave = 0; wave < waves; wave++) {
    const life = (seconds * 0.7 + wave / waves) % 1;
    const out = life * SONIC.range;
    for (let i = 0; i < pieces; i++) {
      pen.start(x, y, z, sonic.heading + SONIC.cone * ((i + 0.5) / pieces - 0.5)).opacity = 0.75 * (1 - life);
      pen.draw(
        brush.lamp,
        0x7fe9ff,
        0,
        1 + (height - 0.4) * (1 - life) ** 2,
        out,
        (out * SONIC.cone) / pieces,
        0.12 + life * 0.5,
        0.25,
      );
    }
  }
}
