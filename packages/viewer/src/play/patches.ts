import type { RoomEvent, RoomView } from '@foi/ai';
import { blendViews } from '@foi/colyseus/client';
import { clamp, TICK_SECONDS, toTicks } from '@foi/sim';
import type { Frame } from '../session/source';

/** How far behind the newest patch it aims to draw, so that one patch may come late unseen. */
const DELAY_TICKS = toTicks(0.1);
/** Further behind than this, it skips ahead. */
const MAX_LAG_TICKS = toTicks(0.5);
/** The time over which a smaller drift is taken up. */
const DRIFT_SECONDS = 0.5;
/** A hidden tab draws nothing, and must not hoard what comes meanwhile. */
const MAX_PATCHES = 100;

/** Turns a server's patches, which come unevenly, into smooth frames. */
export class Patches {
  private readonly queue: { view: RoomView; events: RoomEvent[] }[];
  private tick: number;
  private hasJumped = true;

  constructor(first: RoomView) {
    this.queue = [{ view: first, events: [] }];
    this.tick = first.tick;
  }

  add(view: RoomView, events: readonly RoomEvent[]): void {
    if (this.queue.push({ view, events: [...events] }) <= MAX_PATCHES) return;
    this.queue.shift();
    this.hasJumped = true;
  }

  advance(ms: number): Frame {
    const { queue, hasJumped } = this;
    const newest = queue[queue.length - 1].view.tick;
    const seconds = ms / 1000;
    const coasted = this.tick + seconds / TICK_SECONDS;
    const lag = newest - DELAY_TICKS - coasted;
    const share = lag > MAX_LAG_TICKS ? 1 : Math.min(seconds / DRIFT_SECONDS, 1);
    this.tick = clamp(coasted + lag * share, Math.max(this.tick, queue[0].view.tick), newest);

    // A patch's events go out with the first frame that shows its view.
    const events = queue[0].events.splice(0);
    while (queue.length > 1 && queue[1].view.tick <= this.tick) {
      queue.shift();
      events.push(...queue[0].events.splice(0));
    }
    const [before, after = before] = queue;
    events.push(...after.events.splice(0));
    const span = after.view.tick - before.view.tick || 1;
    const view = blendViews(before.view, after.view, (this.tick - before.view.tick) / span);
    this.hasJumped = false;
    return { view, events, seconds: this.tick * TICK_SECONDS, hasJumped };
  }
}
