import { defineTable, field, FoiError, type Fields, type TableDefinition, type Values } from '@foi/hash';
import { BodyTable, check, deepFreeze, whole, type Body } from '@foi/sim';
import * as v from 'valibot';

/** A change of mode, with the reason that is reported for it. */
export interface Transition<Mode extends string = string> {
  mode: Mode;
  reason: string;
}

export function to<Mode extends string>(mode: Mode, reason: string): Transition<Mode> {
  return { mode, reason };
}

/** For `before` to return: the thought ends there, in the same mode. */
export const SKIP: Transition<never> = Object.freeze({ mode: '' as never, reason: '' });

/** One actor's row in a brain's table: the declared state, the mode, and the body that it thinks for. */
export type Mind<State extends Fields, Mode extends string> = Values<State> & {
  mode: Mode;
  /** The tick in which it entered that mode. */
  modeTick: number;
  readonly body: Body;
};

type Thought<State extends Fields, Mode extends string, Scene> = (
  self: Mind<State, Mode>,
  scene: Scene,
) => Transition<Mode> | undefined;

export interface BrainSpec<State extends Fields, Mode extends string, Scene> {
  /** Names its table in hashes and diffs. */
  name: string;
  /** All that it remembers. Anything kept elsewhere does not roll back. */
  state: State;
  /** For each mode, the modes that may follow it. The first is the one to start in. */
  transitions: Readonly<Record<Mode, readonly NoInfer<Mode>[]>>;
  /** It thinks once in so many ticks, staggered by id. Its controls hold in between. */
  thinkTicks: number;
  /** Runs once, when an NPC is given the brain. */
  start?: (self: Mind<NoInfer<State>, NoInfer<Mode>>, scene: Scene) => void;
  /** Runs first, in every mode. */
  before?: Thought<NoInfer<State>, NoInfer<Mode>, Scene>;
  /** One function a mode: it returns a transition, or acts. */
  modes: Record<NoInfer<Mode>, Thought<NoInfer<State>, NoInfer<Mode>, Scene>>;
  /** Runs last, in every mode. */
  after?: (self: Mind<NoInfer<State>, NoInfer<Mode>>, scene: Scene) => void;
}

export interface Brain<State extends Fields, Mode extends string, Scene> extends BrainSpec<
  State,
  Mode,
  Scene
> {
  readonly table: TableDefinition<Mind<State, Mode>>;
}

const thought = v.function('must be a function');

const specSchema = v.strictObject({
  name: v.pipe(v.string(), v.nonEmpty('must have a letter or more')),
  state: v.record(
    v.string(),
    v.custom((each) => v.is(v.object({ storage: v.string() }), each), 'must be a field, such as field.f32'),
  ),
  transitions: v.pipe(v.record(v.string(), v.array(v.string())), v.minEntries(1, 'must have a mode or more')),
  thinkTicks: whole(1, 1e9),
  start: v.optional(thought),
  before: v.optional(thought),
  modes: v.record(v.string(), thought),
  after: v.optional(thought),
  // A brain spread into a new spec brings its table along.
  table: v.optional(v.unknown()),
});

/** Declares a state machine. Its state becomes a table, so it is hashed, snapshot and diffed like all the rest. */
export function defineBrain<State extends Fields, Mode extends string, Scene>(
  spec: BrainSpec<State, Mode, Scene>,
): Brain<State, Mode, Scene> {
  check(specSchema, spec, 'defineBrain');
  const { name, state, transitions } = spec;
  const modes = Object.keys(transitions) as Mode[];
  const refuse = (problem: string): never => {
    throw new FoiError('bad-argument', `brain ${name}: ${problem}`);
  };
  if ('mode' in state || 'modeTick' in state)
    refuse('mode and modeTick are added to every state; rename yours');
  for (const mode of new Set([...modes, ...modes.flatMap((from) => transitions[from])])) {
    if (!modes.includes(mode)) refuse(`${mode} follows a mode but has no entry in transitions; add one`);
    if (typeof spec.modes[mode] !== 'function') refuse(`${mode} has no function in modes; add one`);
  }
  for (const mode of Object.keys(spec.modes) as Mode[])
    if (!modes.includes(mode)) refuse(`${mode} is in modes but has no entry in transitions; add one`);
  const table = defineTable(name, { ...state, mode: field.enum(modes), modeTick: field.i32 }, BodyTable);
  // Field by field, so that every brain has one shape, and the code that runs them all stays fast.
  return Object.freeze({
    name,
    state,
    thinkTicks: spec.thinkTicks,
    start: spec.start,
    before: spec.before,
    modes: spec.modes,
    after: spec.after,
    transitions: deepFreeze(transitions),
    table: table as TableDefinition as TableDefinition<Mind<State, Mode>>,
  });
}
