import type { ActorView } from '@foi/ai';
import { Color } from 'three';
import { colourOf } from './colours';
import { ROOF, type Kit } from './kit';
import type { Motion } from './motion';

const [BLACK, WHITE, GLASS, CHAR, HUB] = [0x1b1d24, 0xf2f4f7, 0x1d3048, 0x26221f, 0xb9bec7];
const [HEADLAMP, TAIL_LAMP] = [0xfff3c4, 0xe5322d];
export const SIREN_COLOURS = [0xff2a3c, 0x2a6bff];
/** A cabin's length and its middle, as shares of the car's length. */
const CABINS: Partial<Record<string, readonly [number, number]>> = {
  sports: [0.54, -0.06],
  compact: [0.68, -0.12],
};
const SALOON = [0.6, -0.05] as const;
/** Metres. Anything taller is drawn as a van, and anything longer too as a lorry. */
const VAN_HEIGHT = 2;
const LORRY_LENGTH = 7;
const [worn, soot] = [new Color(), new Color(CHAR)];

/** A car's view, which always has its size. */
export type CarView = ActorView & Required<Pick<ActorView, 'length' | 'width' | 'height'>>;

export function isCar(actor: ActorView): actor is CarView {
  return actor.kind === 'car';
}

/** Which side of a siren is lit: 0 or 1, or -1 between flashes. */
export function sirenSide({ siren, wrecked, id }: ActorView, seconds: number): number {
  return siren && !wrecked ? Math.floor(seconds * 5 + id * 0.37) % 2 : -1;
}

function paint(car: CarView, colour: number): number {
  return car.burnt
    ? CHAR
    : worn
        .setHex(colour)
        .lerp(soot, car.wrecked ? 0.88 : 0)
        .getHex();
}

/** Leaves the pen in the space of the car's body. */
export function drawCar(kit: Kit, car: CarView, motion: Motion, seconds: number): void {
  const { pen, box, lamp } = kit;
  const { length, width, height } = car;
  const isVan = height > VAN_HEIGHT;
  const radius = isVan ? 0.46 : 0.35;
  pen.start(car.x, car.y, car.z, car.heading, car.pitch);
  for (let tyre = 0; tyre < 4; tyre++) {
    const size = 2 * radius * (car.burnt || (car.flats ?? 0) & (1 << tyre) ? 0.7 : 1);
    const isFront = tyre < 2;
    pen.push(
      (tyre % 2 ? -1 : 1) * (width / 2 - 0.1),
      size / 2,
      length * (isFront ? 0.31 : -0.29),
      isFront ? car.wheelAngle : 0,
      -motion.travel / radius,
    );
    pen
      .draw(kit.wheel, BLACK, 0, 0, 0, 0.28, size, size)
      .draw(box, paint(car, HUB), 0, 0, 0, 0.3, radius * 0.8, radius * 0.8)
      .pop();
  }
  pen.push(0, car.wrecked ? -0.12 : 0, 0, 0, 0, car.wrecked ? 0.04 : motion.roll);
  pen.draw(box, BLACK, 0, 0.34, 0, width * 0.94, 0.22, length);
  const waist = isVan ? 1.25 : height * 0.6;
  (isVan ? drawVan : drawSaloon)(kit, car, waist);
  for (let side = -1; side <= 1 && !car.wrecked; side += 2) {
    pen.draw(lamp, HEADLAMP, side * width * 0.3, waist - 0.14, length * 0.475, width * 0.2, 0.15, 0.12);
    pen.draw(lamp, TAIL_LAMP, side * width * 0.3, waist - 0.14, -length * 0.48, width * 0.22, 0.14, 0.12);
  }
  if (car.police || car.siren) drawSiren(kit, car, length * (isVan ? 0.17 : -0.03), seconds);
  if (car.sonic) {
    pen.push(0, height, -length * 0.04, car.sonic.heading - car.heading).draw(box, BLACK, 0, 0.15, 0, 0.4);
    pen.push(0, 0.6, 0, Math.PI / 2).draw(kit.wheel, paint(car, HUB), 0, 0, 0, 0.35, 0.95, 0.95);
    pen
      .draw(kit.wheel, car.sonic.on ? 0x7fe9ff : BLACK, -0.12, 0, 0, 0.16, 0.75, 0.75)
      .pop()
      .pop();
  }
}

