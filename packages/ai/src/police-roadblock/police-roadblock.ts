import type { Dispatcher } from '../police/dispatch';
import { packUp, whyDone } from './pack-up';
import type { Cordon } from './roadblock';
import { considerBlock } from './set-up';

/** Packs up the blocks that are of no more use, and sets those that are due. */
export function keepRoadblocks<Scene extends Cordon & Dispatcher<Scene>>(scene: Scene): void {
  const { roadblocks, records } = scene;
  for (let i = roadblocks.rows.length - 1; i >= 0; i--) {
    const reason = whyDone(scene, roadblocks.rows[i]);
    if (reason) packUp(scene, roadblocks.rows[i], reason);
  }
  for (let i = 0; i < records.rows.length; i++) considerBlock(scene, records.rows[i]);
}
