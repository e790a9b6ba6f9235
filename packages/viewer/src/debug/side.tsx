import { useSignal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Inspector } from '../inspect/inspector';
import { OverlaySwitches } from '../overlays/switches';
import type { Page } from '../page/page';
import type { Source } from '../session/source';
import { MatchPanel } from './match-panel';
import { ReplaySource } from './replay-source';
import { isRecorded } from './take-of';
import { TuningPanel } from './tuning-panel';

const TABS = ['Match', 'Inspect', 'Overlays', 'Tuning'] as const;

export function Side({ source, ...page }: Page & { source: Source }): VNode {
  const { session } = page;
  const tab = useSignal<(typeof TABS)[number]>('Match');
  const isOpen = session.isDebugging.value;
  const isRerun = source instanceof ReplaySource && source.take.edits !== undefined;

  // The tuning panel keeps its draft through reruns, other tabs and the debugger being shut.
  const scene = useRef({ source, key: 0, isTuned: false });
  if (scene.current.source !== source && !isRerun)
    scene.current = { source, key: scene.current.key + 1, isTuned: false };
  scene.current.isTuned ||= isOpen && tab.value === 'Tuning';

  useEffect(() => {
    if (!isRerun && !session.selected.peek()) tab.value = 'Match';
  }, [source]);
  useSignalEffect(() => {
    // While tuning, a click only picks whom to follow.
    if (session.selected.value && tab.peek() !== 'Tuning') tab.value = 'Inspect';
  });

  const shows = (name: (typeof TABS)[number]): boolean => isOpen && tab.value === name;
  return (
    <aside class="panel debug-side" aria-label="Debugger" hidden={!isOpen}>
      <div role="tablist">
        {TABS.map((name) => (
          <button key={name} role="tab" aria-selected={tab.value === name} onClick={() => (tab.value = name)}>
            {name}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-label={tab.value}>
        {shows('Match') && (
          <div class="match">
            <MatchPanel session={session} source={source} />
          </div>
        )}
        {shows('Inspect') && <Inspector {...page} />}
        {shows('Overlays') && <OverlaySwitches {...page} />}
        <div class="kept" hidden={!shows('Tuning')}>
          {!isRecorded(source) && <p class="hint">A room on a server is tuned where it is started.</p>}
          {isRecorded(source) && scene.current.isTuned && (
            <TuningPanel key={scene.current.key} session={session} source={source} />
          )}
        </div>
      </div>
    </aside>
  );
}
