export { transitionCoverage, type Coverage } from './coverage';
export { flightRule } from './invariants/air';
export { nobodyInAWall, noSeatHeldTwice } from './invariants/bodies';
export { noShotAtACivilian, witnessRule } from './invariants/civilians';
export { noDanglingId, noNaN } from './invariants/fields';
export { junctionRule, populationRule } from './invariants/population';
export { Breach, type Invariant } from './invariants/invariant';
export { boundedModeChanges, modeChangesAtMost, onlyDeclaredTransitions } from './invariants/modes';
export { pitRule } from './invariants/pit';
export { teamRule } from './invariants/team';
export { forceRule, policeCap, spawnRule } from './invariants/police';
export { roadblockRule, spikeRule } from './invariants/roadblocks';
export { searchRule } from './invariants/search';
export {
  noBlindShot,
  noShotAtOneWhoSurrenders,
  noShotAtTheFallen,
  noShotThroughAColleague,
} from './invariants/shots';
export { sameFutureIn } from './invariants/twin';
export { checkInvariants, INVARIANTS, watchInvariants } from './invariants/watch';
export type { Change, Transitions } from './machines';
export { Desync, watchSync, type SyncOptions } from './sync';
