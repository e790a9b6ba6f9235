import '@foi/testing/vitest';
import { watchInvariants } from '@foi/testing';
import { expect, test } from 'vitest';
import { BUILT_IN_SCENARIOS, runScenario } from '../index';

test.each(Object.entries(BUILT_IN_SCENARIOS))('the built-in %s plays out as it always has', (_, scenario) => {
  expect(runScenario(scenario, { onStart: watchInvariants })).toMatchGolden();
});
