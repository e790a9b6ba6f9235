import type { Page } from '../page/page';
import type { Layer } from '../stage/layer';

export function castLayers(_page: Page): Layer[] {
  return [];
}
