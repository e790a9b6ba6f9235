export { describeDifference, field, FoiError, type Difference } from '@foi/hash';
export { atan2, clamp, cos, distance, hypot, sin, TAU, toTicks, wrapAngle, type Snapshot } from '@foi/sim';

export type { Role } from './brain/actor';
export { SKIP, to, type Mind, type Transition } from './brain/define-brain';
export type { GivenState } from './brain/given-state';
export { Circle } from './brain/neighbours';
export type { Factions } from './perception/factions';
export type { Acuity, Senses } from './perception/senses';
export type { DriveStatus } from './driving/driver';
export { DriveOrder } from './driving/orders';
export { defineNpcBrain as defineBrain, type NpcBrain as Brain } from './npc/enlist';
export type { Npc } from './npc/npc';
export { ChaserBrain } from './chaser/chaser';
export { PROFILES, type Profile, type ProfileChoice, type ProfileName } from './chaser/profile';
export type { ChaserMode } from './chaser/state';
export { createHarness, type Harness, type HarnessOptions, type Percept } from './room/harness';
export type { ChaserOptions, NpcOptions } from './room/npc-commands';
export { PACE, WalkGoal, type DoorSkill, type Walker, type WalkStatus } from './walking/walker';
export type { WalkOptions } from './room/walk-commands';
export { LADDER, MAX_STARS, pursuitAggression, type PursuitProfile, type Rung } from './police/police-ladder';
export { CRIMES, type Crime, type CrimeName } from './police/crimes';
export { RADIO_LINES, type RadioLine } from './police/radio';
export type { DispatchOptions } from './room/police-commands';
export type { PoliceTuning } from './police/tuning';
export type { CruiserMode, CruiserTuning } from './police-car/cruiser';
export { DogBrain, type DogMode } from './police-k9/dog-brain';
export type { K9Tuning } from './police-k9/police-k9';
export type { SearchTuning } from './police-search/spread';
export { NegotiatorBrain, type NegotiatorMode } from './police-negotiator/negotiator-brain';
export type { RoadblockTuning } from './police-roadblock/roadblock';
export type { NegotiatorTuning } from './police-negotiator/police-negotiator';
export { SwatBrain, type SwatMode } from './police-swat/swat-brain';
export { SWAT_TRANSITIONS, type SwatPhase } from './police-swat/team';
export { SWAT, type SwatTuning } from './police-swat/tuning';
export type { HelicopterPhase, HelicopterTuning } from './police-air/helicopter';
export type { HelicopterView } from './police-air/view';
export type { PitTuning } from './police-pit/pit';
export type { TeamTuning } from './police-team/role';
export { NPVCore } from './police-car/npv-core';
export { CrimeRecordCache } from './client-cars/crime-record-cache';
export type { ClientCarsTuning, TakeBackReason } from './client-cars/lease';
export type { CachedRecord, CarPose, CarReport, ClientUpdate } from './client-cars/messages';
export {
  PoliceCarController,
  type ControllerOptions,
  type DrivenCar,
} from './client-cars/police-car-controller';
export type { PopulationOption, PopulationSettings } from './population/settings';
export { PedestrianBrain } from './pedestrians/pedestrian-brain';
export { BOTS, type BotName } from './bots/bots';
export { aiSystem } from './room/ai-system';
export { ROOM_COMMANDS, type Command, type PlayerOptions } from './room/commands';
export {
  ROOM_OPTIONS,
  type AnyBrain,
  type RoomLimits,
  type RoomOptions,
  type RoomTuning,
} from './room/options';
export { createRoom, hashAiState, type Room, type RoomObserver } from './room/room';
export type { RoomEvent } from './room/events';
export type { ActorView, RoomView, TeamView, WantedView } from './room/view';
export type { DebugList, DebugView } from './room/debug-view';
export { loadRoom, type LoadOptions } from './room/load-room';

// For @foi/replay, whose recordings are made of the same parts as a save.
export { viewHelicopters } from './police-air/view';
export { modeOf, roleOf } from './room/view';
export { roomFrom } from './room/load-room';
export {
  checkManifest,
  manifestOf,
  momentOf,
  readSave,
  readState,
  type Manifest,
  type SavedRoom,
} from './room/saved-room';
export { addKeys } from './room/event-keys';

// For @foi/colyseus, which picks where a player comes back.
export { findFreeSpot } from './room/free-spot';
