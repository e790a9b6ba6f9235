import * as v from 'valibot';
import { check, finite, whole } from '../input/check';
import { TICKS_PER_SECOND } from '../math/time';

export interface ClockOptions {
  /** The most ticks that one `advance` asks for. The rest of a stall is dropped. Default 15, a quarter of a second. */
  maxCatchUp?: number;
}

export const CLOCK_OPTIONS = { maxCatchUp: v.optional(whole(1, 1e6), 15) };

/** In ticks. It keeps a time that falls exactly on a tick from being rounded to just before it. */
const SLACK = 1e-6;

/** Turns the time that it is told into whole ticks. It reads no clock and sets no timer. */
export class Clock {
  /** All the ticks that it has asked for. */
  ticks = 0;
  /** Those that stalls have cost. */
  dropped = 0;
  /** From 0 to 1: how far the last time was into the next tick. */
  fraction = 0;
  private startMs = NaN;
  private lastMs = NaN;

  constructor(readonly maxCatchUp: number) {}

  /** Returns how many ticks to step now. The first call starts the clock. */
  advance(nowMs: number): number {
    if (!Number.isFinite(nowMs)) check(finite, nowMs, 'the time given to advance');
    if (Number.isNaN(this.startMs)) this.startMs = nowMs;
    // A wall clock that is set back must not freeze the game until it catches up.
    else if (nowMs < this.lastMs) this.startMs -= this.lastMs - nowMs;
    this.lastMs = nowMs;

    // Counting from the start, and not from the last call, leaves no error to pile up.
    const elapsed = ((nowMs - this.startMs) * TICKS_PER_SECOND) / 1000;
    const owed = Math.max(Math.floor(elapsed + SLACK) - this.ticks - this.dropped, 0);
    const due = Math.min(owed, this.maxCatchUp);
    this.ticks += due;
    this.dropped += owed - due;
    this.fraction = Math.max(elapsed - this.ticks - this.dropped, 0);
    return due;
  }
}

/** A fixed-step clock for a server's loop: `for (let due = clock.advance(now); due > 0; due--) room.step()`. */
export function createClock(options: ClockOptions = {}): Clock {
  return new Clock(check(v.strictObject(CLOCK_OPTIONS), options, 'createClock').maxCatchUp);
}
