import { xxh32 } from '@foi/hash';
import { FoiError } from '@foi/sim';
import { MOST_CHUNK_BYTES } from './format';

const HEAD_BYTES = 20;
/** Deflate stores so many bytes as they are, after a head of its own. */
const BLOCK = { bytes: 0xffff, head: 5 };

/** Goes on from a `FileWriter`, with chunks that are stored and not compressed. That would cost more than all the rest of recording. */
export class ChunkWriter {
  private constructor(private last: number) {}

  /** A writer for what follows a chunk. */
  static after({ buffer, byteOffset }: Uint8Array): ChunkWriter {
    return new ChunkWriter(new DataView(buffer, byteOffset).getUint32(HEAD_BYTES - 4, true));
  }

  copy(): ChunkWriter {
    return new ChunkWriter(this.last);
  }

  chunk(tag: string, json: unknown, bytes: Uint8Array = new Uint8Array(0)): Uint8Array {
    const text = asciiOf(json);
    const length = 4 + text.length + bytes.length;
    if (length > MOST_CHUNK_BYTES)
      throw new FoiError('too-large', `a chunk of ${length} bytes is over the limit of ${MOST_CHUNK_BYTES}`);
    const blocks = Math.ceil(length / BLOCK.bytes);
    const chunk = new Uint8Array(HEAD_BYTES + BLOCK.head * blocks + length);
    const view = new DataView(chunk.buffer);
    // The body is laid at the very end, and then each block is moved up to its own head.
    const start = chunk.length - length;
    view.setUint32(start, text.length, true);
    putText(text, chunk, start + 4);
    chunk.set(bytes, chunk.length - bytes.length);
    for (let done = 0, at = HEAD_BYTES; done < length; done += BLOCK.bytes, at += BLOCK.head + BLOCK.bytes) {
      const size = Math.min(length - done, BLOCK.bytes);
      chunk.copyWithin(at + BLOCK.head, start + done, start + done + size);
      chunk[at] = done + size === length ? 1 : 0;
      view.setUint32(at + 1, size | (~size << 16), true);
    }
    putText(tag, chunk, 0);
    const body = chunk.subarray(HEAD_BYTES);
    [body.length, length, parseInt(xxh32(body), 16)].forEach((word, i) =>
      view.setUint32(4 + 4 * i, word, true),
    );
    this.last = parseInt(xxh32(chunk.subarray(0, HEAD_BYTES - 4), this.last), 16);
    view.setUint32(HEAD_BYTES - 4, this.last, true);
    return chunk;
  }
}

function asciiOf(json: unknown): string {
  const escape = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(json).replace(/[\x80-\uffff]/g, escape);
}

function putText(text: string, bytes: Uint8Array, at: number): void {
  for (let i = 0; i < text.length; i++) bytes[at + i] = text.charCodeAt(i);
}
