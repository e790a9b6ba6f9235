import type { RoomEvent, RoomView } from '@foi/ai';
import { blendViews } from '@foi/colyseus/client';
import { createClock, TICK_SECONDS } from '@foi/sim';
import type { Frame } from './source';

/** Something that goes a tick at a time. */
export interface Ticking {
  view(): RoomView;
  /** Undefined once there are no more ticks. */
  step(): readonly RoomEvent[] | undefined;
}

/** Enough for the longest frame at the highest speed. */
const MAX_CATCH_UP = 240;

/** Turns ticks into smooth frames. */
export class Stepper {
  private readonly clock = createClock({ maxCatchUp: MAX_CATCH_UP });
  private ms = 0;
  private before: RoomView;
  private after: RoomView;
  private hasJumped = true;

  constructor(private readonly ticking: Ticking) {
    this.before = this.after = ticking.view();
    this.clock.advance(0);
  }

  /** Says that the state has changed by other means than a step. */
  jump(): void {
    this.before = this.after = this.ticking.view();
    this.hasJumped = true;
  }

  advance(ms: number): Frame {
    const { clock, ticking, hasJumped } = this;
    const events: RoomEvent[] = [];
    const due = clock.advance((this.ms += ms));
    for (let i = 0; i < due; i++) {
      if (i === due - 1) this.before = due === 1 ? this.after : ticking.view();
      events.push(...(ticking.step() ?? []));
    }
    if (due > 0) this.after = ticking.view();
    this.hasJumped = false;
    const { before, after } = this;
    const seconds = (before.tick + (after.tick - before.tick) * clock.fraction) * TICK_SECONDS;
    return { view: blendViews(before, after, clock.fraction), events, seconds, hasJumped };
  }
}
