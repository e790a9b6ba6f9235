import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { FoiError } from '../error';
import { xxh32 } from '../xxh32';

// A file is a signature and then chunks. A chunk is a head of five 32-bit words (its tag, its length packed and
// unpacked, the checksum of its body, and the checksum of those four, seeded by the last chunk's) and a deflated
// body. A body is the length of some JSON, that JSON, and any bytes. All numbers are little-endian.

/** The high byte and the line ends show a file that was carried as text. */
const SIGNATURE = [0x89, 0x46, 0x4f, 0x49, 0x0d, 0x0a];
const KINDS = { save: 0x53, recording: 0x52 };
const START_BYTES = SIGNATURE.length + 2;
const HEAD_BYTES = 20;
/** A whole chunk may end in fewer zeros than this. */
const MIN_ZEROS = 8;

export type FileKind = keyof typeof KINDS;

/** What the readers of saves and recordings take, in bytes where no other unit is named. */
export const FILE_LIMITS = Object.freeze({
  bytes: 1 << 30,
  chunks: 1_000_000,
  /** One chunk, unpacked. */
  chunkBytes: 1 << 27,
  /** All chunks, unpacked: this much, and `expansion` for each byte of the file. */
  unpackedBytes: 1 << 25,
  expansion: 200,
  /** The fields of all rows of one state. */
  fields: 1 << 23,
  /** Levels of JSON. */
  depth: 32,
});

export function refuseFile(kind: FileKind, cause: string): never {
  throw new FoiError('bad-file', `this ${kind} is damaged: ${cause}; use another copy`);
}

function checksum(bytes: Uint8Array, seed = 0): number {
  return parseInt(xxh32(bytes, seed), 16);
}

function viewOf({ buffer, byteOffset, byteLength }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, byteLength);
}

