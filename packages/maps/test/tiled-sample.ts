import { fromTiled, type TiledOptions } from '../src';

/** Samples have tiles of 10 pixels and 1 m, on a sheet of 100 × 100 unless their rows say otherwise. */
export const tiledMap = (layers: object[], rest: object = {}) =>
  JSON.stringify({ type: 'map', width: 100, height: 100, tilewidth: 10, tileheight: 10, layers, ...rest });

export const properties = (values: object) => ({
  properties: Object.entries(values).map(([name, value]) => ({ name, value })),
});

/** Each digit of the rows is a tile's global id. */
export const tileLayer = (name: string, rows: string[], rest: object = {}) => ({
  type: 'tilelayer',
  name,
  width: rows[0].length,
  height: rows.length,
  data: [...rows.join('')].map(Number),
  ...rest,
});

export const objectLayer = (name: string, objects: object[], rest: object = {}) => ({
  type: 'objectgroup',
  name,
  objects: objects.map((object, i) => ({ id: i + 1, ...object })),
  ...rest,
});

export const tileset = (tiles: object[], rest: object = {}) => ({
  tilesets: [{ firstgid: 1, tilewidth: 10, tileheight: 10, tiles, ...rest }],
});

export const pixels = (...points: number[][]) => points.map(([x, y]) => ({ x, y }));

export function level(layers: object[], rest: object = {}, options?: TiledOptions) {
  const { map, notes } = fromTiled(tiledMap(layers, rest), options);
  const { roads = [], walls = [], buildings = [] } = map;
  return { map, roads, walls, buildings, notes: notes.join('\n') };
}

/** A made-up yard as Tiled's XML, with every kind of layer, shape and class. */
export const SAMPLE_TMX = `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="8" height="4" tilewidth="16" tileheight="16" infinite="0">
 <properties><property name="cellSize" type="float" value="12.5"/></properties>
 <tileset firstgid="1" name="yard" tilewidth="16" tileheight="16" tilecount="2" columns="2">
  <tile id="0"><properties><property name="collides" type="bool" value="true"/></properties></tile>
  <tile id="1"><objectgroup><object id="1" x="1" y="2" width="7" height="5" rotation="17"><ellipse/></object></objectgroup></tile>
 </tileset>
 <layer id="1" name="ground" width="8" height="4">
  <data encoding="csv">
1,1,0,0,0,0,2,2684354562,
0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,1
</data>
 </layer>
 <group id="2" name="town" offsetx="2" offsety="1">
  <objectgroup id="3" name="Roads">
   <object id="1" x="2" y="26"><polyline points="0,0 60,1.5 118,0"/></object>
   <object id="2" x="70" y="29" width="6" height="30"/>
  </objectgroup>
  <objectgroup id="4" name="things">
   <object id="3" type="building" x="20" y="38" width="24" height="16" rotation="8">
    <properties><property name="floors" type="int" value="2"/></properties>
   </object>
   <object id="4" name="front" type="door" x="31" y="39.5"><point/></object>
   <object id="5" class="wall" x="84" y="40"><polyline points="0,0 12,3 14,15"/></object>
   <object id="6" name="Große Wiese" type="zone" x="44" y="2"><polygon points="0,0 30,0 24,14"/></object>
  </objectgroup>
 </group>
</map>
`;

/** Tiled's JSON, with packed layers and a tile object. */
export const SAMPLE_TMJ = tiledMap(
  [
    tileLayer('solid', ['12', '01']),
    tileLayer('b', ['1'], { encoding: 'base64', compression: 'zlib', data: 'eJxjZGBgAAAACAAC' }),
    tileLayer('c', ['1'], { encoding: 'base64', compression: 'zstd', data: 'KLUv/SAEIQAAAQAAAA==' }),
    objectLayer('houses', [
      { gid: 2, x: 90, y: 90, width: 80, height: 50, rotation: 5 },
      { type: 'road', x: 1, y: 200, width: 300, height: 60 },
    ]),
  ],
  tileset([{ id: 1, objectgroup: { objects: [{ width: 5, height: 5 }] } }]),
);
