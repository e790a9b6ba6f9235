export { BUILT_IN_SCENARIOS } from './built-in/index';
export type { Expectation, ExpectationResult, Match, Matches } from './expect/expectation';
export { golden, story, type Golden, type Played, type Story } from './golden';
export { parseScenario } from './scenario/parse';
export { runScenario, type RunOptions, type ScenarioRun } from './scenario/run';
export { SCENARIO_LIMITS, type MapFile, type Scenario, type ScenarioCommand } from './scenario/scenario';
