import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Page } from '../page/page';
import type { Source } from '../session/source';
import { MINIMAP_SIZE, MinimapPainter } from './minimap-painter';

export function Minimap({ session, stage, source }: Page & { source: Source }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const painter = new MinimapPainter(canvas.current as HTMLCanvasElement, source.map);
    return session.frame.subscribe((frame) => frame && painter.paint(frame, source.player, stage.heading));
  }, [source]);
  return (
    <canvas
      ref={canvas}
      class="hud-minimap"
      role="img"
      aria-label="Minimap"
      width={MINIMAP_SIZE}
      height={MINIMAP_SIZE}
    />
  );
}
