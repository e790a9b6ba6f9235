import { checkText, parseJson, parseXml, refuse, startOf } from '../text';

interface Element {
  name: string;
  attributes: Partial<Record<string, string>>;
  children: Element[];
  text: string;
  /** The tiles of data that is written as one element each, which are too many to keep as children. */
  gids?: number[];
}

type Json = Record<string, unknown>;

export const DEEPEST = 100;
const NUMBERS = new Set(
  'id x y width height rotation gid firstgid tilewidth tileheight offsetx offsety'.split(' '),
);
const LAYER_TYPES = new Map(
  Object.entries({ layer: 'tilelayer', objectgroup: 'objectgroup', group: 'group' }),
);

/** Reads a map, a tileset or a template. XML comes back as the JSON that Tiled would write for it. */
export function readDocument(text: string, subject: string): unknown {
  const start = startOf(checkText(text, subject));
  if (start === '') refuse(`${subject} text is empty; save it again`);
  if (start[0] === '{') return parseJson(text, subject);
  if (start[0] !== '<') refuse(`${subject} text is not XML or JSON; save it from Tiled as one of those`);
  const root = readTree(text, subject);
  return { ...convert(root), type: root.name };
}

function readTree(text: string, subject: string): Element {
  const open: Element[] = [{ name: '', attributes: {}, children: [], text: '' }];
  parseXml(text, subject, (parser) => {
    parser.on('opentag', ({ name, attributes }) => {
      if (open.length > DEEPEST) refuse(`${subject} is nested over ${DEEPEST} deep; flatten its groups`);
      const [parent, element] = [open[open.length - 1], { name, attributes, children: [], text: '' }];
      if (name === 'tile' && parent.name !== 'tileset')
        (parent.gids ??= []).push(Number(attributes.gid ?? 0));
      else parent.children.push(element);
      open.push(element);
    });
    const addText = (words: string): void => void (open[open.length - 1].text += words);
    parser.on('text', addText);
    parser.on('cdata', addText);
    parser.on('closetag', () => open.pop());
  });
  return open[0].children[0];
}

function convert(element: Element): Json {
  const json: Json = {};
  for (const [key, value = ''] of Object.entries(element.attributes))
    json[key] = NUMBERS.has(key) ? numberOf(value) : key === 'infinite' ? value === '1' : value;
  const lists: Partial<Record<string, Json[]>> = element.name === 'map' ? { layers: [] } : {};
  const add = (key: string, item: Json): void => void (lists[key] ??= []).push(item);

  for (const child of element.children) {
    const { name } = child;
    if (name === 'properties') json.properties = propertiesOf(child);
    else if (name === 'data') Object.assign(json, dataOf(child));
    else if (name === 'polygon' || name === 'polyline') json[name] = pointsOf(child);
    else if (['ellipse', 'capsule', 'point', 'text'].includes(name)) json[name] = true;
    else if (name === 'image') {
      const { width, height } = convert(child);
      Object.assign(json, { imagewidth: width, imageheight: height });
    } else if (element.name === 'template' || element.name === 'tile' || name === 'tileoffset')
      json[name] = convert(child);
    else if (LAYER_TYPES.has(name)) add('layers', { ...convert(child), type: LAYER_TYPES.get(name) });
    else if (name === 'tileset' || name === 'tile' || name === 'object') add(`${name}s`, convert(child));
  }
  return { ...json, ...lists };
}

/** What is no number stays as it is written, for the error to show. */
function numberOf(text: string): number | string {
  return text.trim() !== '' && Number.isFinite(Number(text)) ? Number(text) : text;
}

function propertiesOf({ children }: Element): Json[] {
  return children.flatMap(({ attributes: { name, value }, children: [members], text }) =>
    members ? propertiesOf(members) : [{ name, value: value ?? text }],
  );
}

function pointsOf({ attributes: { points = '' } }: Element): Json[] {
  return (points.match(/\S+/g) ?? []).map((pair) => {
    const [x, y = '', ...rest] = pair.split(',');
    return { x: rest.length > 0 ? pair : numberOf(x), y: numberOf(y) };
  });
}

function dataOf(data: Element): Json {
  const { encoding, compression } = data.attributes;
  const tiles = ({ text, gids = [] }: Element): unknown => (encoding ? text : gids);
  const chunks = data.children.map((chunk) => ({ ...convert(chunk), data: tiles(chunk) }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: tiles(data) }) };
}
