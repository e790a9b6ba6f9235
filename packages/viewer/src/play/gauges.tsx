import { MAX_STARS } from '@foi/ai';
import type { VNode } from 'preact';
import type { Session } from '../session/session';
import type { Pad } from './pad';
import { readPlayer, readWanted, type Gauge } from './readings';
import { useReading } from './use-reading';

const STAR = 'M12 1.5l3.2 6.7 7.3 1-5.3 5.1 1.3 7.3-6.5-3.5-6.5 3.5 1.3-7.3L1.5 9.2l7.3-1z';

function Gauges({ gauges, notes }: { gauges: Gauge[]; notes: string[] }): VNode {
  return (
    <>
      {notes.length > 0 && <div class="hud-notes">{notes.join(' · ')}</div>}
      {gauges.map(({ label, percent, tone }) => (
        <div key={label} class="hud-gauge" role="meter" aria-label={label} aria-valuenow={percent}>
          <span>{label}</span>
          <div>
            <div style={{ width: `${percent}%`, background: `var(--${tone})` }} />
          </div>
        </div>
      ))}
    </>
  );
}

export function Wanted({ session }: { session: Session }): VNode | null {
  const wanted = useReading(session, (view, { player }) => (player ? readWanted(view, player) : null));
  if (!wanted) return null;
  const { stars, isUnidentified } = wanted;
  return (
    <section class="panel hud-wanted" aria-label="Wanted">
      <div
        class={isUnidentified ? 'hud-stars flashing' : 'hud-stars'}
        role="meter"
        aria-label="Stars"
        aria-valuenow={stars}
        aria-valuemax={MAX_STARS}
      >
        {Array.from({ length: MAX_STARS }, (_, i) => (
          <svg key={i} viewBox="0 0 24 24" class={i < stars ? 'earned' : undefined}>
            <path d={STAR} />
          </svg>
        ))}
      </div>
      <Gauges {...wanted} />
    </section>
  );
}

export function Vitals({ session, pad }: { session: Session; pad: Pad }): VNode | null {
  const me = useReading(session, (view, { player }) => readPlayer(view, player));
  if (!me) return null;
  return (
    <section class="panel hud-vitals" aria-label="Player">
      {me.kmh !== undefined && (
        <div class="hud-speed" aria-label="Speed">
          <b>{me.kmh}</b> km/h
        </div>
      )}
      <Gauges {...me} />
      <div class="hud-gear">
        <span aria-label="Weapon">
          {me.weapon} <b>{me.rounds}</b>
        </span>
        {session.source.value?.press && (
          <span aria-label="Throwable">{pad.throwable.value.replace('-', ' ')}</span>
        )}
      </div>
    </section>
  );
}
