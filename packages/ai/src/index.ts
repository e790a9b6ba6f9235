export { describeDifference, FoiError, type Difference } from '@foi/hash';
export type { Snapshot } from '@foi/sim';

export type { Role } from './brain/actor';
export {
  defineBrain,
  to,
  type Brain,
  type BrainSpec,
  type Mind,
  type Transition,
} from './brain/define-brain';
export { stopWalking, walkTo } from './walking/orders';
export { PACE, WalkGoal, type DoorSkill, type Walker, type WalkStatus } from './walking/walker';
export type { WalkOptions } from './room/walk-commands';
export { LADDER, MAX_STARS, pursuitAggression, type PursuitProfile, type Rung } from './police/police-ladder';
export type { PoliceTuning } from './police/tuning';
export type { CruiserMode, CruiserTuning } from './police-car/cruiser';
export { NPVCore } from './police-car/npv-core';
export { FleeBot } from './bots/flee';
export { aiSystem } from './room/ai-system';
export type { Command, PlayerOptions } from './room/commands';
export type { RoomLimits, RoomOptions, RoomTuning } from './room/options';
export { createRoom, hashAiState, type Room, type RoomEvent } from './room/room';
export type { ActorView, RoomView, TeamView, WantedView } from './room/view';
