import type { ActorView, Room } from '@foi/ai';
import type { CompiledMap, Vec3 } from '@foi/sim';
import type { Sketch } from './sketch';

/** What an overlay of the map draws from. */
export interface Ground {
  map: CompiledMap;
  /** Whether a place is on a floor that is being shown. */
  isShown(at: Vec3): boolean;
}

/** What an overlay of the AI's mind draws from. */
export interface Moment extends Ground {
  room: Pick<Room, 'debugView'>;
  actors: ReadonlyMap<number, ActorView>;
  /** The selected actor, with its car or its driver. */
  picked: ReadonlySet<number>;
}

interface Look {
  name: string;
  /** Colours, by what they mean. */
  key: Readonly<Record<string, string>>;
  /** The width of its lines. */
  pixels: number;
  /** It shows through buildings. */
  isOnTop?: boolean;
}

export interface MapOverlay extends Look {
  /** It is drawn again only when this changes. */
  versionOf?(ground: Ground): number;
  drawMap(sketch: Sketch, ground: Ground): void;
}

export interface MindOverlay extends Look {
  drawMind(sketch: Sketch, moment: Moment): void;
}

export type Overlay = MapOverlay | MindOverlay;
