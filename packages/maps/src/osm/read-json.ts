import { isRecord } from '@foi/sim';
import { refuse } from '../text';
import { checkRemark, ElementReader, type Attributes } from './elements';
import type { Extract } from './extract';

const ATTRIBUTES = 'id ref role type action visible lat lon minlat minlon maxlat maxlon'.split(' ');

/** Reads the JSON of Overpass and of the OSM API, by telling it as the XML elements that it stands for. */
export function readJson(json: unknown): Extract {
  if (!isRecord(json) || !Array.isArray(json.elements))
    refuse('OSM text is JSON with no "elements"; give an Overpass export, or use fromGeoJson for GeoJSON');
  if (typeof json.remark === 'string') checkRemark(json.remark);
  let index = 0;
  const reader = new ElementReader(() => `elements[${index}]`);
  const tell = (name: string, attributes: Attributes): void => {
    reader.open(name, attributes);
    reader.close();
  };
  const tellNodes = (line: Record<string, unknown>): void => {
    const [refs, places] = [listOf(line.nodes), listOf(line.geometry)];
    for (let i = 0; i < Math.max(refs.length, places.length); i++)
      tell('nd', { ...attributesOf(places[i]), ref: textOf(refs[i]) });
  };

  reader.open('osm', {});
  if (isRecord(json.bounds)) tell('bounds', attributesOf(json.bounds));
  for (const element of json.elements as unknown[]) {
    if (!isRecord(element)) refuse(`OSM elements[${index}] is not an object; export the file again`);
    reader.open(textOf(element.type) ?? '', attributesOf(element));
    tellNodes(element);
    for (const member of listOf(element.members).filter(isRecord)) {
      tell('member', attributesOf(member));
      tellNodes(member);
    }
    if (isRecord(element.tags))
      for (const [k, value] of Object.entries(element.tags)) tell('tag', { k, v: textOf(value) });
    reader.close();
    index++;
  }
  return reader.extract;
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function textOf(value: unknown): string | undefined {
  return value === undefined || typeof value === 'object' ? undefined : String(value);
}

function attributesOf(source: unknown): Attributes {
  const attributes: Attributes = {};
  if (isRecord(source))
    for (const key of ATTRIBUTES) if (key in source) attributes[key] = textOf(source[key]);
  return attributes;
}