export function concat(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

function hasMinusZero(value: unknown): boolean {
  return typeof value === 'object' && value ? Object.values(value).some(hasMinusZero) : Object.is(value, -0);
}

/** JSON.parse reads -0, which hashes unlike 0, but JSON.stringify does not write it. */
function stringify(json: unknown): string {
  const text = JSON.stringify(json);
  if (!hasMinusZero(json)) return text;
  let mark = '-0';
  while (text.includes(`${mark}"`)) mark += '0';
  return JSON.stringify(json, (_, value: unknown) => (Object.is(value, -0) ? mark : value)).replaceAll(
    `"${mark}"`,
    '-0',
  );
}

/** Turns chunks into the bytes of a file, to be written in the order that they were made. */
export class FileWriter {
  /** Without it, the chunks that follow are deflate's stored blocks, which is many times quicker. */
  compresses = true;
  private last = 0;

  start(kind: FileKind, version: number): Uint8Array {
    const start = Uint8Array.of(...SIGNATURE, KINDS[kind], version);
    this.last = checksum(start);
    return start;
  }

  /** Another writer, which goes on from the same chunk. */
  copy(): FileWriter {
    return Object.assign(new FileWriter(), this);
  }

  /** `tag` is four ASCII letters. */
  chunk(tag: string, json: unknown, bytes: Uint8Array = new Uint8Array(0)): Uint8Array {
    const text = strToU8(stringify(json));
    const body = concat([new Uint8Array(4), text, bytes]);
    viewOf(body).setUint32(0, text.length, true);
    if (body.length > FILE_LIMITS.chunkBytes)
      throw new FoiError(
        'too-large',
        `a chunk of ${body.length} bytes is over the limit of ${FILE_LIMITS.chunkBytes}`,
      );
    // Left to itself, the library sizes its table by Math.log, which engines may round differently.
    const packed = deflateSync(body, { level: this.compresses ? 1 : 0, mem: 3 });
    const chunk = concat([strToU8(tag), new Uint8Array(HEAD_BYTES - 4), packed]);
    const view = viewOf(chunk);
    [packed.length, body.length, checksum(packed)].forEach((word, i) =>
      view.setUint32(4 + 4 * i, word, true),
    );
    view.setUint32(16, (this.last = checksum(chunk.subarray(0, 16), this.last)), true);
    return chunk;
  }
}

/** A chunk whose checksums hold, and that is unpacked only when read. */
export class Chunk {
  constructor(
    private readonly kind: FileKind,
    readonly tag: string,
    private readonly packed: Uint8Array,
    private readonly length: number,
  ) {}

  read(): { json: unknown; bytes: Uint8Array } {
    try {
      const body = this.unpack();
      const end = 4 + viewOf(body).getUint32(0, true);
      const json: unknown = JSON.parse(strFromU8(body.subarray(4, end)));
      if (end <= body.length && isShallow(json, FILE_LIMITS.depth))
        return { json, bytes: body.subarray(end) };
    } catch {
      // Whichever of these failed, the cause and the cure are the same.
    }
    return refuseFile(this.kind, 'a chunk does not unpack to what it says');
  }

  /** In small pieces, so that one that unpacks to more than it said is stopped early. */
  private unpack(): Uint8Array {
    const { packed, length } = this;
    const parts: Uint8Array[] = [];
    let size = 0;
    const stream = new Inflate((part) => {
      size += part.length;
      parts.push(part);
    });
    for (let at = 0; at < packed.length && size <= length; at += 16384)
      stream.push(packed.subarray(at, at + 16384), at + 16384 >= packed.length);
    if (size !== length) throw new RangeError('wrong length');
    return concat(parts);
  }
}

function isShallow(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((member) => isShallow(member, levels - 1));
}

/** What a file holds, going by its first bytes. */
export function kindOfFile(bytes: Uint8Array): FileKind | undefined {
  if (!(bytes instanceof Uint8Array) || SIGNATURE.some((byte, i) => bytes[i] !== byte)) return undefined;
  return (Object.keys(KINDS) as FileKind[]).find((kind) => KINDS[kind] === bytes[SIGNATURE.length]);
}

/** The whole chunks of a file, and whether it ends in part of another. `newest` is the last version known. */
export function readFile(
  bytes: Uint8Array,
  kind: FileKind,
  newest: number,
): { chunks: Chunk[]; isCut: boolean } {
  checkStart(bytes, kind, newest);
  const view = viewOf(bytes);
  const chunks: Chunk[] = [];
  let last = checksum(bytes.subarray(0, START_BYTES));
  let room = FILE_LIMITS.unpackedBytes + FILE_LIMITS.expansion * bytes.length;
  // A crash can leave a file longer than what was written to it, with zeros for the rest.
  const zerosAt = bytes.findLastIndex((byte) => byte !== 0) + 1;
  const written = bytes.length - zerosAt >= MIN_ZEROS ? zerosAt : bytes.length;
  let at = START_BYTES;
  while (at + HEAD_BYTES <= bytes.length) {
    const [packed, length, sum, head] = [4, 8, 12, 16].map((offset) => view.getUint32(at + offset, true));
    last = checksum(bytes.subarray(at, at + 16), last);
    if (head !== last && at + HEAD_BYTES > written) break;
    if (head !== last) refuseFile(kind, `the chunk at byte ${at} has been altered`);
    if (length > FILE_LIMITS.chunkBytes || (room -= length) < 0 || chunks.length === FILE_LIMITS.chunks)
      throw new FoiError(
        'too-large',
        `this ${kind} unpacks to more than the limits allow, from byte ${at} on`,
      );
    const body = bytes.subarray(at + HEAD_BYTES, at + HEAD_BYTES + packed);
    const isSound = body.length === packed && checksum(body) === sum;
    if (!isSound && at + HEAD_BYTES + packed > written) break;
    if (!isSound) refuseFile(kind, `the chunk at byte ${at} has been altered`);
    chunks.push(new Chunk(kind, strFromU8(bytes.subarray(at, at + 4), true), body, length));
    at += HEAD_BYTES + packed;
  }
  return { chunks, isCut: at < bytes.length };
}

function checkStart(bytes: Uint8Array, kind: FileKind, newest: number): void {
  const refuse = (message: string): never => {
    throw new FoiError('bad-file', message);
  };
  if (!(bytes instanceof Uint8Array))
    throw new FoiError('bad-argument', `a ${kind} is a Uint8Array; read the file as bytes, and not as text`);
  if (bytes.length > FILE_LIMITS.bytes)
    throw new FoiError(
      'too-large',
      `this ${kind} has ${bytes.length} bytes, over the limit of ${FILE_LIMITS.bytes}`,
    );
  const found = kindOfFile(bytes);
  if (bytes.length < START_BYTES && SIGNATURE.every((byte, i) => i >= bytes.length || bytes[i] === byte))
    refuse(`this ${kind} is ${bytes.length > 0 ? 'cut short' : 'empty'}; use another copy`);
  if (
    !found &&
    strFromU8(bytes.subarray(0, 8), true).includes('FOI') &&
    (bytes[0] & 0x80 || bytes[0] === 0x3f)
  )
    refuse(`this ${kind} has been altered, as by being copied as text; copy it again as binary`);
  if (found !== kind) refuse(found ? `this is a ${found}, and not a ${kind}` : `this is not a foi ${kind}`);
  const version = bytes[START_BYTES - 1];
  if (version > newest)
    refuse(`this ${kind} is version ${version}, and this foi reads up to ${newest}; upgrade foi`);
}
