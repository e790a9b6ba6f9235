import { FoiError } from '@foi/sim';
import { SaxesParser } from 'saxes';
import type { GeoBounds, Place } from '../town/projection';

export type Tags = Map<string, string>;

/** A way's mention of a node. Overpass's `out geom` gives the place inline. */
export interface NodeRef {
  ref: string;
  place?: Place;
}

export interface OsmNode {
  place?: Place;
  tags?: Tags;
}

export interface OsmWay {
  nodes: NodeRef[];
  tags?: Tags;
}

export interface OsmRelation {
  /** The members that are ways. Their nodes are listed only by `out geom`. */
  members: { ref: string; role: string; nodes: NodeRef[] }[];
  tags?: Tags;
}

export interface Extract {
  bounds: GeoBounds[];
  nodes: Map<string, OsmNode>;
  ways: Map<string, OsmWay>;
  relations: Map<string, OsmRelation>;
}

type Attributes = Partial<Record<string, string>>;

const MOST_CHARACTERS = 200_000_000;

function refuse(message: string): never {
  throw new FoiError('bad-map', `OSM ${message}`);
}

/** Reads the elements of an OSM XML file, in any order, leaving out the deleted ones. */
export function readXml(text: string): Extract {
  checkKind(text);
  const parser = new SaxesParser();
  const reader = new ElementReader(() => parser.line);
  let remark = '';
  parser.on('opentag', ({ name, attributes }) => reader.open(name, attributes));
  parser.on('text', (words) => (remark = words));
  parser.on('closetag', ({ name }) => {
    reader.close();
    if (name !== 'remark' || !remark.includes('error')) return;
    refuse(`text is incomplete, as Overpass reported "${remark.trim().slice(0, 100)}"; query a smaller area`);
  });
  parser.on('error', ({ message }) => {
    const cause = message.replace(/^[\d:]+ |\.$/g, '').slice(0, 100);
    refuse(`line ${parser.line} is broken or cut-off XML (${cause}); mend it or export the file again`);
  });
  // XML allows nothing before its declaration, but pasted text often starts with a blank line.
  const xml = text.trimStart();
  parser.line = text.slice(0, text.length - xml.length).split('\n').length;
  parser.write(xml).close();
  return reader.extract;
}

function checkKind(text: string): void {
  if (text.length > MOST_CHARACTERS) {
    const size = `${text.length} characters, over the limit of ${MOST_CHARACTERS}`;
    throw new FoiError('too-large', `OSM text has ${size}; cut a smaller area with "osmium extract"`);
  }
  const start = text.trimStart().slice(0, 40);
  if (start === '') refuse('text is empty; export the area again');
  if (start.includes('OSMHeader'))
    refuse('text is PBF, not XML; convert it with "osmium cat in.pbf -o out.osm"');
  if (/^[{[]/.test(start)) refuse('text is JSON, not XML; export XML, which is [out:xml] in Overpass');
  if (!start.startsWith('<')) refuse('text is not XML; give an .osm file, unpacked and read as UTF-8');
}

class ElementReader {
  readonly extract: Extract = { bounds: [], nodes: new Map(), ways: new Map(), relations: new Map() };
  private depth = 0;
  private tagged?: { tags?: Tags };
  private nodes?: NodeRef[];
  private members?: OsmRelation['members'];

  constructor(private readonly line: () => number) {}

  open(name: string, attributes: Attributes): void {
    this.depth++;
    if (this.depth === 2) this.openElement(name, attributes);
    else if (this.depth > 2) this.openPart(name, attributes);
    else if (name !== 'osm')
      refuse(`text starts with <${name.slice(0, 40)}>, not <osm>; give an OSM XML export`);
  }

  close(): void {
    this.depth--;
  }

  private openElement(name: string, attributes: Attributes): void {
    this.tagged = this.nodes = this.members = undefined;
    const { id = '', action, visible, box } = attributes;
    if (action === 'delete' || visible === 'false') return;
    const { nodes, ways, relations } = this.extract;
    if (name === 'node') this.store(nodes, id, { place: this.place(attributes) });
    else if (name === 'way') this.store(ways, id, { nodes: (this.nodes = []) });
    else if (name === 'relation') this.store(relations, id, { members: (this.members = []) });
    else if (name === 'bounds')
      this.addBounds(['minlat', 'minlon', 'maxlat', 'maxlon'].map((key) => attributes[key]));
    else if (name === 'bound' && box) this.addBounds(box.split(','));
  }

  private openPart(name: string, attributes: Attributes): void {
    const { k, v, ref = '', role = '', type } = attributes;
    if (name === 'nd') this.nodes?.push({ ref, place: this.place(attributes) });
    else if (name === 'tag' && this.tagged && k && v) (this.tagged.tags ??= new Map()).set(k, v.trim());
    else if (name === 'member') {
      this.nodes = [];
      if (type === 'way') this.members?.push({ ref, role, nodes: this.nodes });
    }
  }

  /** Overpass may list an element twice, once without its tags. */
  private store<Element extends { tags?: Tags }>(
    all: Map<string, Element>,
    id: string,
    element: NoInfer<Element>,
  ): void {
    element.tags = all.get(id)?.tags;
    all.set(id, element);
    this.tagged = element;
  }

  private addBounds([minLat, minLon, maxLat, maxLon]: (string | undefined)[]): void {
    this.extract.bounds.push({
      minLat: this.degrees(minLat, 'latitude'),
      minLon: this.degrees(minLon, 'longitude'),
      maxLat: this.degrees(maxLat, 'latitude'),
      maxLon: this.degrees(maxLon, 'longitude'),
    });
  }

  private place({ lat, lon }: Attributes): Place | undefined {
    if (lat === undefined && lon === undefined) return;
    return { lat: this.degrees(lat, 'latitude'), lon: this.degrees(lon, 'longitude') };
  }

  private degrees(text = '', axis: 'latitude' | 'longitude'): number {
    const most = axis === 'latitude' ? 90 : 180;
    if (text.trim() !== '' && Math.abs(Number(text)) <= most) return Number(text);
    const cure = `write degrees from -${most} to ${most}, with a decimal point`;
    refuse(`line ${this.line()} has the ${axis} "${text.slice(0, 40)}"; ${cure}`);
  }
}
