export { defineTable, type RowOf, type TableDefinition, type Values } from './define-table';
export { describeDifference, diffTables, type Difference } from './diff';
export { FoiError, type FoiErrorCode } from './error';
export { field, type Field, type Fields } from './field';
export { fingerprint } from './fingerprint';
export type { List } from './list';
export {
  concat,
  FILE_LIMITS,
  FileWriter,
  kindOfFile,
  readFile,
  refuseFile,
  type Chunk,
  type FileKind,
} from './saved/file';
export { bytesOf, readTables, snapshotOf, type PlainTable } from './saved/plain';
export { shapeOf, shapeSchema, type TableShape } from './saved/shape';
export type { Snapshot } from './snapshot';
export { createStore, type Store, type TableSpec } from './store';
export { MAX_ROWS, slotOfId, type Table } from './table';
export { xxh32 } from './xxh32';
