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
const POLICE = 0x4da3ff;
/** Metres from the camera beyond which actors are too small to find without a marker. */
const FAR = 170;

/** The people, dogs and cars. As a `ghost`, they are see-through. */
export class CastLayer implements Layer {
  readonly object = new Group();
  private readonly kit: Kit;
  private readonly signs = new VanSigns();
  private readonly motions = new Map<number, Motion>();
  private frames = 0;
  private seconds = 0;

  constructor(
    private readonly stage: Stage,
    private readonly options: { ghost?: boolean } = {},
  ) {
    this.kit = new Kit(options.ghost);
    this.object.add(this.kit.object, this.signs.object);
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
    signs.clear();
    for (const event of events) {
      const motion = event.type === 'shot' || event.type === 'thrown' ? motions.get(event.by) : undefined;
      if (motion) motion.recoil = 1;
    }
    for (const actor of view.actors) {
      const motion = this.move(actor, passed);
      if (this.stage.isLifted(actor)) continue;
      if (isCar(actor)) {
        drawCar(kit, actor, motion, seconds);
        for (const { van, name } of view.teams)
          if (van === actor.id && !actor.burnt) signs.draw(kit.pen, actor, name);
      } else (actor.kind === 'dog' ? drawDog : drawPerson)(kit, actor, motion, seconds);
      if (!this.options.ghost) this.mark(actor, bodyOf(view, actor));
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

  private mark(actor: ActorView, body: ActorView): void {
    const { pen, ring, marker } = this.kit;
    const { session, distance, heading } = this.stage;
    const size = Math.max(distance * 0.022, 0.3);
    const top = (body.height ?? 1.9) + 0.5 + size;
    pen.start(body.x, body.y, body.z, heading + Math.PI / 4);
    if (actor.id === session.selected.value)
      pen.draw(ring, 0xffffff, 0, 0.06, 0, Math.max((body.length ?? 0.6) + 1.2, size * 2));
    if (actor.role === 'player') {
      const own = session.source.value?.player;
      pen.draw(marker, own && own !== actor.id ? OTHER_PLAYER : colourOf(actor), 0, top, 0, size);
    } else if (distance > FAR && actor.police && actor === body)
      pen.draw(marker, POLICE, 0, top, 0, size * 0.7);
  }
}
