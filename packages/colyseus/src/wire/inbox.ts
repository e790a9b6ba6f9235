import type { Controls } from '@foi/sim';

export type Input = Partial<Controls>;

/** A press of these does something, however short it is. */
const BUTTONS = new Set(['fire', 'interact', 'throw']);

/** Every control at rest. The weapon stays in the hand. */
// prettier-ignore
export const RELEASED: Readonly<Omit<Controls, 'weapon'>> = Object.freeze({
  moveX: 0, moveZ: 0, sprint: false, crouch: false, climb: false, aim: null, pitch: 0, fire: false, throw: null,
  interact: false, car: 0, seat: null, surrender: false, throttle: 0, steer: 0, brake: 0, handbrake: false, siren: false,
});

/**
 * Folds any number of inputs into one a tick, in bounded memory. The last value of each control wins, but a button
 * that is pressed and let go between two ticks is down for one.
 */
export class Inbox {
  /** What the next ticks get. Three are enough for a release, a press and a release. */
  private readonly queue: Record<string, unknown>[] = [];

  get isEmpty(): boolean {
    return this.queue.length === 0;
  }

  add(input: Input): void {
    for (const name in input) {
      const value = input[name as keyof Input];
      if (value === undefined) continue;
      (this.queue[BUTTONS.has(name) ? this.turnFor(name, value) : 0] ??= {})[name] = value;
    }
  }

  take(): Input | undefined {
    return this.queue.shift();
  }

  clear(): void {
    this.queue.length = 0;
  }

  private turnFor(button: string, value: unknown): number {
    const { queue } = this;
    const last = queue.findLastIndex((turn) => button in turn);
    if (last >= 0 && queue[last][button] === value) return last;
    return Math.min(last + 1, 2);
  }
}
