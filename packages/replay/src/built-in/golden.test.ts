import { expect, test } from 'vitest';
import { BUILT_IN_SCENARIOS, golden, runScenario } from '../index';

test.each(Object.entries(BUILT_IN_SCENARIOS))('the built-in %s plays out as it always has', (_, scenario) => {
  const run = runScenario(scenario);
  // First, so that updating the snapshots cannot pin a run that went wrong.
  expect(run.failures).toEqual([]);
  expect(golden(run)).toMatchSnapshot();
});
