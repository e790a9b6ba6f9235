import type { ByteReader, ByteWriter } from './bytes';

// Varints of half bytes, for numbers that are mostly tiny: three bits in each, and a fourth to say that more follow.

/** The most bytes that one takes. */
export const MOST_SMALL_BYTES = 6;

/** It relies on `out.reserve`, and nothing else may write to `out` until `finish`. */
export class NibbleWriter {
  /** What is not a whole byte yet, and whether that is 4 bits or 0. */
  private bits = 0;
  private held = 0;

  constructor(private readonly out: ByteWriter) {}

  putSmall(whole: number): void {
    for (; whole >>> 6 !== 0; whole >>>= 3) this.put((whole & 7) | 8, 4);
    // The last one or two go with no branch, since which it is cannot be foreseen.
    const more = (whole + 56) >> 6;
    this.put((whole & 7) | (more << 3) | ((whole >> 3) << 4), 4 + 4 * more);
  }

  finish(): void {
    if (this.held > 0) this.out.putByte(this.bits);
  }

  private put(code: number, size: number): void {
    const { out } = this;
    const bits = this.bits | (code << this.held);
    const held = this.held + size;
    out.bytes[out.length] = bits;
    out.length += held >> 3;
    this.bits = bits >> (held & 8);
    this.held = held & 7;
  }
}

export class NibbleReader {
  /** The high half of the last byte, or -1 once that is taken. */
  private high = -1;

  constructor(private readonly reader: ByteReader) {}

  takeSmall(): number {
    let whole = 0;
    for (let shift = 0, nibble = 8; nibble > 7; shift += 3) whole |= ((nibble = this.take()) & 7) << shift;
    return whole >>> 0;
  }

  private take(): number {
    const { high } = this;
    this.high = -1;
    if (high >= 0) return high;
    const byte = this.reader.takeByte();
    this.high = byte >> 4;
    return byte & 15;
  }
}
