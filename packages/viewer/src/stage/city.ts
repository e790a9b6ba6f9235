import type { CompiledMap } from '@foi/sim';
import { AlwaysDepth, DoubleSide, Group, Mesh, MeshDepthMaterial, MeshLambertMaterial } from 'three';
import type { BufferGeometry, Material } from 'three';
import { forCity, forGround } from './city-material';
import { Cutaway } from './cutaway';
import { buildGround } from './ground';
import { buildStructures } from './structures';
import { tilesOf } from './tiles';

/** The least side of a tile in metres, and the most tiles along a side of the map. */
const TILE = { side: 70, across: 12 };

/** All of a map that never moves. */
export class City {
  readonly object = new Group();
  readonly cutaway: Cutaway;
  private readonly owned = new Set<{ dispose(): void }>();

  constructor(readonly map: CompiledMap) {
    const { solid, glass, blocks } = buildStructures(map);
    this.cutaway = new Cutaway(map, blocks);
    const { texture } = this.cutaway;
    const painted = (more: object): Material => new MeshLambertMaterial({ vertexColors: true, ...more });

    const ground = this.add(buildGround(map), forGround(painted({ depthFunc: AlwaysDepth })));
    ground.renderOrder = -1;
    ground.position.y = -0.02;
    ground.receiveShadow = true;

    const { minX, minZ, maxX, maxZ } = map.geometry.bounds;
    const side = Math.max(TILE.side, (maxX - minX) / TILE.across, (maxZ - minZ) / TILE.across);
    const walls = forCity(painted({ shadowSide: DoubleSide }), texture);
    const customDepthMaterial = forCity(new MeshDepthMaterial(), texture);
    for (const tile of tilesOf(solid, side))
      Object.assign(this.add(tile, walls), { customDepthMaterial, castShadow: true, receiveShadow: true });
    const panes = forCity(painted({ transparent: true, opacity: 0.45, depthWrite: false }), texture);
    for (const tile of tilesOf(glass, side * 2)) this.add(tile, panes);
    this.owned.add(texture).add(customDepthMaterial);
  }

  dispose(): void {
    this.object.removeFromParent();
    for (const thing of this.owned) thing.dispose();
  }

  private add(geometry: BufferGeometry, material: Material): Mesh {
    const mesh = new Mesh(geometry, material);
    this.owned.add(geometry).add(material);
    this.object.add(mesh);
    return mesh;
  }
}
