import type { Room } from '@foi/ai';
import { record, type Recorder } from '@foi/replay';
import { appendFileSync, closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';

/** A match on its way to a file. Each piece is written at once, so that a crash loses five seconds at most. */
export class MatchFile {
  readonly path: string;
  private readonly file: number;
  private readonly recorder: Recorder;

  constructor(game: Room, folder: string, roomId: string) {
    const time = new Date().toISOString().slice(0, 19).replaceAll(':', '-');
    mkdirSync(folder, { recursive: true });
    this.path = join(folder, `${time}-${roomId.replace(/[^\w-]/g, '_')}.foi`);
    this.file = openSync(this.path, 'wx');
    try {
      // The server never rolls back, so a tick is confirmed as it runs.
      this.recorder = record(game, { rollbackTicks: 0, write: (bytes) => appendFileSync(this.file, bytes) });
    } catch (error) {
      closeSync(this.file);
      throw error;
    }
  }

  get hasStopped(): boolean {
    return this.recorder.error !== undefined;
  }

  /** Throws if any of it could not be written. */
  close(): void {
    try {
      this.recorder.finish();
    } finally {
      closeSync(this.file);
    }
  }
}
