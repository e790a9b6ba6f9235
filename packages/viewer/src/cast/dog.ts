import type { ActorView } from '@foi/ai';
import { colourOf } from './colours';
import type { Kit } from './kit';
import type { Motion } from './motion';

const DARK = 0x2c2420;
const HARNESS = 0x2f6fe0;

export function drawDog({ pen, box, bevel }: Kit, actor: ActorView, motion: Motion, seconds: number): void {
  const { fall, recoil } = motion;
  const coat = colourOf(actor);
  const swing = actor.car ? 0 : Math.sin(motion.travel * 3.5) * Math.min(actor.speed / 2, 1) * 0.8;
  pen.start(
    actor.x,
    actor.y + 0.52 - fall * 0.35,
    actor.z,
    actor.heading,
    swing * 0.08 + recoil * 0.5,
    fall * 1.5,
  );
  pen.draw(bevel, coat, 0, 0, 0, 0.3, 0.3, 0.85).draw(bevel, DARK, 0, 0.08, -0.17, 0.32, 0.18, 0.42);
  if (actor.police) pen.draw(box, HARNESS, 0, 0.02, 0.15, 0.34, 0.33, 0.26);
  pen.draw(box, coat, 0, 0.2, 0.48, 0.24, 0.24, 0.26).draw(box, DARK, 0, 0.15, 0.69, 0.13, 0.12, 0.2);
  for (let side = -1; side <= 1; side += 2) {
    pen.draw(bevel, DARK, side * 0.08, 0.38, 0.42, 0.07, 0.15, 0.06);
    for (let end = -1; end <= 1; end += 2)
      pen
        .push(side * 0.1, -0.1, end * 0.32, 0, side * end * swing)
        .draw(box, coat, 0, -0.2, 0, 0.09, 0.44, 0.1)
        .pop();
  }
  pen
    .push(0, 0.1, -0.4, Math.sin(seconds * 11) * 0.4 * (1 - fall), -0.5)
    .draw(box, DARK, 0, 0, -0.18, 0.07, 0.07, 0.38);
}
