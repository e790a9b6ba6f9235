import { defineTable, field, type RowOf, type Table } from '@foi/hash';
import { toTicks, type BaseEvent } from '@foi/sim';
import type { Station } from '../police-crew/cruiser-unit';
import { radio } from '../police/radio';
import type { CrimeRecord } from '../police/record';
import { identify } from '../police/sighting';
import { unitOf } from '../police/unit';
import type { Negotiator } from './negotiator-brain';

export interface NegotiatorTuning {
  /** How long a talk lasts at the most, and between its lines. */
  talkSeconds: number;
  lineSeconds: number;
  /** Metres from the door that the megaphone carries. */
  range: number;
}

/** A talk that is going on. It holds plain ids and belongs to nobody, so that it ends properly whoever is removed. */
export const TalkTable = defineTable('talk', { by: field.i32, player: field.i32, beganTick: field.i32 });

export type Talk = RowOf<typeof TalkTable>;

export interface TalkBeganEvent extends BaseEvent {
  type: 'talkBegan';
  player: number;
  by: number;
}

export interface TalkEndedEvent extends BaseEvent {
  type: 'talkEnded';
  player: number;
  by: number;
  reason: 'surrendered' | 'attacked' | 'left' | 'timed out' | 'negotiator down' | 'called off';
}

export interface Parley extends Station {
  readonly negotiator: NegotiatorTuning;
  readonly negotiators: Table<Negotiator>;
  readonly talks: Table<Talk>;
}

export function beginTalk(parley: Parley, self: Negotiator, record: CrimeRecord): void {
  const { tick } = parley;
  Object.assign(parley.talks.add(), { by: self.id, player: record.id, beganTick: tick });
  record.talk = 'talking';
  self.talking = true;
  parley.emit<TalkBeganEvent>({ tick, type: 'talkBegan', player: record.id, by: self.id });
  radio(parley, 'talkOpens', record, self.id);
}

/** Says the next line when it is due, or ends the talk. */
export function carryOn(parley: Parley, talk: Talk): void {
  const { tick } = parley;
  const { by, player } = talk;
  const self = parley.negotiators.get(by);
  const record = parley.records.get(player);
  const reason = whyEnd(parley, talk, self, record);
  if (!reason) return speak(parley, talk, record as CrimeRecord);

  parley.talks.remove(talk.id);
  if (self) self.talking = false;
  parley.emit<TalkEndedEvent>({ tick, type: 'talkEnded', player, by, reason });
  if (!record) return;
  if (record.talk === 'talking') record.talk = 'over';
  // One who gives up calls out, and so says where they are.
  if (reason === 'surrendered') identify(parley, record);
  radio(parley, 'talkEnds', record, self?.id);
}

function speak(parley: Parley, { by, beganTick }: Talk, record: CrimeRecord): void {
  const { talkSeconds, lineSeconds } = parley.negotiator;
  const ticks = parley.tick - beganTick;
  if (ticks % toTicks(lineSeconds) !== 0) return;
  radio(
    parley,
    ticks + toTicks(lineSeconds) >= toTicks(talkSeconds) ? 'talkWarning' : 'talkOffer',
    record,
    by,
  );
}

function whyEnd(
  parley: Parley,
  talk: Talk,
  self: Negotiator | undefined,
  record: CrimeRecord | undefined,
): TalkEndedEvent['reason'] | undefined {
  if (!record) return 'called off';
  if (self?.body.stance !== 'standing') return 'negotiator down';
  if (record.attackTick > talk.beganTick) return 'attacked';
  if (record.talk !== 'talking') return 'left';
  if (unitOf(parley, talk.by)?.suspect !== talk.player) return 'called off';
  if (record.body.surrender) return 'surrendered';
  return parley.tick - talk.beganTick >= toTicks(parley.negotiator.talkSeconds) ? 'timed out' : undefined;
}
