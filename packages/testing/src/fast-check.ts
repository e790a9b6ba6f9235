export { maps } from './arbitraries/maps';
export { defineMove, MOVES, picks, spots, type Move } from './arbitraries/moves';
export { saveFailure } from './arbitraries/save';
export { scenarios, type ScenarioOptions } from './arbitraries/scenarios';
export type { Stage } from './arbitraries/stage';
export { between, inputs, percepts, profiles } from './arbitraries/values';
