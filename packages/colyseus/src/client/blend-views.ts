import type { ActorView, RoomView } from '@foi/ai';
import { clamp, distance, TICK_SECONDS, wrapAngle, type Vec3 } from '@foi/sim';

/** m/s. What went faster was put there, as by a respawn, and is not drawn on the way. */
const FASTEST = 150;
const ANGLES = ['heading', 'pitch', 'aim', 'wheelAngle'] as const;

/** The later view, with its actors, items and helicopters `share` of the way from where the earlier one had them. */
export function blendViews(before: RoomView, after: RoomView, share: number): RoomView {
  const rest = 1 - clamp(share, 0, 1);
  const reach = FASTEST * (after.tick - before.tick) * TICK_SECONDS;

  function blend<Thing extends Vec3 & Pick<ActorView, 'id'> & Partial<Omit<ActorView, 'kind'>>>(
    olds: Thing[],
    things: Thing[],
  ): Thing[] {
    const byId = new Map(olds.map((old) => [old.id, old]));
    return things.map((thing) => {
      const old = byId.get(thing.id);
      if (!old || distance(old, thing) > reach) return thing;
      const blended = { ...thing };
      for (const axis of ['x', 'y', 'z'] as const) blended[axis] += rest * (old[axis] - thing[axis]);
      for (const name of ANGLES) {
        const [from, to] = [old[name], thing[name]];
        if (from !== undefined && to !== undefined)
          blended[name] = wrapAngle(to + rest * wrapAngle(from - to));
      }
      return blended;
    });
  }

  const lightsOf = (view: RoomView): (Vec3 & { id: number })[] =>
    view.helicopters.map(({ id, light }) => ({ id, ...light }));
  const lights = blend(lightsOf(before), lightsOf(after)).map(({ x, y, z }) => ({ x, y, z }));
  const helicopters = blend(before.helicopters, after.helicopters).map((each, i) => ({
    ...each,
    light: lights[i],
  }));
  return {
    ...after,
    actors: blend(before.actors, after.actors),
    items: blend(before.items, after.items),
    helicopters,
  };
}
