import { refuse } from '../text';
import type { Place } from '../town/projection';
import { emptyExtract, type NodeRef, type OsmRelation, type Tags } from './extract';

export type Attributes = Partial<Record<string, string>>;

/** Overpass reports a timeout or a lack of memory in a remark, after as much as it had found. */
export function checkRemark(remark: string): void {
  if (!remark.includes('error')) return;
  const said = remark.trim().slice(0, 100);
  refuse(`OSM text is incomplete, as Overpass reported "${said}"; query a smaller area`);
}

/** Gathers elements in any order, leaving out the deleted ones. */
export class ElementReader {
  readonly extract = emptyExtract();
  private depth = 0;
  private tagged?: { tags?: Tags };
  private nodes?: NodeRef[];
  private members?: OsmRelation['members'];

  constructor(private readonly where: () => string) {}

  open(name: string, attributes: Attributes): void {
    this.depth++;
    if (this.depth === 2) this.openElement(name, attributes);
    else if (this.depth > 2) this.openPart(name, attributes);
    else if (name !== 'osm')
      refuse(`OSM text starts with <${name.slice(0, 40)}>, not <osm>; give an OSM XML export`);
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
    refuse(`OSM ${this.where()} has the ${axis} "${text.slice(0, 40)}"; ${cure}`);
  }
}
