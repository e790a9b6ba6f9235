import type { Ring } from '@foi/sim';
import { escapeUTF8 } from 'entities';
import { oneLine } from '../terminal';

type Attributes = Readonly<Record<string, string | number>>;

/** `children` are elements, never users' text: that goes through `label`. */
export function element(name: string, attributes: Attributes, children: readonly string[] = []): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? short(value) : escapeUTF8(value)}"`,
  );
  return `<${name}${written.join('')}${children.length > 0 ? `>${children.join('\n')}</${name}>` : '/>'}`;
}

export function label(text: string, attributes: Attributes): string {
  // XML cannot hold these two characters at all.
  return element('text', attributes, [escapeUTF8(oneLine(text).replace(/[\ufffe\uffff]/g, ''))]);
}

function short(value: number): number {
  return Math.round(value * 100) / 100;
}

export function openPath(points: Ring): string {
  return `M${points.map(([x, z]) => `${short(x)} ${short(z)}`).join(' ')}`;
}

export function closedPath(rings: readonly Ring[]): string {
  return rings.map((ring) => `${openPath(ring)}Z`).join('');
}
