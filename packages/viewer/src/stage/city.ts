import type { CompiledMap } from '@foi/sim';
import { AlwaysDepth, Group, Mesh, MeshDepthMaterial, MeshLambertMaterial } from 'three';
import { forCity } from './city-material';
import { Cutaway } from './cutaway';
import { buildGround } from './ground';
import { buildStructures } from './structures';

/** All of a map that never moves, in three draw calls. */
export class City {
  readonly object = new Group();
  readonly cutaway: Cutaway;
  private readonly meshes: Mesh<Mesh['geometry'], MeshLambertMaterial>[];

  constructor(readonly map: CompiledMap) {
    const { solid, glass, blocks } = buildStructures(map);
    this.cutaway = new Cutaway(map, blocks);
    const { texture } = this.cutaway;
    const ground = new Mesh(
      buildGround(map),
      new MeshLambertMaterial({ vertexColors: true, depthFunc: AlwaysDepth }),
    );
    ground.renderOrder = -1;
    ground.position.y = -0.02;
    const walls = new Mesh(solid, forCity(new MeshLambertMaterial({ vertexColors: true }), texture));
    walls.customDepthMaterial = forCity(new MeshDepthMaterial(), texture);
    walls.castShadow = walls.receiveShadow = ground.receiveShadow = true;
    const clear = new MeshLambertMaterial({
      vertexColors: true,
      transparent: true,
      opacity: 0.45,
      depthWrite: false,
    });
    this.meshes = [ground, walls, new Mesh(glass, forCity(clear, texture))];
    this.object.add(...this.meshes);
  }

  dispose(): void {
    this.object.removeFromParent();
    this.cutaway.texture.dispose();
    for (const { geometry, material, customDepthMaterial } of this.meshes) {
      geometry.dispose();
      material.dispose();
      customDepthMaterial?.dispose();
    }
  }
}
