import type { Tags } from '../osm/extract';
import { quote, refuse } from '../text';
import type { Layer } from './layers';
import { keyOf } from './schema';

const LAYER_NAME = /^(colli[sd]|solids?\d*$|block(ed|ing|ers?)\d*$|obstacles?\d*$)|collisions?\d*$/;
const DENIED = /(no|non|not|without)colli/;
const PROPERTIES = ['collides', 'collide', 'collision', 'collidable', 'solid', 'blocked'];

export function isTrue(value = ''): boolean {
  return /^(true|yes|1)$/i.test(value);
}

/** Which layers and tiles stop bodies. */
export class Collision {
  private readonly names: string[];
  private readonly keys: string[];
  /** With only layers named, no other layer's tiles count. */
  readonly isByLayerAlone: boolean;

  constructor(
    private readonly layers: readonly Layer[],
    layer: string | readonly string[] = [],
    private readonly property?: string,
  ) {
    this.names = [layer].flat();
    this.keys = property === undefined ? PROPERTIES : [keyOf(property)];
    this.isByLayerAlone = this.names.length > 0 && property === undefined;
    const absent = this.names.find((name) => !layers.some((layer) => isCalled(layer, name)));
    if (absent !== undefined)
      refuse(`Tiled map has no layer ${quote(absent)}; name one of ${this.choices()}`);
  }

  /** Whether everything in the layer blocks. */
  isSolid(layer: Layer): boolean {
    if (this.names.length > 0) return this.names.some((name) => isCalled(layer, name));
    const isNamed =
      this.property === undefined &&
      layer.hints.map(keyOf).some((hint) => LAYER_NAME.test(hint) && !DENIED.test(hint));
    return this.says(layer.properties) ?? isNamed;
  }

  /** What the collision property says, if it is there. */
  says(properties: Tags): boolean | undefined {
    const key = this.keys.find((key) => properties.has(key));
    return key === undefined ? undefined : isTrue(properties.get(key));
  }

  /** The layers' names, for a message. */
  choices(): string {
    const names = this.layers.map(({ path }) => quote(path.join('/')));
    return names.slice(0, 12).join(', ') + (names.length > 12 ? ', …' : '');
  }
}

/** By its own name, a group's, or its path, as in `town/walls`. */
function isCalled({ path }: Layer, name: string): boolean {
  return `/${keyOf(path.join('/'))}/`.includes(`/${keyOf(name)}/`);
}
