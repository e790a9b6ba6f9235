import { CanvasTexture, Group, MeshLambertMaterial, PlaneGeometry, SRGBColorSpace } from 'three';
import { Batch } from '../stage/batch';
import type { Pen } from '../stage/pen';
import type { CarView } from './car';

const [WIDE, HIGH] = [512, 192];

function letter(name: string): Batch {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDE, height: HIGH });
  const ink = canvas.getContext('2d') as CanvasRenderingContext2D;
  const words = name.toUpperCase().split(' ');
  const half = Math.ceil(words.length / 2);
  Object.assign(ink, { font: 'bold 76px system-ui, sans-serif', textAlign: 'center', fillStyle: '#fff' });
  ink.fillText(words.slice(0, half).join(' '), WIDE / 2, 82, WIDE - 16);
  ink.fillText(words.slice(half).join(' '), WIDE / 2, 166, WIDE - 16);
  const map = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 });
  return new Batch(
    new PlaneGeometry(),
    new MeshLambertMaterial({ map, transparent: true, depthWrite: false }),
  );
}

/** A team's name, painted on the sides and the roof of its van. */
export class VanSigns {
  readonly object = new Group();
  private readonly byName = new Map<string, Batch>();

  clear(): void {
    for (const batch of this.byName.values()) batch.clear();
  }

  /** The pen must be in the space of the van's body. */
  draw(pen: Pen, { length, width, height }: CarView, name: string): void {
    let sign = this.byName.get(name);
    if (!sign) {
      this.byName.set(name, (sign = letter(name)));
      this.object.add(sign.object);
    }
    for (let side = -1; side <= 1; side += 2) {
      pen.push((side * width) / 2, height * 0.72, -length * 0.16, (side * Math.PI) / 2);
      pen.draw(sign, 0xffffff, 0, 0, 0, length * 0.56, height * 0.42, 1).pop();
    }
    pen
      .push(0, height + 0.02, -length * 0.33, Math.PI, Math.PI / 2)
      .draw(sign, 0xffffff, 0, 0, 0, width * 0.92, width * 0.45, 1)
      .pop();
  }
}
