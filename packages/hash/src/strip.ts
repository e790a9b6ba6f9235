import { FoiError } from './error';
import { STORAGE_BYTES } from './field';
import type { Layout } from './layout';
import type { Memory } from './row';

/**
 * One field of all of a table's rows, as they lie in the buffer. A loop that passes over most rows is several times
 * faster through this than through the rows. The value in slot `s` is `values[first + s * step]`, and 0 in a free one.
 */
export class Strip {
  readonly values: Memory[keyof Memory];
  readonly first: number;
  readonly step: number;

  constructor(memory: Memory, byteOffset: number, { columns, stride }: Layout, name: string) {
    const column = columns.find((each) => each.name === name && !each.field.capacity);
    if (!column) throw new FoiError('bad-argument', `a strip needs a field that is no list, not ${name}`);
    const bytes = STORAGE_BYTES[column.field.storage];
    this.values = memory[column.field.storage];
    this.first = ((byteOffset + column.offset) / bytes) | 0;
    this.step = (stride / bytes) | 0;
  }
}
