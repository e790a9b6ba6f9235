import type { AnyBrain } from '@foi/ai';
import { fetchRoute, loadBrains, showOpening } from './page/opening';
import { ROUTES, type Launch } from './page/launch';
import { startPage } from './page/start';

function canDraw(): boolean {
  const context = document.createElement('canvas').getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

async function main(): Promise<void> {
  if (!canDraw())
    throw new Error(
      'This browser has no WebGL 2, which foi draws with. Turn on hardware acceleration in its settings, or use another browser.',
    );
  const { opening, hasBrains }: Launch = await (await fetchRoute(ROUTES.launch)).json();
  const brains: AnyBrain[] = hasBrains ? await loadBrains() : [];
  const page = startPage(brains);
  // For the browser's console.
  Object.assign(globalThis, { foi: page });
  await showOpening(page.session, opening);
}

const notice = document.getElementById('notice') as HTMLElement;
main().catch((error: Error) => {
  notice.textContent = error.message;
  notice.hidden = false;
});
