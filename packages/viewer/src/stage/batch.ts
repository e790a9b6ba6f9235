import { Color, DynamicDrawUsage, Group, InstancedBufferAttribute, InstancedMesh } from 'three';
import type { BufferGeometry, Material, Matrix4 } from 'three';

const tint = new Color();

/** Any number of copies of one shape, listed afresh for each frame and drawn in one call. */
export class Batch {
  readonly object = new Group();
  private mesh: InstancedMesh;
  private colours: InstancedBufferAttribute;

  constructor(
    private readonly shape: BufferGeometry,
    private readonly material: Material,
  ) {
    material.vertexColors = true;
    [this.mesh, this.colours] = this.allot(256);
  }

  clear(): void {
    this.mesh.count = 0;
    this.mesh.visible = false;
  }

  add(matrix: Matrix4, colour: number, opacity = 1): void {
    if (this.mesh.count === this.colours.count) this.grow();
    const { mesh, colours } = this;
    tint.setHex(colour);
    colours.setXYZW(mesh.count, tint.r, tint.g, tint.b, opacity);
    mesh.setMatrixAt(mesh.count++, matrix);
    mesh.visible = mesh.instanceMatrix.needsUpdate = colours.needsUpdate = true;
  }

  private allot(room: number): [InstancedMesh, InstancedBufferAttribute] {
    const colours = new InstancedBufferAttribute(new Float32Array(room * 4), 4).setUsage(DynamicDrawUsage);
    const mesh = new InstancedMesh(this.shape.clone().setAttribute('color', colours), this.material, room);
    mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    mesh.count = 0;
    mesh.frustumCulled = false;
    mesh.castShadow = mesh.receiveShadow = this.material.depthWrite && !this.material.transparent;
    this.object.add(mesh);
    return [mesh, colours];
  }

  private grow(): void {
    const { mesh, colours } = this;
    [this.mesh, this.colours] = this.allot(colours.count * 2);
    this.mesh.instanceMatrix.array.set(mesh.instanceMatrix.array);
    this.colours.array.set(colours.array);
    this.mesh.count = mesh.count;
    mesh.removeFromParent().dispose();
    mesh.geometry.dispose();
  }
}
