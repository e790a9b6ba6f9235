import type { Notes } from '../notes';
import { BUILT_KEYS } from '../osm/build-town';
import { emptyExtract, type Extract, type NodeRef, type Tags } from '../osm/extract';
import { isBuilding } from '../osm/structures';
import { Tagged } from '../osm/tags';
import type { Place } from '../town/projection';
import type { Feature } from './features';
import { isFromOsm, tagsOf } from './properties';

/** Turns features into the nodes, ways and relations that they would be in OpenStreetMap. */
export function toExtract(features: Feature[], notes: Notes): Extract {
  const extract = emptyExtract();
  const { nodes, ways, relations } = extract;
  const tagged = features.map((feature) => ({ ...feature, tags: tagsOf(feature) }));
  const isPlain = !tagged.some((feature) => isBuilt(feature) || isFromOsm(feature));

  // Features share places and not nodes, so a gate finds its wall by where it is.
  const refs = new Map<string, string>();
  const keyOf = ({ lat, lon }: Place): string => `${lat} ${lon}`;
  for (const { label, points, tags } of tagged) {
    for (const place of points) {
      refs.set(keyOf(place), String(nodes.size));
      nodes.set(String(nodes.size), { label, place, tags });
    }
  }

  for (const feature of tagged) {
    const { label, points, lines, polygons, tags } = feature;
    if (points.length + lines.length + polygons.length === 0)
      notes.add('Features dropped for having no geometry', label);
    if (lines.length + polygons.length === 0) continue;
    if (isPlain) {
      notes.add(
        `${polygons.length > 0 ? 'Polygons taken as buildings' : 'Lines taken as roads'}, as nothing is tagged`,
        label,
      );
    } else if (!isBuilt(feature)) {
      notes.add('Features dropped for having no building, highway or barrier property', label);
      continue;
    }
    const refOf = (place: Place): string => (tags.has('barrier') && refs.get(keyOf(place))) || '';
    const nodesOf = (line: Place[]): NodeRef[] => line.map((place) => ({ place, ref: refOf(place) }));
    const addWay = (line: Place[], wayTags: Tags): void =>
      void ways.set(String(ways.size), { label, nodes: nodesOf(line), tags: wayTags });

    for (const line of lines) addWay(line, isPlain ? withTag(tags, 'highway', 'road') : tags);
    const areaTags = isPlain ? withTag(tags, 'building', 'yes') : tags;
    for (const rings of polygons) {
      if (!isBuilding(new Tagged(label, areaTags, notes))) {
        // A polygon with a highway tag is a square, unless it is the loop of a roundabout.
        const isLoop = tags.has('junction') || tags.get('area') === 'no';
        for (const ring of rings) addWay(ring, isLoop ? tags : withTag(tags, 'area', 'yes'));
      } else if (rings.length === 1) addWay(rings[0], areaTags);
      else {
        const members = rings.map((ring, i) => ({
          ref: `ring ${i}`,
          role: i > 0 ? 'inner' : 'outer',
          nodes: nodesOf(ring),
        }));
        relations.set(String(relations.size), {
          label,
          members,
          tags: withTag(areaTags, 'type', 'multipolygon'),
        });
      }
    }
  }
  return extract;
}

function isBuilt({ tags, lines, polygons }: Feature & { tags: Tags }): boolean {
  return lines.length + polygons.length > 0 && BUILT_KEYS.some((key) => tags.has(key));
}

function withTag(tags: Tags, key: string, value: string): Tags {
  return new Map(tags).set(key, value);
}
