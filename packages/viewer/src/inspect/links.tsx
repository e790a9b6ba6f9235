import type { RoomView } from '@foi/ai';
import type { VNode } from 'preact';
import type { Session } from '../session/session';
import { actorIn } from '../stage/subject';
import { nameOf } from './actors';
import type { Word } from './words';

export interface Shown {
  session: Session;
  view: RoomView;
}

/** No line breaks between a number and its unit. */
const UNIT_GAP = /(?<=\d) (?=[ms]\b)/g;

/** Text in which each actor is a link that selects it. */
export function Words({ words, session, view }: Shown & { words: readonly Word[] }): VNode {
  const show = (word: Word): VNode | string => {
    if (typeof word === 'string') return word.replace(UNIT_GAP, '\u00a0');
    if ('strong' in word) return <b>{word.strong}</b>;
    const actor = actorIn(view, word.actor);
    if (!actor) return `#${word.actor}`;
    return (
      <button class="link" onClick={() => (session.selected.value = actor.id)}>
        {nameOf(actor)}
      </button>
    );
  };
  return <>{words.map(show)}</>;
}
