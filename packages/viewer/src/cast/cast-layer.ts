import type { ActorView } from '@foi/ai';
import { Group } from 'three';
import type { Frame } from '../session/source';
import type { Layer } from '../stage/layer';
import type { Stage } from '../stage/stage';
import { bodyOf } from '../stage/subject';
import { drawCar, isCar } from './car';
import { colourOf } from './colours';
import { drawDog } from './dog';
import { Kit } from './kit';
import { Motion } from './motion';
import { drawPerson } from './person';
import { VanSigns } from './van-signs';

const OTHER_PLAYER = 0x55d68b;
const WITNESS = 0xff5468;
const POLICE = 0x4da3ff;
/** Metres from the camera beyond which actors are too small to find without a marker. */
const FAR = 100;

function drawActor(kit: Kit, actor: ActorView, motion: Motion, seconds: number): void {
  if (isCar(actor)) drawCar(kit, actor, motion, seconds);
  else if (actor.kind === 'dog') drawDog(kit, actor, motion, seconds);
  else drawPerson(kit, actor, motion, seconds);
}

/** The people, dogs and cars. As a `ghost`, they are see-through. */
export class CastLayer implements Layer {
  readonly object = new Group();
  private readonly kit: Kit;
  private readonly hidden = new Kit('hidden');
  private readonly signs = new VanSigns();
  private readonly motions = new Map<number, Motion>();
  private frames = 0;
  private seconds = 0;

  constructor(
    private readonly stage: Stage,
    private readonly options: { ghost?: boolean } = {},
  ) {
    this.kit = new Kit(options.ghost ? 'ghost' : 'solid');
    this.object.add(this.kit.object, this.hidden.object, this.signs.object);
  }

  reset(): void {
    this.motions.clear();
  }

  update({ view, events, seconds, hasJumped }: Frame): void {
    const { kit, signs, motions } = this;
    if (hasJumped) this.reset();
    const passed = Math.max(seconds - this.seconds, 0);
    this.seconds = seconds;
    this.frames++;
    kit.clear();
    this.hidden.clear();
    signs.clear();
    for (const event of events) {
      const motion = event.type === 'shot' || event.type === 'thrown' ? motions.get(event.by) : undefined;
      if (motion) motion.recoil = 1;
    }
    for (const actor of view.actors) {
      const motion = this.move(actor, passed);
      if (!this.options.ghost) this.mark(actor, bodyOf(view, actor));
      if (this.stage.isLifted(actor)) continue;
      if (this.isTraced(actor)) drawActor(this.hidden, actor, motion, seconds);
      drawActor(kit, actor, motion, seconds);
      if (isCar(actor)) {
        for (const { van, name } of view.teams)
          if (van === actor.id && !actor.burnt) signs.draw(kit.pen, actor, name);
      }
    }
    if (motions.size > view.actors.length)
      for (const [id, { seen }] of motions) if (seen !== this.frames) motions.delete(id);
  }

  private move(actor: ActorView, seconds: number): Motion {
    const known = this.motions.get(actor.id);
    const motion = known ?? new Motion();
    if (!known) this.motions.set(actor.id, motion);
    motion.advance(actor, known ? seconds : Infinity);
    motion.seen = this.frames;
    return motion;
  }

  /** Somebody who only watches may see the police through walls and floors. */
  private isTraced({ police, car }: ActorView): boolean {
    return police && car === 0 && this.stage.isWatching && !this.options.ghost;
  }

  private mark(actor: ActorView, body: ActorView): void {
    const { stage } = this;
    const { session, distance } = stage;
    if (actor.id === session.selected.value) {
      const size = Math.max((body.length ?? 0.6) + 1.2, distance * 0.045);
      this.kit.pen.start(body.x, body.y, body.z).draw(this.kit.ring, 0xffffff, 0, 0.06, 0, size);
    }
    if (actor.mode === 'phone') this.ring(body);
    if (actor.role === 'player') {
      const own = session.source.value?.player;
      this.pointAt(body, own && own !== actor.id ? OTHER_PLAYER : colourOf(actor), 1);
    } else if (actor.police && actor === body) {
      if (distance > FAR || (stage.isWatching && stage.isLifted(actor))) this.pointAt(body, POLICE, 0.7);
    }
  }

  /** Hangs a ringing phone over a witness, at a steady size on the screen. */
  private ring({ x, y, z, height = 1.9 }: ActorView): void {
    const { pen, lamp } = this.kit;
    const { distance, heading, pitch } = this.stage;
    const size = Math.max(distance * 0.022, 0.45);
    const middle = 0.5 + size;
    pen
      .start(x, y + height, z, heading + Math.PI, pitch)
      .push(0, middle, 0, 0, 0, 0.25 * Math.sin(this.seconds * 14));
    pen.draw(lamp, 0x10151e, 0, 0, 0, 0.8 * size, 1.35 * size, 0.02);
    pen.draw(lamp, WITNESS, 0, 0.08 * size, 0, 0.62 * size, 0.98 * size, 0.1);
    pen.draw(lamp, 0xffffff, 0, -0.54 * size, 0, 0.2 * size, 0.1 * size, 0.1).pop();
  }

  /** Hangs an arrow over a body, at a steady size on the screen, with a dark edge. */
  private pointAt({ x, y, z, height = 1.9 }: ActorView, colour: number, scale: number): void {
    const { pen, marker } = this.kit;
    const { distance, heading, pitch } = this.stage;
    const size = distance * 0.02 * scale;
    pen.start(x, y + height, z, heading + Math.PI, pitch);
    pen.draw(marker, 0x10151e, 0, 0.5 + size, 0, size * 1.35).draw(marker, colour, 0, 0.5 + size, 0, size);
  }
}
