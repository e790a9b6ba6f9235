import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Page } from '../page/page';
import type { Session } from '../session/session';
import type { Source } from '../session/source';
import { actorIn } from '../stage/subject';
import { Vitals, Wanted } from './gauges';
import { KeyList, Prompt } from './hints';
import { Minimap } from './minimap';
import { News, type Outcome } from './news';
import type { Pad } from './pad';
import { useReading } from './use-reading';

const BANNERS: Record<Outcome, string> = { arrested: 'Arrested', evaded: 'Got away', dead: 'Dead' };

function Radio({ news }: { news: News }): VNode {
  return (
    <div class="hud-radio" role="log" aria-label="Radio">
      {news.lines.value.map(({ key, speaker, text }) => (
        <p key={key} class="panel" data-speaker={speaker}>
          <b>{speaker}</b> {text}
        </p>
      ))}
    </div>
  );
}

function Banner({ news, isPlayed }: { news: News; isPlayed: boolean }): VNode | null {
  const outcome = news.outcome.value;
  if (!outcome) return null;
  return (
    <section class={`hud-banner ${outcome}`} aria-label="Outcome">
      <h2>{BANNERS[outcome]}</h2>
      {isPlayed && outcome !== 'evaded' && <p>Back on the street in a moment</p>}
    </section>
  );
}

/** What gets between the player and the city: a flash, gas and pain. */
function Veils({ session, news }: { session: Session; news: News }): VNode {
  const isGassed = useReading(session, (view, { player }) => actorIn(view, player)?.gassed);
  // The debugger is for seeing what happened.
  const strength = session.isDebugging.value ? 0.25 : 1;
  const veils = { gas: isGassed ? 1 : 0, hurt: news.hurt.value, flash: Math.min(1.5 * news.flash.value, 1) };
  return (
    <>
      {Object.entries(veils).map(
        ([name, share]) =>
          share > 0 && <div key={name} class={`hud-veil ${name}`} style={{ opacity: share * strength }} />,
      )}
    </>
  );
}

export function Hud(props: Page & { source: Source; pad: Pad }): VNode {
  const { session, source, pad } = props;
  const isPlayed = source.press !== undefined;
  const news = useMemo(() => new News(source.timeline), [source]);
  useEffect(() => session.frame.subscribe((frame) => frame && news.take(frame, source.player)), [news]);
  return (
    <div class="hud">
      <Veils session={session} news={news} />
      <div class="hud-top-left">
        <div class="hud-bar">
          <button onClick={() => (session.isMenuOpen.value = true)} aria-label="Menu">
            <kbd>Esc</kbd> Menu
          </button>
          {!isPlayed && <KeyList session={session} />}
        </div>
        <Radio news={news} />
      </div>
      <Wanted session={session} />
      <Banner news={news} isPlayed={isPlayed} />
      <div class="hud-foot">
        <Minimap {...props} />
        <div class="hud-hints">
          <Prompt session={session} />
          {isPlayed && <KeyList session={session} />}
        </div>
        <Vitals session={session} pad={pad} />
      </div>
      <small class="hud-credit">{source.map.data.attribution}</small>
    </div>
  );
}
