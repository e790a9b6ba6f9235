import type { Object3D } from 'three';
import type { Frame, Source } from '../session/source';

/** One kind of thing that is drawn. */
export interface Layer {
  readonly object: Object3D;
  /** Called before the first frame of each source. */
  reset?(source: Source): void;
  update(frame: Frame): void;
}
