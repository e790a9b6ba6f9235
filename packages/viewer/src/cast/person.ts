import type { ActorView } from '@foi/ai';
import type { WeaponName } from '@foi/sim';
import { pick } from '../stage/scatter';
import { colourOf, isTactical } from './colours';
import type { Kit } from './kit';
import type { Motion } from './motion';

const SKINS = [0xf1c9a5, 0xd9a273, 0xa8704a, 0x7a4e33];
const HAIRS = [0x2b2320, 0x5a3a22, 0xc79a4b, 0x8c8c8c];
const [TROUSERS, NAVY, STEEL, WHITE] = [0x3a4152, 0x1a2647, 0x1b1d22, 0xf2f4f7];
const WEAPONS: Partial<Record<WeaponName, { length: number; colour: number }>> = {
  pistol: { length: 0.28, colour: STEEL },
  smg: { length: 0.48, colour: STEEL },
  shotgun: { length: 0.8, colour: 0x4a3222 },
  rifle: { length: 0.9, colour: STEEL },
  taser: { length: 0.26, colour: 0xffe23e },
  beanbag: { length: 0.8, colour: 0xff7a1e },
  baton: { length: 0.6, colour: STEEL },
};
const LEVEL = Math.PI / 2;
const HIP = 0.85;
const THIGH = HIP / 2;
/** Radians of the stride for each metre walked. */
const STRIDE = 2.6;

export function drawPerson(kit: Kit, actor: ActorView, motion: Motion, seconds: number): void {
  const { pen, box } = kit;
  const { x, y, z, stance, heading } = actor;
  const { fall, crouch } = motion;
  const isSeated = actor.car !== 0;
  const pace = isSeated ? 0 : Math.min(actor.speed / 4, 1) ** 0.5 * (1 - fall);
  const swing =
    stance === 'climbing' ? Math.sin(seconds * 12) : Math.sin(motion.travel * STRIDE) * pace * 0.85;
  const sway =
    stance === 'stunned' || actor.dazed || actor.gassed ? Math.sin(seconds * 7 + actor.id) * 0.16 : 0;
  const hip = isSeated ? 0.42 : HIP - crouch * 0.45 - fall * 0.68;
  if (stance === 'dead' && !isSeated)
    pen.start(x, y, z, heading).draw(kit.ball, 0x7a1f28, 0.1, 0, -0.4, 1.3 * fall, 0.06, 1.5 * fall);
  pen.start(x, y + hip, z, heading, isSeated ? -0.5 * fall : fall * LEVEL, sway);

  for (let side = -1; side <= 1 && !isSeated; side += 2) {
    const trousers = actor.police ? NAVY : TROUSERS;
    pen.push(side * 0.12, 0, 0, 0, side * swing + crouch * 1.25, side * fall * 0.25);
    pen.draw(box, trousers, 0, -THIGH / 2, 0, 0.2, THIGH, 0.22);
    pen.push(0, -THIGH, 0, 0, -crouch * 2.2 - pace * 0.4 - Math.max(-side * swing, 0) * 0.7);
    pen
      .draw(box, trousers, 0, -THIGH / 2, 0, 0.18, THIGH, 0.2)
      .draw(box, STEEL, 0, 0.05 - THIGH, 0.05, 0.19, 0.1, 0.3);
    pen.pop().pop();
  }

  const twist = isSeated || fall > 0.5 ? 0 : (actor.aim ?? heading) - heading;
  const lean = crouch * 0.45 + pace * 0.12 + Math.abs(sway);
  pen.push(0, 0, 0, twist, -lean);
  drawTrunk(kit, actor);
  drawArms(kit, actor, motion, swing, lean);
}

function drawTrunk({ pen, box, ball, bevel }: Kit, actor: ActorView): void {
  const { id, police } = actor;
  pen
    .draw(bevel, colourOf(actor), 0, 0.3, 0, 0.5, 0.62, 0.3)
    .draw(ball, pick(SKINS, id), 0, 0.78, 0.02, 0.35);
  if (isTactical(actor)) {
    pen.draw(box, STEEL, 0, 0.33, 0, 0.42, 0.44, 0.38).draw(box, WHITE, 0, 0.43, 0, 0.3, 0.1, 0.4);
    pen.draw(ball, NAVY, 0, 0.85, -0.02, 0.42, 0.32, 0.42);
  } else if (police) {
    pen.draw(box, NAVY, 0, 0.92, 0, 0.33, 0.1, 0.33).draw(box, STEEL, 0, 0.88, 0.2, 0.28, 0.03, 0.16);
    pen.draw(box, 0xffd75e, 0.12, 0.45, 0.14, 0.09);
  } else pen.draw(ball, pick(HAIRS, id, 1), 0, 0.85, -0.03, 0.37, 0.28, 0.37);
  if (actor.mask)
    pen.draw(box, 0x77c9b0, 0, 0.8, 0.15, 0.26, 0.1, 0.12).draw(ball, STEEL, 0, 0.69, 0.19, 0.17);
}

function drawArms(kit: Kit, actor: ActorView, motion: Motion, swing: number, lean: number): void {
  const { pen, box } = kit;
  const { stance } = actor;
  const isRaised = stance === 'surrendering' || stance === 'climbing';
  const isReady = (stance === 'standing' || stance === 'crouching') && motion.fall < 0.5;
  const weapon = isReady ? WEAPONS[actor.weapon ?? 'none'] : undefined;
  const isAiming = weapon !== undefined && actor.weapon !== 'baton';
  for (let side = -1; side <= 1; side += 2) {
    const isRight = side < 0;
    let raise = -side * swing;
    let spread = 0.08 + motion.fall * 0.9;
    let inward = 0;
    const holdsPhone = isRight && actor.mode === 'phone';
    if (isRaised) [raise, spread] = [2.95, 0.3];
    else if (holdsPhone) [raise, spread] = [2.75, -0.05];
    else if (stance === 'crouching' && actor.mode === 'shelter') [raise, spread] = [2.9, -0.25];
    else if (stance === 'stunned' || stance === 'boarding') raise = stance === 'stunned' ? 2.3 : 1.2;
    else if (isAiming || stance === 'seated' || (isReady && actor.shield && !isRight)) {
      raise = LEVEL + lean + (isAiming ? actor.pitch + motion.recoil * 0.25 : -0.4);
      spread = 0;
      inward = isRight ? 0.15 : actor.shield ? 0 : -0.7;
    } else if (isRight) raise += motion.recoil * 2;
    pen.push(side * 0.3, 0.53, 0, inward, raise, side * spread);
    pen
      .draw(box, colourOf(actor), 0, -0.22, 0, 0.14, 0.5, 0.15)
      .draw(box, pick(SKINS, actor.id), 0, -0.52, 0, 0.12);
    if (holdsPhone) pen.draw(box, STEEL, 0, -0.55, 0.05, 0.06, 0.24, 0.13);
    if (weapon && isRight)
      pen.draw(box, weapon.colour, 0, -0.45 - weapon.length * 0.35, 0.08, 0.08, weapon.length, 0.12);
    pen.pop();
  }
  if (actor.shield && actor.car === 0) drawShield(kit, 0.1, 0.2, 0.55);
}

/** Upright, at a place in the pen's space. */
export function drawShield({ pen, box }: Kit, x: number, y: number, z: number): void {
  pen.draw(box, 0x232b3a, x, y, z, 0.72, 1.35, 0.07);
  pen.draw(box, 0x9fd8f5, x, y + 0.45, z, 0.46, 0.18, 0.09).draw(box, WHITE, x, y + 0.05, z, 0.6, 0.14, 0.09);
}
