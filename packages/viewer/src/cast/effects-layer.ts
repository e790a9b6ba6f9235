import type { Geometry } from '@foi/sim';
import type { Object3D } from 'three';
import type { Frame, Source } from '../session/source';
import type { Layer } from '../stage/layer';
import type { Stage } from '../stage/stage';
import { Brush } from './brush';
import { burstOf, drawBurst, type Burst } from './bursts';
import { drawHazards } from './hazards';

/** Light, smoke, fire and shots. They go by the match's time, so they freeze in a pause. */
export class EffectsLayer implements Layer {
  readonly object: Object3D;
  private readonly brush: Brush;
  private readonly bursts: Burst[] = [];
  private geometry: Geometry | undefined;

  constructor(stage: Stage) {
    this.brush = new Brush(stage);
    this.object = this.brush.object;
  }

  reset({ map }: Source): void {
    this.geometry = map.geometry;
    this.bursts.length = 0;
  }

  update({ view, events, seconds, hasJumped }: Frame): void {
    const { brush, bursts, geometry } = this;
    if (hasJumped) bursts.length = 0;
    for (const event of events) {
      const burst = geometry && burstOf(event, view, geometry);
      if (burst) bursts.push(burst);
    }
    brush.clear();
    drawHazards(brush, view, seconds);
    let kept = 0;
    for (const burst of bursts) {
      if (seconds >= burst.end) continue;
      bursts[kept++] = burst;
      if (!brush.stage.isLifted(burst.at)) drawBurst(brush, burst, seconds);
    }
    bursts.length = kept;
  }
}
