import { FILE_LIMITS, FoiError } from '@foi/hash';
import { ByteWriter, readAll, unzigzag, zigzag, type ByteReader } from './bytes';

// Events and commands repeat a few shapes with other numbers in them. Each shape is stored once, as JSON with 0 for
// every number, and each value as its shape's place and its numbers.

/** The most members that the values of one chunk may have between them. */
const MOST_MEMBERS = 8_000_000;

/** Numbers things in the order met. */
export class Places<Thing> {
  readonly all: Thing[] = [];
  private readonly known = new Map<Thing, number>();

  placeOf(thing: Thing): number {
    const place = this.known.get(thing);
    if (place !== undefined) return place;
    this.known.set(thing, this.all.length);
    return this.all.push(thing) - 1;
  }
}

/** The values of some ticks, and those so far of the next. It shares nothing with what they were made from. */
export class Tape {
  /** As JSON, one for each value. */
  readonly shapes: string[] = [];
  readonly numbers = new ByteWriter();
  /** How many shapes and bytes there were after each tick, from none. */
  private readonly shapeEnds = [0];
  private readonly byteEnds = [0];

  get hasPending(): boolean {
    return this.shapes.length > (this.shapeEnds.at(-1) as number);
  }

  /** A copy of what has come since the last tick ended, if anything. */
  pending(): Pending | undefined {
    if (!this.hasPending) return undefined;
    const { shapes, numbers, shapeEnds, byteEnds } = this;
    return [shapes.slice(shapeEnds.at(-1)), numbers.bytes.slice(byteEnds.at(-1), numbers.length)];
  }

  endTick(): void {
    this.shapeEnds.push(this.shapes.length);
    this.byteEnds.push(this.numbers.length);
  }

  /** Keeps so many ticks, and puts back what was pending after them. */
  rewind(ticks: number, pending?: Pending): void {
    this.shapeEnds.length = this.byteEnds.length = ticks + 1;
    this.shapes.length = this.shapeEnds[ticks];
    this.numbers.length = this.byteEnds[ticks];
    if (!pending) return;
    for (const shape of pending[0]) this.shapes.push(shape);
    this.numbers.append(pending[1]);
  }

  /** Writes the first ticks: how many values each has and their shapes' places, and then all their numbers. Returns the shapes. */
  pack(ticks: number, out: ByteWriter): unknown[] {
    const { shapes, shapeEnds } = this;
    const places = new Places<string>();
    const counts: number[] = [];
    out.reserve(5 * (ticks + shapeEnds[ticks]));
    for (let tick = 1, i = 0; tick <= ticks; tick++) {
      out.putWhole(shapeEnds[tick] - i);
      for (; i < shapeEnds[tick]; i++) {
        const place = places.placeOf(shapes[i]);
        counts[place] = (counts[place] ?? 0) + 1;
        out.putWhole(place);
      }
    }
    out.append(this.numbers.bytes.subarray(0, this.byteEnds[ticks]));
    const parsed = JSON.parse(`[${places.all.join()}]`) as unknown[];
    const members = parsed.reduce<number>(
      (sum, shape, place) => sum + counts[place] * (1 + sizeOf(shape)),
      0,
    );
    if (members <= MOST_MEMBERS) return parsed;
    const cause = `the commands or events of ${ticks} ticks have ${members} members, over the limit of ${MOST_MEMBERS}`;
    throw new FoiError('too-large', `${cause}; send fewer, such as poses only when they change`);
  }
}

function sizeOf(shape: unknown): number {
  const members = typeof shape === 'object' && shape !== null ? Object.values(shape) : [];
  return members.reduce<number>((sum, member) => sum + sizeOf(member), 1);
}

export type Pending = [shapes: string[], numbers: Uint8Array];

/** A step in a tree that spells shapes out, key by key. */
class Branch {
  /** The way that was last taken, which is nearly always the next too, and all the ways. */
  lastToken: unknown = undefined;
  last: Branch | undefined = undefined;
  readonly next = new Map<unknown, Branch>();
  /** The way on from a key whose value is a number. */
  number: Branch | undefined = undefined;
  /** The JSON of the shape that ends here. */
  shape: string | undefined = undefined;
}

const OBJECT = Symbol('object');
const ARRAY = Symbol('array');
const END = Symbol('end');
/** A tree that users' own strings have grown past this is begun again. */
const MOST_BRANCHES = 50_000;
/** A chunk's JSON has three levels of its own above a shape. */
const MOST_LEVELS = FILE_LIMITS.depth - 3;

/** It must meet just the numbers that JSON would write, in that order, or the chunk cannot be read. */
export class Flattener {
  private root = new Branch();
  private branches = 0;

  /** Events leave out their `tick` and `key`, and in them -0 becomes 0, as it does in JSON. */
  constructor(private readonly isForEvents: boolean) {}

