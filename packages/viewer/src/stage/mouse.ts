import { Vector2 } from 'three';
import type { Rig } from './rig';

/** Pixels that the pointer may stray in a click. */
const CLICK_SLOP = 5;
const [LEFT, RIGHT] = [1, 2];

/** Works the camera by the wheel and by dragging, and knows where the pointer is. */
export class Mouse {
  /** From -1 to 1 each way, once it has been over the canvas. */
  at: Vector2 | undefined;
  private dragged = 0;

  constructor(canvas: HTMLCanvasElement, rig: Rig, isFree: () => boolean, click: (at: Vector2) => void) {
    const last = new Vector2();
    const track = ({ offsetX, offsetY }: MouseEvent): Vector2 => {
      last.set(offsetX, offsetY);
      this.at ??= new Vector2();
      return this.at.set((2 * offsetX) / canvas.clientWidth - 1, 1 - (2 * offsetY) / canvas.clientHeight);
    };
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('pointerdown', (event) => {
      track(event);
      this.dragged = 0;
    });
    canvas.addEventListener('pointermove', (event) => {
      const [right, down] = [event.offsetX - last.x, event.offsetY - last.y];
      track(event);
      this.dragged += Math.hypot(right, down);
      if (event.buttons & RIGHT) rig.turn(-right * 0.006);
      if (event.buttons & (LEFT | RIGHT) && isFree())
        rig.pan(right / canvas.clientHeight, down / canvas.clientHeight);
    });
    canvas.addEventListener('click', (event) => {
      if (this.dragged < CLICK_SLOP && isFree()) click(track(event));
    });
    const zoom = (event: WheelEvent): void => {
      event.preventDefault();
      rig.zoom(Math.exp(event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 0.0015 : 0.05)));
    };
    canvas.addEventListener('wheel', zoom, { passive: false });
  }
}
