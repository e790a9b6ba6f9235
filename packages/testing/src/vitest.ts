import type { Played } from '@foi/replay';
import { check, FoiError } from '@foi/sim';
import * as v from 'valibot';
import { chai, expect, Snapshots, type MatcherState } from 'vitest';
import { explain } from './golden/explain';
import { parseSheet, printSheet, sheetOf, type Pin } from './golden/sheet';
import { list } from './list';

export interface GoldenOptions {
  /** `all`, the default, is the story and the hashes. A brain is its changes of mode and its state at the end. */
  pin?: Pin;
  /** Tells apart the goldens of one test. */
  name?: string;
}

declare module 'vitest' {
  // eslint-disable-next-line @typescript-eslint/no-explicit-any, @typescript-eslint/no-unused-vars -- as Vitest declares it
  interface Matchers<T = any> {
    /** Compares a scenario's run, or `{ room, events }`, with its stored golden. `vitest -u` stores it afresh. */
    toMatchGolden(options?: GoldenOptions): void;
  }
}

const brain = v.object({ name: v.string(), transitions: v.object({}) });
const optionsSchema = v.strictObject({
  pin: v.optional(
    v.union(
      [v.picklist(['all', 'story']), brain, v.pipe(v.array(brain), v.nonEmpty('must list a brain or more'))],
      "must be 'all', 'story', a brain or a list of brains",
    ),
  ),
  name: v.optional(v.string()),
});

function toMatchGolden(
  this: MatcherState,
  played: Played & { failures?: readonly string[] },
  options: GoldenOptions = {},
): ReturnType<typeof Snapshots.toMatchSnapshot> {
  check(optionsSchema, options, 'toMatchGolden options');
  if (!played?.room?.scene || !Array.isArray(played.events))
    throw new FoiError('bad-argument', 'toMatchGolden needs what runScenario returned, or { room, events }');
  // Before the golden is touched, so that an update cannot pin a run that went wrong.
  if (played.failures?.length) {
    // Nor delete the golden, as one that no test uses.
    this.snapshotState.markSnapshotsAsCheckedForTest(this.currentTestName ?? '');
    chai.assert.fail(`The scenario's own expectations failed:${list(played.failures)}`);
  }

  const text = printSheet(sheetOf(played, options.pin ?? 'all'));
  const result = Snapshots.toMatchSnapshot.call(this, text, options.name);
  if (result.pass) return result;
  const stored = result.expected as string | undefined;
  const message = stored
    ? `The run differs from its golden.\n${explain(parseSheet(stored), parseSheet(text))}\nIf you meant this, run vitest -u.`
    : 'There is no golden for this test, and CI writes none. Run vitest -u, and commit the snapshot file.';
  // Vitest would add a diff of the whole sheet, in which one early change rewrites every later line.
  return { pass: false, message: () => message };
}

expect.extend({ toMatchGolden });
