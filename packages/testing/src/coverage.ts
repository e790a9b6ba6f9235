import type { AnyBrain, Room } from '@foi/ai';
import { check, FoiError } from '@foi/sim';
import * as v from 'valibot';
import { allows, Follower, machinesOf, type Change, type Transitions } from './machines';
import { mustBeRoom, observe } from './observe';

const tableSchema = v.record(
  v.string(),
  v.array(v.string(), 'must list the modes that may follow'),
  'must be a brain, or a table of the modes that may follow each mode',
);

const nameOf = ({ from, to }: Change): string => `${from} → ${to}`;

/** Which of a machine's transitions have been made, over any number of rooms. */
export class Coverage {
  /** How often each was made, by names such as `idle → chase`. */
  readonly counts = new Map<string, number>();
  private readonly forbidden = new Set<string>();

  constructor(
    private readonly transitions: Transitions,
    /** Two brains may share one table of transitions. */
    private readonly brain?: string,
  ) {
    for (const [from, next] of Object.entries(transitions))
      for (const to of next) this.counts.set(nameOf({ from, to }), 0);
  }

  /** Counts the changes in every later step of a room. Returns a function that ends the watch. */
  readonly watch = (room: Room): (() => void) => {
    mustBeRoom(room, 'coverage.watch');
    const machines = machinesOf(room);
    const followers = machines
      .filter(({ name, transitions }) =>
        this.brain ? name === this.brain : transitions === this.transitions,
      )
      .map((machine) => new Follower(room, machine));
    if (followers.length === 0) {
      const cure = `it has ${machines.map(({ name }) => name).join(', ')}; pass yours in its brains`;
      throw new FoiError('bad-argument', `the room does not run this machine: ${cure}, or use coverage.add`);
    }
    return observe(room, {
      beforeStep: () => followers.forEach((follower) => follower.beforeStep()),
      afterStep: (events) => followers.forEach((follower) => this.add(follower.afterStep(events))),
    });
  };

  /** Counts changes from anywhere else, such as those that a harness returns. */
  add(changes: Iterable<Change>): void {
    for (const change of changes) {
      const name = nameOf(change);
      this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
      if (!allows(this.transitions, change)) this.forbidden.add(name);
    }
  }

  /** Declared, and never made. */
  missing(): string[] {
    return [...this.counts].flatMap(([name, count]) => (count === 0 ? [name] : []));
  }

  /** Made, and not declared. */
  undeclared(): string[] {
    return [...this.forbidden];
  }
}

/** Takes a brain, or a bare table such as `SWAT_TRANSITIONS`. */
export function transitionCoverage(machine: Pick<AnyBrain, 'name' | 'transitions'> | Transitions): Coverage {
  const brain = typeof machine?.name === 'string' ? (machine as AnyBrain) : undefined;
  const transitions = brain?.transitions ?? (machine as Transitions);
  check(tableSchema, transitions, 'transitionCoverage: machine');
  return new Coverage(transitions, brain?.name);
}
