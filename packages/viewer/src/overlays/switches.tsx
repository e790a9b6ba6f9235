import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import type { Page } from '../page/page';
import { OVERLAYS } from './overlays';
import './overlays.css';

export function OverlaySwitches({ session }: Page): VNode {
  // A recording may come by its room, or lose it, in any frame.
  const hasRoom = useComputed(() => !!session.frame.value && !!session.source.value?.room).value;
  return (
    <div class="overlays" role="group" aria-label="Overlays">
      {OVERLAYS.map(({ overlay, isOn }) => {
        const isAtHand = hasRoom || 'drawMap' in overlay;
        return (
          <div key={overlay.name}>
            <label>
              <input
                type="checkbox"
                checked={isOn.value && isAtHand}
                disabled={!isAtHand}
                onChange={({ currentTarget }) => (isOn.value = currentTarget.checked)}
              />
              {overlay.name}
            </label>
            {isOn.value && isAtHand && (
              <ul aria-label="Colour key">
                {Object.entries(overlay.key).map(([meaning, colour]) => (
                  <li key={meaning}>
                    <i style={{ background: colour }} />
                    {meaning}
                  </li>
                ))}
              </ul>
            )}
          </div>
        );
      })}
      {!hasRoom && <p>The AI's state is not at hand here, so only the map's overlays can be shown.</p>}
    </div>
  );
}
