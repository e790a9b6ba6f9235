import { logger } from '@colyseus/core';
import type { Room } from '@foi/ai';
import { record, type Recorder } from '@foi/replay';
import { appendFileSync, closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';

/** A match on its way to a file. Each piece is written at once, so that a crash loses five seconds at most. */
export class MatchFile {
  readonly path: string;
  private readonly file: number;
  private readonly recorder: Recorder;
  private isClosed = false;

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

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    try {
      try {
        this.recorder.finish();
      } finally {
        closeSync(this.file);
      }
    } catch (error) {
      logger.error(`${this.path}: ${(error as Error).message}`);
    }
  }
}

/** A disk that fails costs the recording, and never the match. */
export function recordMatch(game: Room, folder: string, roomId: string): MatchFile | undefined {
  try {
    return new MatchFile(game, folder, roomId);
  } catch (error) {
    logger.error(`room ${roomId} is not recorded: ${(error as Error).message}`);
    return undefined;
  }
}
