import type { Room } from '@colyseus/sdk';
import { check, controlsSchema, TICK_SECONDS } from '@foi/sim';
import { Inbox, type Input } from '../wire/inbox';
import { MESSAGE } from '../wire/protocol';

/** Sends the controls that have changed: at once after a pause, and then at most once a tick. */
export class Sender {
  private readonly inbox = new Inbox();
  private readonly held: Record<string, unknown> = {};
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly room: Room) {}

  add(controls: Input): void {
    const input: Record<string, unknown> = check(controlsSchema, controls, 'setInput');
    const changes: Record<string, unknown> = {};
    for (const name in input) {
      // The server changes these two itself, so the same value again may be news.
      const isHeld = name !== 'weapon' && !(name === 'throw' && input.throw);
      if (input[name] === undefined || (isHeld && input[name] === this.held[name])) continue;
      changes[name] = this.held[name] = input[name];
    }
    this.inbox.add(changes);
    if (this.timer === undefined) this.flush();
  }

  /** The server lets go of a dropped client's controls. A throw from long ago is not made again. */
  resend(): void {
    this.inbox.clear();
    this.inbox.add({ ...this.held, throw: undefined });
    this.flush();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private flush(): void {
    this.stop();
    if (this.inbox.isEmpty || !this.room.connection.isOpen) return;
    this.room.send(MESSAGE.input, this.inbox.take());
    this.timer = setTimeout(() => this.flush(), 1000 * TICK_SECONDS);
  }
}
