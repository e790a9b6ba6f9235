import { hashAiState, type Room, type RoomEvent } from '@foi/ai';
import { TICKS_PER_SECOND, toTicks } from '@foi/sim';
import type * as v from 'valibot';
import type { Names } from '../names';
import type { EventExpectation, Expectation, ExpectationResult, Matches, Range } from './expectation';
import { ACTOR_FIELDS, fieldsOf, WANTED_FIELDS } from './fields';
import { isMatch, missesOf, sayMatch, sayMatches, sayMisses, sayValue, type Thing } from './match';

export interface Ending {
  room: Room;
  events: readonly RoomEvent[];
  names: Names;
}

/** The expectation in words, and what was found instead, if anything. */
type Verdict = [asked: string, fault: string];

const SOME: Range = { min: 1 };
const NOT_WANTED = { stars: 0, score: 0, identified: false };

export function judge(expectation: Expectation, ending: Ending): ExpectationResult {
  const [asked, message] = verdictOn(expectation, ending);
  return { description: expectation.description ?? asked, passed: message === '', message };
}

function verdictOn(expected: Expectation, ending: Ending): Verdict {
  const { room, names } = ending;
  if ('event' in expected) return judgeEvent(expected, ending);
  if ('customEvent' in expected) return judgeEvent({ ...expected, event: expected.customEvent }, ending);
  if ('hash' in expected) return judgeHash('hash', expected.hash, room.hash());
  if ('hashAiState' in expected) return judgeHash('hashAiState', expected.hashAiState, hashAiState(room));

  const view = room.view();
  const actors = view.actors.map((actor) => ({ ...actor, at: actor }));
  if ('actors' in expected) {
    const { actors: matches, count = SOME } = expected;
    const found = actors.filter((actor) => missesOf(matches, actor, names).length === 0).length;
    const asked = `actors that end with ${sayMatches(matches) || 'anything'}: ${sayMatch(count)}`;
    return [asked, isMatch(count, found, names) ? '' : `found ${found}`];
  }
  const who = 'actor' in expected ? expected.actor : expected.wanted;
  const actor = actors.find(({ id }) => isMatch(who, id, names));
  const judgeFields = (has: Matches, thing: Thing, fields: v.ObjectEntries): Verdict => [
    `${who} ends with ${sayMatches(has) || 'anything'}`,
    actor ? sayMisses(has, thing, fields, names) : `${who} is not in the room`,
  ];
  if ('actor' in expected) return judgeFields(expected.has, { ...actor }, ACTOR_FIELDS);
  const wanted = view.wanted.find(({ player }) => player === actor?.id) ?? NOT_WANTED;
  return judgeFields(expected.has, { ...wanted }, WANTED_FIELDS);
}

function judgeHash(name: string, expected: string, found: string): Verdict {
  return [`${name} is ${expected}`, found === expected ? '' : `it is ${found}`];
}

function judgeEvent(expected: EventExpectation, { events, names }: Ending): Verdict {
  const { event: type, where = {}, time, count = SOME } = expected;
  const ofType = events.filter((event) => event.type === type) as unknown as (Thing & { tick: number })[];
  const alike = ofType.filter((event) => missesOf(where, event, names).length === 0);
  const [first, last] = [toTicks(time?.min ?? 0), time?.max === undefined ? Infinity : toTicks(time.max)];
  const found = alike.filter(({ tick }) => tick >= first && tick <= last);

  const subject = `${type}${sayMatches(where) && ` (${sayMatches(where)})`}`;
  const often = count === SOME ? 'happens' : count === 0 ? 'never happens' : `happens ${times(count)}`;
  const asked = `${subject} ${often}${time ? ` ${during(time)}` : ''}`;
  if (isMatch(count, found.length, names)) return [asked, ''];
  if (found.length > 0) return [asked, `it happened ${times(found.length)}, ${when(found)}`];
  if (alike.length > 0) return [asked, `it happened only at other times, ${when(alike)}`];
  if (ofType.length === 0) return [asked, `there was no ${type} event`];

  const missCount = (event: Thing): number => missesOf(where, event, names).length;
  const closest = ofType.reduce((best, event) => (missCount(event) < missCount(best) ? event : best));
  const misses = sayMisses(where, closest, fieldsOf(type), names);
  return [
    asked,
    `no ${type} event matched; in the closest of ${ofType.length}, ${when([closest])}, ${misses}`,
  ];
}

function times(count: number | Range): string {
  const said = sayMatch(count);
  return `${said} ${said.split(' ').at(-1) === '1' ? 'time' : 'times'}`;
}

function during({ min, max }: Range): string {
  return max === undefined ? `from ${min} s on` : min ? `from ${min} to ${max} s` : `by ${max} s`;
}

function when(events: readonly { tick: number }[]): string {
  const seconds = events.slice(0, 3).map(({ tick }) => sayValue(tick / TICKS_PER_SECOND));
  return `at ${seconds.join(', ')} s${events.length > 3 ? ' and later' : ''}`;
}
