import { field, type Fields, type Values } from '@foi/hash';
import type { Vec3 } from '@foi/sim';
import { SKIP, to, type Mind } from '../brain/define-brain';
import { defineNpcBrain, type NpcBrain } from '../npc/enlist';
import type { Npc } from '../npc/npc';
import { minimap } from './minimap';

/** What every bot remembers. */
const BOT_STATE = {
  /** Where it is making for, whether it has chosen that in this mode, and when. */
  x: field.f32,
  y: field.f32,
  z: field.f32,
  hasPlan: field.flag,
  planTick: field.i32,
  /** How many police it knew of in its last thought at a wheel. */
  threats: field.u16,
  /** The car that it means to take, and the last that it gave up on. */
  ride: field.ref('body'),
  spurned: field.ref('body'),
  /** Ticks that its car has been all but still for, while it meant to drive. */
  pinnedTicks: field.u16,
  /** Until when it has its foot down, to break out. */
  floorUntil: field.i32,
};

export type Bot<State extends Fields = Record<never, never>, Mode extends string = string> = Mind<
  State,
  Mode
> &
  Values<typeof BOT_STATE>;

export const BOT_TICKS = 4;

interface BotMode<Self> {
  /** Reported when the mode is entered. */
  reason: string;
  act(self: Self, npc: Npc): void;
}

interface BotSpec<State extends Fields, Mode extends string> {
  name: string;
  state: State;
  modes: Record<Mode, BotMode<Bot<NoInfer<State>>>>;
  /** The mode for this thought, with the minimap read. It is not asked of the dead, who wait. */
  choose(self: Bot<NoInfer<State>, NoInfer<Mode> | 'wait'>, npc: Npc): NoInfer<Mode> | 'wait';
}

/** Declares a brain that presses a player's controls. It starts in `wait`, where it leaves them alone. */
export function defineBot<State extends Fields, Mode extends string>(spec: BotSpec<State, Mode>): NpcBrain {
  type Self = Bot<State, Mode | 'wait'>;
  const modes = { wait: { reason: 'nothing to do', act: () => {} }, ...spec.modes };
  const names = Object.keys(modes) as (Mode | 'wait')[];
  const forEach = <Value>(make: (name: Mode | 'wait') => Value): Record<string, Value> =>
    Object.fromEntries(names.map((name) => [name, make(name)]));
  const act = (self: unknown, npc: Npc): undefined => void modes[(self as Self).mode].act(self as Self, npc);

  return defineNpcBrain<Fields, string>({
    name: spec.name,
    state: { ...BOT_STATE, ...spec.state },
    transitions: forEach((from) => names.filter((name) => name !== from)),
    thinkTicks: BOT_TICKS,
    modes: forEach(() => act),
    before(mind, npc) {
      const self = mind as unknown as Self;
      const { stance } = npc.body;
      minimap.read(npc);
      if (minimap.wanted && (stance === 'down' || stance === 'stunned')) {
        npc.holdFire();
        return SKIP;
      }
      const mode = stance === 'dead' ? 'wait' : spec.choose(self, npc);
      if (mode === self.mode) return;
      letGoOfAll(self, npc);
      return to(mode, modes[mode].reason);
    },
    after(self, npc) {
      if (self.mode !== 'wait') npc.keepFromFire();
    },
  });
}

/** Each mode starts with nothing pressed and nothing planned. */
function letGoOfAll(self: Bot, npc: Npc): void {
  const { body } = npc;
  npc.stop();
  npc.holdFire();
  npc.letGo();
  npc.faceAhead();
  body.crouch = body.surrender = body.interact = self.hasPlan = false;
  self.pinnedTicks = 0;
}

export function settleOn(self: Bot, { x, y, z }: Vec3): void {
  self.x = x;
  self.y = y;
  self.z = z;
}

/** Whether it has no plan, or one that is so many ticks old. If so, the caller is to make one now. */
export function isPlanDue(self: Bot, { tick }: Npc, ticks: number): boolean {
  if (self.hasPlan && tick - self.planTick < ticks) return false;
  self.hasPlan = true;
  self.planTick = tick;
  return true;
}