  add(value: object, tape: Tape): void {
    if (this.branches > MOST_BRANCHES) Object.assign(this, { root: new Branch(), branches: 0 });
    const branch = this.walkMembers(value, this.root, tape.numbers, 1);
    tape.shapes.push((branch.shape ??= this.shapeOf(value)));
  }

  private shapeOf(value: { type?: unknown }): string {
    if (typeof value.type !== 'string') throw new FoiError('bad-argument', "an event's type is not a string");
    const members = Object.entries(value).filter(
      ([key, member]) => typeof member !== 'function' && !(this.isForEvents && isImplied(key)),
    );
    return JSON.stringify(Object.fromEntries(members), (_, member) => (Number.isFinite(member) ? 0 : member));
  }

  private walkMembers(holder: object, from: Branch, out: ByteWriter, level: number): Branch {
    const isEvent = this.isForEvents && level === 1;
    let branch = from;
    for (const key in holder) {
      if (!isEvent || !isImplied(key))
        branch = this.walk(holder[key as never], this.follow(branch, key), out, level + 1);
    }
    return branch;
  }

  private walk(value: unknown, from: Branch, out: ByteWriter, level: number): Branch {
    if (typeof value === 'number' && Number.isFinite(value)) {
      putNumber(this.isForEvents ? value + 0 : value, out);
      return (from.number ??= new Branch());
    }
    if (typeof value !== 'object' || value === null) return this.follow(from, value);
    if (!isPlain(value)) {
      const text = JSON.stringify(value) as string | undefined;
      return this.walk(text && JSON.parse(text), from, out, level);
    }
    if (level > MOST_LEVELS)
      throw new FoiError('too-large', `an event holds itself, or is more than ${MOST_LEVELS} levels deep`);
    if (!Array.isArray(value))
      return this.follow(this.walkMembers(value, this.follow(from, OBJECT), out, level), END);
    let branch = this.follow(from, ARRAY);
    for (let i = 0; i < value.length; i++) branch = this.walk(value[i], branch, out, level + 1);
    return this.follow(branch, END);
  }

  private follow(from: Branch, token: unknown): Branch {
    return from.last !== undefined && from.lastToken === token ? from.last : this.turn(from, token);
  }

  private turn(from: Branch, token: unknown): Branch {
    let branch = from.next.get(token);
    if (!branch) {
      from.next.set(token, (branch = new Branch()));
      this.branches++;
    }
    from.lastToken = token;
    return (from.last = branch);
  }
}

function isPlain(value: { toJSON?: unknown }): boolean {
  if (typeof value.toJSON === 'function') return false;
  return Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
}

function isImplied(key: string): boolean {
  return key === 'tick' || key === 'key';
}

// A number is a varint whose low two bits say what the rest is: whole, thousandths, millionths, or followed by a double.
const SCALES = [1, 1e3, 1e6];
const DOUBLE = 3;
const MOST_SCALED = 1 << 27;

function putNumber(value: number, out: ByteWriter): void {
  out.reserve(9);
  for (let kind = 0; kind < DOUBLE && !Object.is(value, -0); kind++) {
    const scaled = Math.round(value * SCALES[kind]);
    if (Math.abs(scaled) >= MOST_SCALED) break;
    if (scaled / SCALES[kind] === value) return out.putWhole((zigzag(scaled) << 2) | kind);
  }
  out.putByte(DOUBLE);
  out.view.setFloat64(out.length, value, true);
  out.length += 8;
}

function takeNumber(reader: ByteReader): number {
  const word = reader.takeWhole();
  return (word & 3) === DOUBLE ? reader.takeDouble() : unzigzag(word >>> 2) / SCALES[word & 3];
}

/** The values of so many ticks, or undefined if the bytes do not fit the shapes. */
export function unpackValues<Value>(
  shapes: readonly Value[],
  bytes: Uint8Array,
  ticks: number,
): Value[][] | undefined {
  return readAll(bytes, (reader) => {
    let members = 0;
    const fill = (shape: unknown): unknown => {
      if (members++ > MOST_MEMBERS || shape === undefined) throw new RangeError('no such value');
      if (Array.isArray(shape)) return shape.map(fill);
      if (typeof shape === 'object' && shape !== null)
        return Object.fromEntries(Object.entries(shape).map(([key, member]) => [key, fill(member)]));
      return typeof shape === 'number' ? takeNumber(reader) : shape;
    };
    const blanks = Array.from({ length: ticks }, () => {
      const list: Value[] = [];
      for (let left = reader.takeWhole(); left > 0; left--) {
        if (members++ > MOST_MEMBERS) throw new RangeError('too many values');
        list.push(shapes[reader.takeWhole()]);
      }
      return list;
    });
    return blanks.map((list) => list.map(fill) as Value[]);
  });
}