function drawSaloon({ pen, box, bevel, cabin }: Kit, car: CarView, waist: number): void {
  const { length, width, height, police } = car;
  const [share, middle] = CABINS[car.model ?? ''] ?? SALOON;
  const [long, wide, z] = [length * share, width * 0.88, length * middle];
  const body = paint(car, police ? 0x1c2f66 : colourOf(car));
  const roof = police ? paint(car, WHITE) : body;
  pen.draw(bevel, body, 0, (waist + 0.32) / 2, 0, width, waist - 0.32, length * 0.99);
  if (police) pen.draw(bevel, roof, 0, (waist + 0.35) / 2, z, width * 1.02, waist - 0.33, long * 0.75);
  if (police) pen.draw(box, BLACK, 0, 0.6, length / 2, width * 0.5, 0.45, 0.1);
  if (car.model === 'sports') pen.draw(box, BLACK, 0, waist + 0.2, -length * 0.44, width * 0.9, 0.05, 0.3);
  pen.draw(box, BLACK, 0, waist, z, wide * 0.96, 0.04, long * 0.96);
  pen.draw(box, roof, 0, height - 0.02, z, wide * ROOF.across + 0.04, 0.07, long * ROOF.along + 0.04);
  pen.draw(box, roof, 0, (waist + height) / 2, z, wide * 0.9, height - waist - 0.1, 0.1);
  if (car.wrecked)
    pen
      .push(0, waist, z + long / 2, 0.1, 0.45)
      .draw(box, body, 0, 0, length * 0.1, wide, 0.05, length * 0.2)
      .pop();
  pen.opacity = car.burnt ? 0.2 : 0.72;
  pen.draw(cabin, GLASS, 0, (waist + height) / 2 - 0.02, z, wide, height - waist, long);
  pen.opacity = 1;
}

function drawVan({ pen, box, bevel }: Kit, car: CarView, waist: number): void {
  const { length, width, height } = car;
  const body = paint(car, colourOf(car));
  const glass = paint(car, 0x35577d);
  const isLorry = length > LORRY_LENGTH;
  const top = isLorry ? height * 0.75 : height;
  pen.draw(box, body, 0, (waist + 0.4) / 2, 0, width * 0.98, waist - 0.4, length * 0.96);
  pen.draw(box, body, 0, (waist + top) / 2, -length * 0.1, width * 0.98, top - waist, length * 0.76);
  pen.draw(bevel, glass, 0, waist + 0.42, length * 0.26, width * 1.05, 0.8, length * 0.18);
  pen.draw(bevel, body, 0, waist + 0.87, length * 0.26, width * 0.97, 0.12, length * 0.175);
  if (isLorry)
    pen.draw(
      box,
      paint(car, WHITE),
      0,
      (height + 1) / 2,
      -length * 0.17,
      width * 1.02,
      height - 1,
      length * 0.66,
    );
  if (car.police) pen.draw(box, paint(car, WHITE), 0, waist - 0.32, 0, width, 0.14, length * 0.965);
  pen.draw(box, BLACK, 0, (waist + top) / 2 - 0.2, -length * 0.48, 0.05, top - 0.9, 0.04);
}

function drawSiren({ pen, box, lamp }: Kit, car: CarView, z: number, seconds: number): void {
  const lit = sirenSide(car, seconds);
  for (let side = 0; side < 2; side++)
    pen.draw(
      side === lit ? lamp : box,
      paint(car, SIREN_COLOURS[side]),
      (0.5 - side) * 0.6,
      car.height + 0.09,
      z,
      0.56,
      0.15,
      0.3,
    );
}
