// First, so that each panel's own styles win over it.
import './theme.css';
import type { AnyBrain } from '@foi/ai';
import { render } from 'preact';
import { castLayers } from '../cast/layers';
import { Debug } from '../debug/debug';
import { historyOf } from '../inspect/history';
import { overlayLayers } from '../overlays/layers';
import { Play } from '../play/play';
import { Session } from '../session/session';
import { Stage } from '../stage/stage';
import type { Page } from './page';

/** Puts the page together and starts drawing. It shows nothing until the session is given a source. */
export function startPage(brains: readonly AnyBrain[]): Page {
  const session = new Session(brains);
  const stage = new Stage(document.getElementById('stage') as HTMLCanvasElement, session);
  const page = { session, stage };
  // The inspector is opened after the fact.
  historyOf(session);
  stage.add(...castLayers(page), ...overlayLayers(page));
  const panels = (
    <>
      <Play {...page} />
      <Debug {...page} />
    </>
  );
  render(panels, document.getElementById('panels') as HTMLElement);

  let last = performance.now();
  requestAnimationFrame(function show(now) {
    requestAnimationFrame(show);
    session.advance(Math.max(now - last, 0));
    last = now;
    stage.draw();
  });
  return page;
}
