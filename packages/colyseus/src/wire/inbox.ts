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
  private now: Record<string, unknown> | undefined;
  private next: Record<string, unknown> | undefined;

  get isEmpty(): boolean {
    return this.now === undefined;
  }

  add(input: Input): void {
    for (const name in input) {
      const value = input[name as keyof Input];
      if (value === undefined) continue;
      const now = (this.now ??= {});
      const mustWait = BUTTONS.has(name) && name in now && (now[name] !== value || name in (this.next ?? {}));
      (mustWait ? (this.next ??= {}) : now)[name] = value;
    }
  }

  take(): Input | undefined {
    const { now } = this;
    this.now = this.next;
    this.next = undefined;
    return now;
  }

  clear(): void {
    this.now = this.next = undefined;
  }
}
