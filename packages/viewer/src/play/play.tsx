import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Page } from '../page/page';
import { Hud } from './hud';
import { listen } from './listen';
import { Menu } from './menu';
import { Pad } from './pad';
import './hud.css';
import './menu.css';
import { RemoteSource } from './remote-source';

function Notices({ session }: Page): VNode {
  const [source, task, error] = [session.source.value, session.task.value, session.error.value];
  const trouble = source instanceof RemoteSource && source.trouble.value;
  return (
    <div class="notices">
      {task && (
        <div class="panel" role="status" aria-label="Task">
          {task}…
        </div>
      )}
      {trouble && (
        <div class="panel" role="alert" aria-label="Connection">
          {trouble}
        </div>
      )}
      {error && (
        <div class="panel" role="alert" aria-label="Error">
          <span>{error}</span>
          <button onClick={() => (session.error.value = undefined)}>Dismiss</button>
        </div>
      )}
    </div>
  );
}

/** All that a player has: the controls, the HUD and the menu. */
export function Play(page: Page): VNode {
  const { session } = page;
  const source = session.source.value;
  const pad = useMemo(() => new Pad(), []);
  useLayoutEffect(() => listen(page, pad), []);
  return (
    <>
      {source && <Hud {...page} source={source} pad={pad} />}
      {(session.isMenuOpen.value || !source) && <Menu session={session} />}
      <Notices {...page} />
    </>
  );
}
