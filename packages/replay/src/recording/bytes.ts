/** Bytes that grow. Setting `length` back drops the last of them, and keeps their memory. */
export class ByteWriter {
  length = 0;
  bytes = new Uint8Array(256);
  view = new DataView(this.bytes.buffer);

  /** What has been written. It is not a copy. */
  get written(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }

  /** Makes room for so many more. `putByte`, `putWhole` and `putWord` rely on it. */
  reserve(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    const { written } = this;
    this.bytes = new Uint8Array(2 * (this.length + count));
    this.bytes.set(written);
    this.view = new DataView(this.bytes.buffer);
  }

  putByte(byte: number): void {
    this.bytes[this.length++] = byte;
  }

  /** 32 bits as a varint: seven to a byte, so five bytes at the most. */
  putWhole(whole: number): void {
    const { bytes } = this;
    let at = this.length;
    for (; whole >>> 7 !== 0; whole >>>= 7) bytes[at++] = whole | 128;
    bytes[at] = whole;
    this.length = at + 1;
  }

  putWord(word: number): void {
    this.view.setInt32(this.length, word, true);
    this.length += 4;
  }

  append(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
  }
}

/** Past the end, it throws a `RangeError`. */
export class ByteReader {
  at = 0;
  private readonly view: DataView;

  constructor({ buffer, byteOffset, byteLength }: Uint8Array) {
    this.view = new DataView(buffer, byteOffset, byteLength);
  }

  get left(): number {
    return this.view.byteLength - this.at;
  }

  takeByte(): number {
    return this.view.getUint8(this.at++);
  }

  takeWhole(): number {
    let whole = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7)
      whole |= ((byte = this.takeByte()) & 127) << shift;
    return whole >>> 0;
  }

  takeWord(): number {
    return this.view.getInt32((this.at += 4) - 4, true);
  }

  takeDouble(): number {
    return this.view.getFloat64((this.at += 8) - 8, true);
  }
}

/** What `read` makes of the bytes, or undefined if it throws a `RangeError` or leaves any unread. */
export function readAll<Result>(bytes: Uint8Array, read: (reader: ByteReader) => Result): Result | undefined {
  const reader = new ByteReader(bytes);
  try {
    const result = read(reader);
    return reader.left === 0 ? result : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Moves the sign to the lowest bit, so that a small negative number is a short varint too. */
export function zigzag(value: number): number {
  return (value << 1) ^ (value >> 31);
}

export function unzigzag(whole: number): number {
  return (whole >>> 1) ^ -(whole & 1);
}
