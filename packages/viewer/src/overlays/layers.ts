import type { Signal } from '@preact/signals';
import { withPartner } from '../inspect/actors';
import type { Page } from '../page/page';
import type { Frame } from '../session/source';
import type { Layer } from '../stage/layer';
import type { Ground, Overlay } from './overlay';
import { OVERLAYS } from './overlays';
import { Sheet } from './sheet';
import { Sketch } from './sketch';

class OverlayLayer implements Layer {
  readonly object: Sheet;
  /** Stands for what is on the sheet. */
  private drawn: unknown;

  constructor(
    private readonly page: Page,
    private readonly overlay: Overlay,
    private readonly isOn: Signal<boolean>,
    order: number,
  ) {
    this.object = new Sheet(overlay, order);
  }

  reset(): void {
    this.drawn = undefined;
  }

  update({ view }: Frame): void {
    const { overlay, object } = this;
    const { session, stage } = this.page;
    const source = session.source.value;
    object.visible = this.isOn.value && session.isDebugging.value;
    if (!object.visible || !source) return;
    const ground: Ground = { map: source.map, isShown: (at) => !stage.isLifted(at) };
    if ('drawMap' in overlay)
      return this.draw(overlay.versionOf?.(ground) ?? 0, (sketch) => overlay.drawMap(sketch, ground));

    const { room } = source;
    object.visible = room !== undefined;
    if (!room) return;
    const selected = session.selected.value;
    const lifted = view.actors.filter((actor) => stage.isLifted(actor)).length;
    this.draw(`${room.tick} ${view.tick} ${selected} ${lifted}`, (sketch) => {
      const actors = new Map(view.actors.map((actor) => [actor.id, actor]));
      overlay.drawMind(sketch, { ...ground, room, actors, picked: new Set(withPartner(view, selected)) });
    });
  }

  private draw(version: unknown, drawOn: (sketch: Sketch) => void): void {
    if (version === this.drawn) return;
    this.drawn = version;
    const sketch = new Sketch();
    drawOn(sketch);
    this.object.show(sketch);
  }
}

export function overlayLayers(page: Page): Layer[] {
  return OVERLAYS.map(({ overlay, isOn }, i) => new OverlayLayer(page, overlay, isOn, i + 1));
}
