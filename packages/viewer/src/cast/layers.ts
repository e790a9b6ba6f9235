import type { Page } from '../page/page';
import type { Layer } from '../stage/layer';
import { CastLayer } from './cast-layer';
import { EffectsLayer } from './effects-layer';
import { HelicopterLayer } from './helicopter';

export { CastLayer };

export function castLayers({ stage }: Page): Layer[] {
  return [new CastLayer(stage), new EffectsLayer(stage), new HelicopterLayer()];
}
