import { MAX_STARS } from '@foi/ai';
import type { Page } from '../page/page';
import type { Source } from '../session/source';
import { KEYS } from './keys';
import { LiveSource } from './live-source';
import type { Pad } from './pad';

const PLAY_KEYS = new Set<string>(Object.values(KEYS).flat());
const FIELDS = 'textarea, select, input:not([type=checkbox], [type=range], [type=file])';

/** Keys that act on the page. Returns whether it was one. */
function command({ session, stage }: Page, code: string): boolean {
  const { isMenuOpen, isDebugging, source } = session;
  const stars = Number(/^Digit(\d)$/.exec(code)?.[1]);
  if (code === 'Escape') isMenuOpen.value = !isMenuOpen.value;
  else if (isMenuOpen.value || !source.value) return false;
  else if (code === 'Tab') isDebugging.value = !isDebugging.value;
  else if (code === 'KeyC')
    stage.cameraMode.value = stage.cameraMode.value === 'follow' ? 'overhead' : 'follow';
  else if (stars <= MAX_STARS && source.value instanceof LiveSource) source.value.setStars(stars);
  else return false;
  return true;
}

/** Hands the keyboard and the mouse to the match that is being played. Returns a function that ends it. */
export function listen(page: Page, pad: Pad): () => void {
  const { session, stage } = page;
  const { keys } = pad;
  const ending = new AbortController();
  const until = { signal: ending.signal };
  const isPlaying = (): boolean => session.source.peek()?.press !== undefined && !session.isMenuOpen.peek();
  let played: Source | undefined;

  function send(): void {
    const [source, frame] = [session.source.peek(), session.frame.peek()];
    if (source !== played) pad.reset();
    played = source;
    if (!isPlaying()) keys.releaseAll();
    if (!source?.press || !frame) return;
    const { map, player } = source;
    const changes = pad.read({ map, frame, player, up: stage.heading, pointer: stage.pointer() });
    if (changes) source.press(changes);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { code, target, repeat } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target instanceof HTMLElement && target.matches(FIELDS)) {
      if (code === 'Escape') target.blur();
    } else if (isPlaying() && PLAY_KEYS.has(code)) {
      event.preventDefault();
      if (!repeat) keys.press(code);
    } else if (!repeat && command(page, code)) {
      event.preventDefault();
    }
  }

  function onMouseDown({ button }: MouseEvent): void {
    // In the debugger, a click picks an actor.
    if (isPlaying() && !session.isDebugging.peek()) keys.press(`Mouse${button}`);
  }

  function onBlur(): void {
    keys.releaseAll();
    // A hidden tab has no next frame to send it in.
    send();
  }

  addEventListener('keydown', onKeyDown, until);
  addEventListener('keyup', ({ code }) => keys.release(code), until);
  addEventListener('mouseup', ({ button }) => keys.release(`Mouse${button}`), until);
  addEventListener('blur', onBlur, until);
  stage.canvas.addEventListener('mousedown', onMouseDown, until);
  stage.canvas.addEventListener('pointermove', () => pad.point(), until);
  ending.signal.addEventListener('abort', session.frame.subscribe(send));
  return () => ending.abort();
}
