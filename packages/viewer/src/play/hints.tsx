import type { VNode } from 'preact';
import type { Session } from '../session/session';
import { actorIn } from '../stage/subject';
import { LiveSource } from './live-source';
import { promptsFor } from './reach';
import { useReading } from './use-reading';

type Hint = [key: string, text: string];

// prettier-ignore
const HINTS = {
  walking: [['WASD', 'Walk'], ['Shift', 'Sprint'], ['Z', 'Crouch'], ['Space', 'Shoot'], ['E', 'Door'], ['F', 'Get in']],
  driving: [['W S', 'Go, brake'], ['A D', 'Steer'], ['Space', 'Handbrake'], ['F', 'Get out']],
  // In the debugger, a click picks an actor.
  mouse: [['Click', 'Shoot at pointer']],
  playing: [['Q', 'Weapon'], ['G', 'Throw'], ['X', 'Grenade'], ['H', 'Surrender']],
  live: [['0–6', 'Stars']],
  always: [['C', 'Camera'], ['Right drag', 'Turn'], ['Tab', 'Debugger']],
} satisfies Record<string, Hint[]>;

function Hints({ hints }: { hints: Hint[] }): VNode[] {
  return hints.map(([key, text]) => (
    <span key={key}>
      <kbd>{key}</kbd> {text}
    </span>
  ));
}

/** The keys that apply now. */
export function KeyList({ session }: { session: Session }): VNode {
  const hints = useReading(session, (view, source) => {
    const me = source.press && actorIn(view, source.player);
    return [
      ...(me ? HINTS[me.car ? 'driving' : 'walking'] : []),
      ...(me && !session.isDebugging.value ? HINTS.mouse : []),
      ...(me ? HINTS.playing : []),
      ...(source instanceof LiveSource ? HINTS.live : []),
      ...HINTS.always,
    ];
  });
  return (
    <section class="panel hud-keys" aria-label="Keys">
      <Hints hints={hints ?? []} />
    </section>
  );
}

export function Prompt({ session }: { session: Session }): VNode | null {
  const hints = useReading(session, (view, source): Hint[] => {
    const me = source.press && actorIn(view, source.player);
    if (!me) return [];
    const isTalking = view.wanted.some(({ player, talking }) => player === me.id && talking);
    const offer: Hint[] = isTalking && me.stance !== 'surrendering' ? [['H', 'Give yourself up']] : [];
    return [...offer, ...promptsFor(source.map, view, me)];
  });
  if (!hints?.length) return null;
  return (
    <section class="panel hud-prompt" aria-label="Prompt">
      <Hints hints={hints} />
    </section>
  );
}
