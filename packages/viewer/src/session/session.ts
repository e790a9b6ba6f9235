import type { AnyBrain } from '@foi/ai';
import { TICK_SECONDS } from '@foi/sim';
import { batch, signal } from '@preact/signals';
import type { Frame, Source } from './source';

/** A tab that was hidden must not come back to a long stretch of catching up. */
const MAX_FRAME_MS = 250;

/** What is being shown, and how. Every part of the page reads it, and none reads another part's state. */
export class Session {
  readonly source = signal<Source | undefined>(undefined);
  readonly frame = signal<Frame | undefined>(undefined);
  readonly isPaused = signal(false);
  readonly speed = signal(1);
  /** The actor that was clicked, or 0. */
  readonly selected = signal(0);
  readonly isDebugging = signal(false);
  readonly isMenuOpen = signal(false);
  /** Whether a match that is played here has traffic and pedestrians. */
  readonly isPopulated = signal(true);
  /** What is being loaded, and what last went wrong. */
  readonly task = signal<string | undefined>(undefined);
  readonly error = signal<string | undefined>(undefined);
  /** Ticks that the next frame runs even in a pause. */
  owedTicks = 0;

  constructor(readonly brains: readonly AnyBrain[]) {}

  show(source: Source): void {
    this.source.value?.close?.();
    batch(() => {
      this.source.value = source;
      this.frame.value = { ...source.advance(0), hasJumped: true };
      this.isPaused.value = this.isMenuOpen.value = false;
      this.speed.value = 1;
      this.selected.value = 0;
      this.error.value = undefined;
    });
  }

  /** Does slow work that may fail on a bad file. What was being shown stays if it does. */
  async attempt(task: string, work: () => unknown): Promise<void> {
    this.task.value = task;
    // Lets the page say so before the work blocks it.
    await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
    try {
      await work();
    } catch (error) {
      this.fail(error);
    }
    this.task.value = undefined;
  }

  fail(error: unknown): void {
    this.error.value = error instanceof Error ? error.message : String(error);
  }

  /** Called once for each frame of the display, with the time since the last. */
  advance(ms: number): void {
    const source = this.source.value;
    if (!source) return;
    const isHeld = this.isPaused.value || this.isMenuOpen.value;
    const pace = source.isRemote ? 1 : isHeld ? 0 : this.speed.value;
    const owedMs = 1000 * TICK_SECONDS * this.owedTicks;
    this.owedTicks = 0;
    try {
      this.frame.value = source.advance(Math.min(ms, MAX_FRAME_MS) * pace + owedMs);
    } catch (error) {
      // A user's brain may throw.
      this.isPaused.value = true;
      this.fail(error);
    }
  }
}
