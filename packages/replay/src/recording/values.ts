// Events and commands repeat a few shapes with other numbers in them. Each shape is stored once, as JSON with 0 for
// every number, and each value as its shape's place and its numbers. That is a fifth of the bytes to compress.

/** A step in a tree that spells shapes out, key by key. */
class Branch {
  readonly next = new Map<unknown, Branch>();
  /** The JSON of the shape that ends here. */
  shape: string | undefined = undefined;
}

const NUMBER = Symbol('number');
const OBJECT = Symbol('object');
const ARRAY = Symbol('array');
const END = Symbol('end');
/** A tree that users' own strings have grown past this is begun again. */
const MOST_BRANCHES = 50_000;

/** Values in a row. It shares nothing with what it was made from. */
export class Flat {
  shapes: string[] = [];
  /** How many of the numbers each value has. */
  sizes: number[] = [];
  numbers: number[] = [];

  copy(): Flat {
    return Object.assign(new Flat(), {
      shapes: [...this.shapes],
      sizes: [...this.sizes],
      numbers: [...this.numbers],
    });
  }
}

export class Flattener {
  private root = new Branch();
  private branches = 0;

  /** `omitted` are keys to leave out at the top. Without `keepsSign`, -0 becomes 0, as it does in JSON. */
  constructor(
    private readonly omitted: readonly string[],
    private readonly keepsSign: boolean,
  ) {}

  add(value: object, flat: Flat): void {
    if (this.branches > MOST_BRANCHES) Object.assign(this, { root: new Branch(), branches: 0 });
    const start = flat.numbers.length;
    const branch = this.walk(value, this.root, flat, true);
    flat.shapes.push((branch.shape ??= JSON.stringify(value, this.blanker(value))));
    flat.sizes.push(flat.numbers.length - start);
  }

  private blanker(top: object): (this: unknown, key: string, value: unknown) => unknown {
    const { omitted } = this;
    return function (key, value) {
      return this === top && omitted.includes(key) ? undefined : Number.isFinite(value) ? 0 : value;
    };
  }

  private walk(value: unknown, from: Branch, flat: Flat, isTop = false): Branch {
    if (typeof value === 'number' && Number.isFinite(value)) {
      flat.numbers.push(this.keepsSign ? value : value + 0);
      return this.follow(from, NUMBER);
    }
    if (typeof value !== 'object' || value === null) return this.follow(from, value);
    const isArray = Array.isArray(value);
    const isPlain = isArray || isTop || (value.constructor === Object && !('toJSON' in value));
    if (!isPlain) return this.walk(JSON.parse(JSON.stringify(value)), from, flat);
    let branch = this.follow(from, isArray ? ARRAY : OBJECT);
    for (const key in value) {
      if (!isTop || !this.omitted.includes(key))
        branch = this.walk(value[key as never], this.follow(branch, key), flat);
    }
    return this.follow(branch, END);
  }

  private follow(from: Branch, token: unknown): Branch {
    const known = from.next.get(token);
    if (known) return known;
    const branch = new Branch();
    from.next.set(token, branch);
    this.branches++;
    return branch;
  }
}

// A number is a varint whose low two bits say what the rest is: whole, thousandths, millionths, or followed by a double.
const SCALES = [1, 1e3, 1e6];
const DOUBLE = 3;
const MOST_SCALED = 1 << 27;

/** Packs the values of some ticks. The bytes give, for each tick, how many values it has and then those. */
export function packValues(ticks: readonly Flat[]): [shapes: unknown[], bytes: Uint8Array] {
  const places = new Map<string, number>();
  const view = new DataView(
    new ArrayBuffer(
      ticks.reduce((sum, flat) => sum + 5 + 5 * flat.sizes.length + 9 * flat.numbers.length, 0),
    ),
  );
  let end = 0;
  const put = (whole: number): void => {
    for (; whole > 127; whole >>>= 7) view.setUint8(end++, (whole & 127) | 128);
    view.setUint8(end++, whole);
  };
  const putNumber = (value: number): void => {
    for (let kind = 0; kind < DOUBLE && !Object.is(value, -0); kind++) {
      const scaled = Math.round(value * SCALES[kind]);
      if (Math.abs(scaled) >= MOST_SCALED) break;
      if (scaled / SCALES[kind] === value) return put((((scaled << 1) ^ (scaled >> 31)) << 2) | kind);
    }
    put(DOUBLE);
    view.setFloat64((end += 8) - 8, value, true);
  };
  for (const { shapes, sizes, numbers } of ticks) {
    put(shapes.length);
    for (let i = 0, at = 0; i < shapes.length; i++) {
      put(places.get(shapes[i]) ?? places.set(shapes[i], places.size).size - 1);
      for (let left = sizes[i]; left > 0; left--) putNumber(numbers[at++]);
    }
  }
  return [
    [...places.keys()].map((shape) => JSON.parse(shape) as unknown),
    new Uint8Array(view.buffer, 0, end),
  ];
}

/** The most members that the values of one chunk may have between them. */
const MOST_MEMBERS = 8_000_000;

/** The values of so many ticks, or undefined if the bytes do not fit the shapes. */
export function unpackValues<Value>(
  shapes: readonly Value[],
  bytes: Uint8Array,
  ticks: number,
): Value[][] | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let next = 0;
  let members = 0;
  const take = (): number => {
    let whole = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7)
      whole |= ((byte = view.getUint8(next++)) & 127) << shift;
    return whole >>> 0;
  };
  const fill = (shape: unknown): unknown => {
    if (members++ > MOST_MEMBERS || shape === undefined) throw new RangeError('no such value');
    if (Array.isArray(shape)) return shape.map(fill);
    if (typeof shape === 'object' && shape !== null)
      return Object.fromEntries(Object.entries(shape).map(([key, member]) => [key, fill(member)]));
    if (typeof shape !== 'number') return shape;
    const word = take();
    if ((word & 3) === DOUBLE) return view.getFloat64((next += 8) - 8, true);
    return ((word >>> 3) ^ -((word >>> 2) & 1)) / SCALES[word & 3];
  };
  try {
    const values = Array.from({ length: ticks }, () => {
      const list: Value[] = [];
      for (let left = take(); left > 0; left--) list.push(fill(shapes[take()]) as Value);
      return list;
    });
    return next === bytes.length ? values : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
