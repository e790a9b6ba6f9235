import { BufferGeometry, DoubleSide, Float32BufferAttribute, Group, Mesh, MeshBasicMaterial } from 'three';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js';
import { LineSegmentsGeometry } from 'three/addons/lines/LineSegmentsGeometry.js';
import type { Overlay } from './overlay';
import type { Sketch } from './sketch';

/** Shows one sketch at a time, in two draws. WebGL's own lines are never more than a pixel wide. */
export class Sheet extends Group {
  private readonly lines: LineSegments2;
  private readonly fills: Mesh;

  constructor({ pixels, isOnTop }: Overlay, order: number) {
    super();
    const flat = {
      vertexColors: true,
      transparent: true,
      depthWrite: false,
      depthTest: !isOnTop,
      toneMapped: false,
    };
    this.lines = new LineSegments2(undefined, new LineMaterial({ ...flat, linewidth: pixels }));
    this.fills = new Mesh(
      undefined,
      new MeshBasicMaterial({ ...flat, side: DoubleSide, forceSinglePass: true, fog: false }),
    );
    this.lines.frustumCulled = this.fills.frustumCulled = false;
    this.lines.renderOrder = 1;
    this.renderOrder = order;
    this.add(this.fills, this.lines);
  }

  show({ lines, lineColours, fills, fillColours }: Sketch): void {
    this.lines.geometry.dispose();
    this.lines.geometry = new LineSegmentsGeometry().setPositions(lines).setColors(lineColours);
    this.lines.visible = lines.length > 0;
    this.fills.geometry.dispose();
    this.fills.geometry = new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(fills, 3))
      .setAttribute('color', new Float32BufferAttribute(fillColours, 4));
  }
}
