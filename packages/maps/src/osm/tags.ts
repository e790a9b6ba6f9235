import { clamp, MAP_LIMITS } from '@foi/sim';
import { centimetres } from '../shapes/precision';
import type { Notes } from '../notes';
import type { Tags } from './extract';

const UNITS: [spelling: RegExp, metres: number][] = [
  [/^(m|meters?|metres?|м)?$/, 1],
  [/^cm$/, 0.01],
  [/^mm$/, 0.001],
  [/^(ft|feet|foot|['’′])$/, 0.3048],
  [/^(in|inch|inches|["”″]|'')$/, 0.0254],
];

/** Reads a length as people write it: `3.5`, `3,5 m`, `350cm`, `12 ft`, `11'6"`, and the first of `3;4` or `3-4`. */
export function parseMetres(text: string): number | undefined {
  const [first] = text
    .slice(0, 40)
    .toLowerCase()
    .replace(',', '.')
    .replace(/^(~|ca\.?|approx\.?)\s*/, '')
    .split(';');
  const match =
    /^(\d*\.?\d+)(?:\s*[-–]\s*[\d.,]+)?\s*([^\d\s.]*)\.?\s*(?:(\d*\.?\d+)\s*(?:in|["”″]|'')?)?\s*$/.exec(
      first,
    );
  const unit = match && UNITS.find(([spelling]) => spelling.test(match[2]))?.[1];
  if (!unit || (match[3] && unit !== 0.3048)) return;
  return Number(match[1]) * unit + Number(match[3] ?? 0) * 0.0254;
}

/** The tags of one element, with its numbers read and any that make no sense noted. */
export class Tagged {
  constructor(
    readonly id: string,
    private readonly tags: Tags | undefined,
    private readonly notes: Notes,
  ) {}

  /** The value in lower case, or '' without one. */
  get(key: string): string {
    return this.tags?.get(key)?.toLowerCase() ?? '';
  }

  is(key: string, ...values: string[]): boolean {
    return values.includes(this.get(key));
  }

  /** Whether the tag is there and not denied. */
  has(key: string): boolean {
    return !this.is(key, '', 'no');
  }

  /** A length or count from `least` to `most`. */
  number(key: string, least: number, most: number = MAP_LIMITS.height): number | undefined {
    if (this.get(key) === '') return;
    const value = parseMetres(this.get(key));
    if (value !== undefined && value >= least && value <= most) return centimetres(value);
    this.notes.add('Sizes ignored as unreadable or absurd', `${this.id} ${key}`);
  }

  /** -1 if the `layer` or `level` tag puts all of it below the ground, 1 if above, else 0. */
  side(key: 'layer' | 'level'): number {
    const signs = this.get(key)
      .split(';')
      .map((part) => clamp(Math.trunc(parseFloat(part) || 0), -1, 1));
    return signs.every((sign) => sign === signs[0]) ? signs[0] : 0;
  }
}
