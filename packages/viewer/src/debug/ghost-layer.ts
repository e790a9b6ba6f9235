import { TICK_SECONDS } from '@foi/sim';
import { Group } from 'three';
import { CastLayer } from '../cast/cast-layer';
import type { Page } from '../page/page';
import type { Layer } from '../stage/layer';
import { ReplaySource } from './replay-source';

/** The actors of a second recording, from its tracks, at the moment on show. */
export function ghostLayer({ session, stage }: Page): Layer {
  const cast: Layer = new CastLayer(stage, { ghost: true });
  const object = new Group().add(cast.object);
  return {
    object,
    reset: (source) => cast.reset?.(source),
    update(frame) {
      const source = session.source.value;
      const ghost = source instanceof ReplaySource ? source.ghost.value : undefined;
      const { tick } = frame.view;
      object.visible = !!ghost && tick >= ghost.recording.firstTick && tick <= ghost.recording.lastTick;
      if (!ghost || !object.visible) return;
      cast.update({ ...frame, view: ghost.tracks.viewAt(frame.seconds / TICK_SECONDS), events: [] });
    },
  };
}
