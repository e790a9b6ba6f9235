import { FoiError, type Fields, type Table } from '@foi/hash';
import type { BaseEvent } from '@foi/sim';
import { SKIP, type Brain, type Mind, type Transition } from './define-brain';

export interface ModeChangedEvent extends BaseEvent {
  type: 'modeChanged';
  id: number;
  from: string;
  to: string;
  reason: string;
}

/** The least that a brain's scene has. */
export interface Moment {
  readonly tick: number;
  emit<Event extends BaseEvent>(event: Event): void;
}

/** A new mode acts in the thought that entered it, but two modes that hand over to each other cannot loop. */
const MAX_CHANGES = 3;

/** The ticks in which NPCs perceive and in which all are steered both come round once in so many. */
const BEAT = 4;

/**
 * Staggers thoughts by id. Those who think in every beat do so in its two busy ticks, which leaves the other two to
 * the physics and spares them the index of neighbours. Two bits pick the tick, since cars' ids may all be even.
 */
export function isTurnToThink(id: number, tick: number, thinkTicks: number): boolean {
  return thinkTicks === BEAT ? (tick + ((id ^ (id >> 1)) & 1)) % BEAT === 0 : (tick + id) % thinkTicks === 0;
}

/** Lets each mind whose turn it is think once. */
export function thinkAll<State extends Fields, Mode extends string, Scene extends Moment>(
  brain: Brain<State, Mode, Scene>,
  minds: Table<Mind<State, Mode>>,
  scene: Scene,
): void {
  const { rows, ids } = minds;
  const { tick } = scene;
  const { thinkTicks } = brain;
  for (let i = 0; i < rows.length; i++)
    if (isTurnToThink(ids[i], tick, thinkTicks)) think(brain, rows[i], scene);
}

export function think<State extends Fields, Mode extends string, Scene extends Moment>(
  brain: Brain<State, Mode, Scene>,
  self: Mind<State, Mode>,
  scene: Scene,
): void {
  const forced = brain.before?.(self, scene);
  if (forced === SKIP) return;
  if (forced) change(brain, self, forced, scene);
  for (let changes = 0; changes < MAX_CHANGES; changes++) {
    const next = brain.modes[self.mode](self, scene);
    if (!next) break;
    change(brain, self, next, scene);
  }
  brain.after?.(self, scene);
}

function change<State extends Fields, Mode extends string, Scene extends Moment>(
  { name, transitions }: Brain<State, Mode, Scene>,
  self: Mind<State, Mode>,
  next: Transition<Mode>,
  scene: Scene,
): void {
  const mind: { id: number; mode: Mode; modeTick: number } = self;
  const from = mind.mode;
  const { mode, reason } = next;
  if (mode === from) return;
  if (typeof mode !== 'string') {
    const cause = `returned ${JSON.stringify(next)} in ${from}`;
    throw new FoiError('bad-argument', `${name} ${mind.id} ${cause}; return to(mode, reason) or nothing`);
  }
  if (!transitions[from].includes(mode)) {
    const cause = `went from ${from} to ${mode} (${reason}), which its transitions do not allow`;
    throw new FoiError('bad-argument', `${name} ${mind.id} ${cause}; declare it or change the mode's code`);
  }
  mind.mode = mode;
  mind.modeTick = scene.tick;
  scene.emit<ModeChangedEvent>({
    tick: scene.tick,
    type: 'modeChanged',
    id: mind.id,
    from,
    to: mode,
    reason,
  });
}
