import { useSignal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Page } from '../page/page';
import type { Session } from '../session/session';
import { KEYS } from './controls';
import { ghostLayer } from './ghost-layer';
import { Notes } from './match-panel';
import { mapNotes, openFiles, readPicked } from './open-files';
import { Side } from './side';
import { Transport } from './transport';
import './debug.css';
import './side.css';

const TEXT_FIELDS = 'textarea, input:not([type=range], [type=checkbox], [type=file])';

function onKey(session: Session, event: KeyboardEvent): void {
  const act = KEYS[event.code];
  if (!act || event.ctrlKey || event.metaKey || event.altKey || session.isMenuOpen.value) return;
  if (event.target instanceof Element && event.target.matches(TEXT_FIELDS)) return;
  if (!(event.repeat && event.code === 'KeyP')) act(session);
}

/** Files may be dropped anywhere on the page. */
function DropZone({ session }: { session: Session }): VNode | null {
  const isOver = useSignal(false);
  useEffect(() => {
    addEventListener('dragover', (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      isOver.value = true;
    });
    addEventListener('dragleave', () => (isOver.value = false));
    addEventListener('drop', (event) => {
      isOver.value = false;
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      readPicked(event.dataTransfer.files).then(
        (files) => openFiles(session, files),
        (error) => session.fail(error),
      );
    });
  }, []);
  return isOver.value ? <div class="debug-drop">Drop a recording, a save, a scenario or a map</div> : null;
}

/** Those of a map that has just been opened to play. They stay in the debugger once this is shut. */
function MapNotes({ session }: { session: Session }): VNode | null {
  const dismissed = useSignal<unknown>(undefined);
  const told = mapNotes.value;
  if (!told?.notes.length || told === dismissed.value || told.source !== session.source.value) return null;
  if (session.isDebugging.value) return null;
  return (
    <section class="panel debug-notes" aria-label="Map notes">
      <h3>What importing {told.source.title} changed</h3>
      <Notes notes={told.notes} />
      <button onClick={() => (dismissed.value = told)}>Dismiss</button>
    </section>
  );
}

export function Debug(page: Page): VNode {
  const { session, stage } = page;
  const source = session.source.value;
  const isOpen = session.isDebugging.value && source !== undefined;
  const hasFoot =
    isOpen || source?.timeline !== undefined || session.isPaused.value || session.speed.value !== 1;
  const foot = useRef<HTMLElement>(null);

  useEffect(() => {
    stage.add(ghostLayer(page));
    addEventListener('keydown', (event) => onKey(session, event));
    const element = foot.current as HTMLElement;
    const measure = (): void => {
      const room = element.hidden ? '0px' : `calc(${element.offsetHeight}px + var(--gap))`;
      document.documentElement.style.setProperty('--foot', room);
      const { top, right } = element.getBoundingClientRect();
      if (element.hidden) stage.covered.set(0, 0);
      else stage.covered.set(innerWidth - right, innerHeight - top);
    };
    new ResizeObserver(measure).observe(element);
  }, []);
  useLayoutEffect(() => {
    const room = isOpen ? 'calc(var(--side-width) + var(--gap))' : '0px';
    document.documentElement.style.setProperty('--side', room);
  }, [isOpen]);
  useSignalEffect(() => {
    const timeline = session.frame.value && session.source.value?.timeline;
    if (timeline && timeline.tick === timeline.lastTick) session.isPaused.value = true;
  });

  return (
    <>
      <section class="panel debug-foot" aria-label="Playback" hidden={!hasFoot || !source} ref={foot}>
        {hasFoot && source && <Transport session={session} source={source} />}
      </section>
      {source && <Side {...page} source={source} />}
      <MapNotes session={session} />
      <DropZone session={session} />
    </>
  );
}
