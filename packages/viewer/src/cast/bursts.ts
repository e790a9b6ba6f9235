import type { RoomEvent, RoomView } from '@foi/ai';
import { between, distance, TICK_SECONDS, type Geometry, type Vec3 } from '@foi/sim';
import { scatter } from '../stage/scatter';
import { actorIn } from '../stage/subject';
import type { Brush } from './brush';
import { FLAMES, SOOT } from './hazards';

/** How many seconds each kind lasts. */
const LASTS = {
  bullet: 0.22,
  stunner: 0.4,
  sparks: 0.5,
  wound: 0.4,
  dust: 0.9,
  flash: 0.8,
  blast: 1.3,
  bark: 0.5,
};
const [TRACER, STUNNER, BLOOD, DUST] = [0xffd866, 0x6fe3ff, 0xd92b3a, 0xcfc6b8];
/** Metres. What ends nearer than this was a blow, and leaves no tracer. */
const ARMS_REACH = 1.7;

/** Something brief, which an event set off. */
export interface Burst {
  kind: keyof typeof LASTS;
  at: Vec3;
  to: Vec3;
  start: number;
  end: number;
}

export function burstOf(event: RoomEvent, view: RoomView, { gates }: Geometry): Burst | undefined {
  const start = event.tick * TICK_SECONDS;
  const burst = (kind: Burst['kind'], at: Vec3, to = at): Burst => ({
    kind,
    at,
    to,
    start,
    end: start + LASTS[kind],
  });
  const on = (kind: Burst['kind'], id: number, up: number): Burst | undefined => {
    const actor = actorIn(view, id);
    return actor && burst(kind, { x: actor.x, y: actor.y + up, z: actor.z });
  };
  switch (event.type) {
    case 'shot':
      if (!event.lethal && distance(event.from, event.to) < ARMS_REACH) return undefined;
      return burst(event.lethal ? 'bullet' : 'stunner', event.from, event.to);
    case 'hit':
      if (event.effect === 'blocked') return on('sparks', event.target, 1.2);
      if (event.damage < 1 || event.cause === 'fire' || actorIn(view, event.target)?.kind === 'car')
        return undefined;
      return on('wound', event.target, 1.2);
    case 'crash':
      return event.speed > 2 ? burst('sparks', { ...event.at, y: event.at.y + 0.6 }) : undefined;
    case 'landed':
      return on('dust', event.id, 0);
    case 'tyreBurst':
      return on('dust', event.id, 0);
    case 'barked':
      return on('bark', event.id, 0.1);
    case 'detonated':
      return burst(
        event.item === 'flashbang'
          ? 'flash'
          : event.item === 'car' || event.item === 'firebomb'
            ? 'blast'
            : 'dust',
        event.at,
      );
    case 'door':
    case 'rammed': {
      const gate = gates.at(event.door);
      if (!gate || (event.type === 'door' && event.state !== 'broken')) return undefined;
      const [x, z] = between(gate.from, gate.to, 0.5);
      return burst('dust', { x, y: gate.y + 0.5, z });
    }
    default:
      return undefined;
  }
}

export function drawBurst(brush: Brush, burst: Burst, seconds: number): void {
  const { pen } = brush;
  const { kind, at, start, end } = burst;
  const life = Math.max((seconds - start) / (end - start), 0);
  const left = 1 - life;
  const spread = 1 - left ** 3;
  const { x, y, z } = at;
  if (kind === 'bullet' || kind === 'stunner') drawShot(brush, burst, life);
  if (kind === 'sparks' || kind === 'wound') {
    spray(brush, at, kind === 'wound' ? BLOOD : TRACER, kind === 'wound' ? 0.9 : 2.6, life);
    brush.halo(x, y, z, kind === 'wound' ? BLOOD : FLAMES[1], 2.2, left * left);
  }
  if (kind === 'dust') billow(brush, at, DUST, 1.5, life);
  if (kind === 'flash') brush.halo(x, y + 0.5, z, 0xffffff, 10 + spread * 8, 2 * left * left);
  if (kind === 'blast') {
    billow(brush, at, SOOT, 4.5, life);
    for (let i = 0; i < 12 && life < 0.6; i++)
      pen
        .start(x, y, z, i * 2.4)
        .draw(brush.flame, FLAMES[i % 3], 0, spread * (1 + (i % 4)), spread * i * 0.25, (0.6 - life) * 6);
    brush.halo(x, y + 1, z, FLAMES[1], 18, left * left);
  }
  if (kind === 'flash' || kind === 'blast') spray(brush, at, TRACER, 6, life);
  if (kind === 'flash' || kind === 'blast' || kind === 'bark') {
    pen.start(x, y + 0.1, z).opacity = left * left * 0.8;
    pen.draw(brush.ring, 0xffffff, 0, 0, 0, spread * (kind === 'bark' ? 4 : 13));
  }
}

/** A lethal shot is a fast yellow streak with a flash. Any other is a slow blue line of dashes. */
function drawShot(brush: Brush, { kind, at, to }: Burst, life: number): void {
  const muzzle = Math.min(0.9 / distance(at, to), 1);
  if (kind === 'stunner') {
    for (let dash = muzzle; dash < Math.min(muzzle + life * 5, 0.95); dash += 0.1)
      brush.beam(at, to, dash, dash + 0.06, STUNNER, 0.09, 1 - life * life);
    brush.halo(to.x, to.y, to.z, STUNNER, 1.8, 1 - life);
    return;
  }
  brush.beam(at, to, muzzle + (1 - muzzle) * life * life, 1, TRACER, 0.07, 1 - life);
  spray(brush, to, TRACER, 0.7, life);
  if (life < 0.4)
    brush.halo(at.x + (to.x - at.x) * muzzle, at.y, at.z + (to.z - at.z) * muzzle, FLAMES[0], 2, 1.5);
}

function spray({ pen, flame }: Brush, { x, y, z }: Vec3, colour: number, reach: number, life: number): void {
  const seed = Math.floor(x * 97 + z * 31);
  for (let i = 0; i < 4 + reach * 3; i++) {
    const out = reach * life * (0.4 + scatter(seed, i));
    const size = 0.2 * (1 - life);
    pen
      .start(x, y, z, seed + i * 2.4)
      .draw(flame, colour, 0, out * (scatter(seed, i + 50) + 0.3 - life), out, size, size, size * 2.2);
  }
}

function billow({ pen, puff }: Brush, { x, y, z }: Vec3, colour: number, reach: number, life: number): void {
  const spread = Math.sqrt(life) * reach;
  for (let i = 0; i < 9; i++) {
    pen.start(x, y, z, i * 2.4).opacity = 0.6 * (1 - life);
    pen.draw(puff, colour, 0, 0.2 + spread * (i % 3) * 0.45, (spread * i) / 9, reach * 0.25 + spread * 0.5);
  }
}
