import type { Room, RoomEvent, RoomView } from '@foi/ai';
import type { CompiledMap, Controls } from '@foi/sim';

/** All that drawing is told. It is what any game's client would have. */
export interface Frame {
  /** Blended between two ticks. */
  view: RoomView;
  /** Those since the frame before. */
  events: readonly RoomEvent[];
  /** The match's own time, which stands still in a pause and goes back in a seek. */
  seconds: number;
  /** It does not follow on from the frame before, so nothing should ease or linger across the gap. */
  hasJumped: boolean;
}

/** The part of a source that can go back. */
export interface Timeline {
  readonly firstTick: number;
  readonly lastTick: number;
  readonly tick: number;
  seek(tick: number): void;
  /** From one tick up to, and not including, another. */
  events(from?: number, to?: number): readonly RoomEvent[];
}

/** A match to show: one being played here, a recording, or a room on a server. */
export interface Source {
  readonly title: string;
  readonly map: CompiledMap;
  /** Whom the camera and the HUD follow, or 0. */
  readonly player: number;
  /** For the debugger, where the state is at hand. Drawing never reads it. */
  readonly room?: Room;
  readonly timeline?: Timeline;
  /** It cannot be paused or sped up. */
  readonly isRemote?: boolean;
  /** Moves the match on by so much of its own time, which may be none. */
  advance(ms: number): Frame;
  /** Only where somebody plays it. */
  press?(controls: Partial<Controls>): void;
  close?(): void;
}
