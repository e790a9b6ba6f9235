import type { GeoBounds, Place } from '../town/projection';

export type Tags = Map<string, string>;

/** A way's mention of a node. Overpass's `out geom` gives the place inline. */
export interface NodeRef {
  ref: string;
  place?: Place;
}

interface Element {
  tags?: Tags;
  /** What notes call it, where that is not its kind and id. */
  label?: string;
}

export interface OsmNode extends Element {
  place?: Place;
}

export interface OsmWay extends Element {
  nodes: NodeRef[];
}

export interface OsmRelation extends Element {
  /** The members that are ways. Their nodes are listed only by `out geom`. */
  members: { ref: string; role: string; nodes: NodeRef[] }[];
}

export interface Extract {
  bounds: GeoBounds[];
  nodes: Map<string, OsmNode>;
  ways: Map<string, OsmWay>;
  relations: Map<string, OsmRelation>;
}

export function emptyExtract(): Extract {
  return { bounds: [], nodes: new Map(), ways: new Map(), relations: new Map() };
}
