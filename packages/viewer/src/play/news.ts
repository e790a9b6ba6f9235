import type { RoomEvent } from '@foi/ai';
import { TICK_SECONDS, toTicks } from '@foi/sim';
import { signal } from '@preact/signals';
import type { Frame, Timeline } from '../session/source';
import { voice, type Spoken } from './voice';

const LINE_SECONDS = 7;
const MAX_LINES = 4;
const BANNER_SECONDS = 4;
const HURT_SECONDS = 0.5;
const FLASH_SECONDS = 2.5;

const WITNESS_LINE = { speaker: 'Witness', text: 'Police? Come quickly. I saw it all.' };

export type Outcome = 'arrested' | 'evaded' | 'dead';

function outcomeOf(event: RoomEvent, player: number): Outcome | undefined {
  if (event.type === 'died' && event.id === player) return 'dead';
  if ((event.type === 'arrested' || event.type === 'evaded') && event.player === player) return event.type;
  return undefined;
}

/** What has lately happened to a player. It fades by the match's time, so a pause holds it. */
export class News {
  readonly lines = signal<readonly (Spoken & { key: number; until: number })[]>([]);
  readonly outcome = signal<Outcome | undefined>(undefined);
  /** From 1 down to 0, after a flashbang and after a wound. */
  readonly flash = signal(0);
  readonly hurt = signal(0);
  private outcomeUntil = 0;
  private flashUntil = 0;
  private hurtUntil = 0;
  private count = 0;

  constructor(private readonly timeline?: Pick<Timeline, 'events'>) {}

  take({ view, events, seconds, hasJumped }: Frame, player: number): void {
    if (hasJumped) this.outcomeUntil = this.flashUntil = this.hurtUntil = 0;
    const lines = this.lines.peek();
    if (lines.length > 0 && (hasJumped || lines[0].until <= seconds))
      this.lines.value = lines.filter(({ until }) => !hasJumped && until > seconds);
    // After a seek, the radio reads as it would have without one.
    const earlier = hasJumped && this.timeline?.events(view.tick - toTicks(LINE_SECONDS) + 1, view.tick);
    for (const event of earlier || [])
      if (event.type === 'radio') this.note(event, player, event.tick * TICK_SECONDS);
    for (const event of events) this.note(event, player, seconds);
    if (seconds >= this.outcomeUntil) this.outcome.value = undefined;
    this.flash.value = Math.max(this.flashUntil - seconds, 0) / FLASH_SECONDS;
    this.hurt.value = Math.max(this.hurtUntil - seconds, 0) / HURT_SECONDS;
  }

  private note(event: RoomEvent, player: number, seconds: number): void {
    const outcome = outcomeOf(event, player);
    if (outcome) {
      this.outcome.value = outcome;
      this.outcomeUntil = seconds + BANNER_SECONDS;
    } else if (event.type === 'hit' && event.target === player) {
      if (event.cause === 'flashbang') this.flashUntil = seconds + FLASH_SECONDS;
      if (event.damage > 0) this.hurtUntil = seconds + HURT_SECONDS;
    } else if (event.type === 'radio' && (!player || !event.player || event.player === player)) {
      this.say(voice(event), seconds);
    } else if (event.type === 'callBegan' && (!player || event.player === player)) {
      this.say(WITNESS_LINE, seconds);
    }
  }

  private say(spoken: Spoken, seconds: number): void {
    const line = { ...spoken, key: this.count++, until: seconds + LINE_SECONDS };
    const others = this.lines.peek().filter(({ text }) => text !== line.text);
    this.lines.value = [...others, line].slice(-MAX_LINES);
  }
}
