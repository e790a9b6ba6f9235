import type { HelicopterView } from '@foi/ai';
import { AdditiveBlending, ConeGeometry, Group, MeshBasicMaterial } from 'three';
import type { Frame } from '../session/source';
import { Batch } from '../stage/batch';
import type { Layer } from '../stage/layer';
import { SIREN_COLOURS } from './car';
import { Kit } from './kit';

const [NAVY, WHITE, BLACK, GLASS, LIGHT] = [0x1c2f66, 0xf2f4f7, 0x1b1d24, 0x5f93c9, 0xfff3c4];
/** Metres across the main rotor, and the radians a second that it is shown to turn at. */
const ROTOR = { span: 10.5, rate: 22 };
/** The beam is drawn narrower than all that it lights, or it would fill the screen. */
const CORE = 0.33;

function drawAirframe({ pen, box, ball, lamp }: Kit, self: HelicopterView, seconds: number): void {
  const spin = seconds * ROTOR.rate;
  pen.start(self.x, self.y, self.z, self.heading, self.pitch, -self.roll);
  pen.draw(ball, NAVY, 0, 1.5, 0, 2.3, 2.2, 5).draw(ball, GLASS, 0, 1.7, 1.2, 1.9, 1.6, 2.8);
  pen.draw(ball, WHITE, 0, 2.4, -0.6, 1.6, 1.1, 3.2).draw(box, WHITE, 0, 1.9, -4.2, 0.45, 0.5, 4.6);
  pen.draw(box, NAVY, 0, 2.5, -6.4, 0.15, 1.8, 0.8).draw(box, NAVY, 0, 1.9, -5.2, 2.2, 0.1, 0.6);
  for (const side of [-1, 1]) {
    pen.draw(box, BLACK, side, 0, 0.2, 0.12, 0.12, 3.6);
    for (const along of [-0.8, 1]) pen.draw(box, BLACK, side * 0.9, 0.4, along, 0.1, 0.8, 0.1);
  }
  pen.draw(lamp, SIREN_COLOURS[Math.floor(seconds * 3) % 2], 0, 3.5, -6.4, 0.3);
  pen.draw(box, BLACK, 0, 3.1, 0, 0.25, 0.6, 0.25);
  pen.push(0, 3.4, 0, spin).draw(box, BLACK, 0, 0, 0, ROTOR.span, 0.06, 0.35);
  pen.draw(box, BLACK, 0, 0, 0, 0.35, 0.06, ROTOR.span).pop();
  pen
    .push(0.2, 2.5, -6.4, 0, 2 * spin)
    .draw(box, BLACK, 0, 0, 0, 0.05, 1.9, 0.18)
    .pop();
}

/** The police helicopters, and their searchlights. */
export class HelicopterLayer implements Layer {
  readonly object = new Group();
  private readonly kit = new Kit();
  /** Its tip is toward -z. */
  private readonly cone = new Batch(
    new ConeGeometry(0.5, 1, 24, 1, true).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ transparent: true, depthWrite: false, blending: AdditiveBlending }),
  );

  constructor() {
    this.object.add(this.kit.object, this.cone.object);
  }

  reset(): void {
    this.kit.clear();
    this.cone.clear();
  }

  update({ view, seconds }: Frame): void {
    this.reset();
    for (const helicopter of view.helicopters) {
      drawAirframe(this.kit, helicopter, seconds);
      if (helicopter.lightRadius > 0) this.drawLight(helicopter);
    }
  }

  private drawLight({ x, y, z, light, lightRadius }: HelicopterView): void {
    const { pen, glow } = this.kit;
    const [dx, dy, dz] = [light.x - x, light.y - y, light.z - z];
    const [length, width] = [Math.hypot(dx, dy, dz), 2 * CORE * lightRadius];
    pen.start(x, y, z, Math.atan2(dx, dz), Math.atan2(dy, Math.hypot(dx, dz))).opacity = 0.04;
    pen.draw(this.cone, LIGHT, 0, 0, length / 2, width, width, length);
    pen.start(light.x, light.y + 0.07, light.z).opacity = 0.2;
    pen.draw(glow, LIGHT, 0, 0, 0, 2 * lightRadius);
  }
}
