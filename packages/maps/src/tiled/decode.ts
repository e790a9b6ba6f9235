import { FoiError } from '@foi/sim';
import base64 from 'base64-js';
import { Decompress } from 'fflate';
import { decompress as unzstd } from 'fzstd';
import { quote, refuse } from '../text';
import type { Chunk, RawLayer } from './schema';

/** Packed bytes to inflate at a time, so that data which swells past its layer is stopped within a few megabytes. */
const SLICE_BYTES = 4096;

/** The global tile ids of a layer or of one of its chunks, row by row, with their flip bits. */
export function decodeTiles(
  chunk: Chunk,
  layer: Pick<RawLayer, 'encoding' | 'compression'>,
  label: string,
): Uint32Array {
  const { data, width, height } = chunk;
  const count = width * height;
  const checkCount = (found: number, isFinal = true): void => {
    if (isFinal ? found === count : found <= count) return;
    refuse(
      `${label} has ${isFinal ? found : 'too many'} tiles for its size of ${width} × ${height}; save the map again`,
    );
  };
  if (typeof data !== 'string' || layer.encoding === 'csv') {
    const values =
      typeof data === 'string'
        ? data
            .trim()
            .replace(/,$/, '')
            .split(',', 2 * count + 1)
        : data;
    checkCount(values.length);
    return Uint32Array.from(values, (value) => {
      const gid = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
      if (typeof gid === 'number' && (gid >>> 0 === gid || (gid | 0) === gid)) return gid;
      const found = typeof value === 'object' ? 'something' : quote(String(value).trim());
      refuse(`${label} has ${found} where a tile's number belongs; save the map again`);
    });
  }

  const text = data.replace(/\s+/g, '');
  if (text.length % 4 !== 0 || /[^\w+/=-]/.test(text))
    refuse(`${label} has broken or cut-off base64; save the map again`);
  const bytes = unpack(base64.toByteArray(text), layer.compression, 4 * count, label, checkCount);
  checkCount(bytes.length / 4);
  const words = new DataView(bytes.buffer, bytes.byteOffset);
  return new Uint32Array(count).map((_, i) => words.getUint32(4 * i, true));
}

function unpack(
  packed: Uint8Array,
  compression: string,
  length: number,
  label: string,
  checkCount: (found: number, isFinal?: boolean) => void,
): Uint8Array {
  if (compression === '') return packed;
  if (!['zlib', 'gzip', 'zstd'].includes(compression))
    refuse(`${label} has the compression ${quote(compression)}; save it with zlib, gzip, zstd or none`);
  const bytes = new Uint8Array(length);
  try {
    if (compression === 'zstd') {
      checkCount((zstdLength(packed) ?? length) / 4);
      return unzstd(packed, bytes);
    }
    let filled = 0;
    const stream = new Decompress((part) => {
      checkCount((filled + part.length) / 4, false);
      bytes.set(part, filled);
      filled += part.length;
    });
    for (let at = 0; at < packed.length; at += SLICE_BYTES)
      stream.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
    return bytes.subarray(0, filled);
  } catch (error) {
    if (error instanceof FoiError) throw error;
    refuse(`${label} has broken ${compression} data (${(error as Error).message}); save the map again`);
  }
}

/** The length that a frame's header gives, since the library does not say how much of its buffer it filled. */
function zstdLength(frame: Uint8Array): number | undefined {
  const flags = frame[4];
  const isOneSegment = (flags >> 5) & 1;
  const size = [isOneSegment, 2, 4, 8][flags >> 6];
  const start = 6 - isOneSegment + [0, 1, 2, 4][flags & 3];
  if (size === 0 || frame[0] !== 0x28) return;
  return (
    frame.subarray(start, start + size).reduceRight((sum, byte) => sum * 256 + byte, 0) +
    (size === 2 ? 256 : 0)
  );
}
