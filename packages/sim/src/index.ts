export { FoiError, type FoiErrorCode } from '@foi/hash';

export * from './math/plane';
export { createRandom, random, randomInt, scramble, type RandomStream, type Seed } from './math/random';
export { atan2, Bearing, cos, sin, TAU, wrapAngle } from './math/trig';
export { ScratchPoint } from './math/scratch';
export { check, finite, isRecord, whole, within } from './input/check';
export { mapSchema } from './map/check-map';
export { checkMapSize } from './map/check-size';
export * from './map/data';
export type * from './map/geometry';
export { compileMap, type CompiledMap, type CompileOptions } from './compile/compile-map';
export { findPath, type Path } from './compile/find-path';
export type { Passable } from './navigation/mesh';
export type { Navigation, NavigationCell } from './navigation/navigation';
export { PathQuery, PathResult, type PathStatus } from './navigation/path';
export { buildingAt, insideBuilding } from './compile/inside-building';
export { lineOfSight } from './compile/line-of-sight';
export { TICK_SECONDS, TICKS_PER_SECOND, toTicks } from './math/time';
export type { Pose } from './physics/hosted';
export { CAR_MODELS, type CarModel, type CarModelName } from './state/car-models';
export type * from './state/events';
export type { WorldLimits, WorldTuning } from './state/tuning';
export type { WantedWalk } from './people/walk';
export type { WantedDrive } from './vehicles/drive';
export type { CarSize } from './vehicles/cars';
export type { CarOptions, PersonOptions, WorldCommand } from './world/commands';
export { createClock, type Clock, type ClockOptions } from './world/clock';
export type { Controls } from './world/controls';
export type { BodyView, DoorView, ViewOptions, WorldView } from './world/view-types';
export type { DoorState } from './state/gates';
export { isLethal, THROWABLES, WEAPONS, type Throwable, type Weapon, type WeaponName } from './state/gear';
export type { WorldSnapshot as Snapshot } from './state/world-state';
export type { ExitMode } from './vehicles/boarding';
export type {
  CrashReport,
  DamageOptions,
  RespawnOptions,
  ShotReport,
  StripOptions,
} from './world/host-commands';
export type { Gear, Status } from './world/status';
export { createWorld, stepWorld, World, type WorldOptions } from './world/world';

// For a layer that thinks for a world, such as @foi/ai.
export * from './input/commands';
export * as quantised from './input/quantise';
export { deepFreeze, group, setting, type Overrides } from './input/settings';
export { Box, unpackBox } from './collision/box';
export * from './collision/clearance';
export { Overlap } from './collision/overlap';
export { Ray } from './collision/ray';
export { EYE_HEIGHT, seesAcross, seesBeside } from './collision/sight';
export { copySpace, type Space } from './collision/space';
export { NearWalls } from './collision/walls';
export { STEP_HEIGHT } from './map/geometry';
export { OpenList } from './navigation/open-list';
export { indexStations } from './roads/graph-builder';
export * from './roads/road-graph';
export { MAX_CLEARANCE, STATION_SPACING, type Station } from './roads/survey';
export type { Handling } from './state/car-models';
export { BodyTable, CarTable, NEVER, PERSON_RADIUS, type Body, type Car, type Person } from './state/tables';
export { WORLD_LIMITS, WORLD_TUNING } from './state/tuning';
export { mustGet, WorldState } from './state/world-state';
export { fit, mustFit, mustHaveRoom, type Placement } from './physics/place';
export { addPerson } from './people/walk';
export { addCar, buildOf, type CarBuild } from './vehicles/cars';
export { lockAt, wheelOf } from './vehicles/drive';
export { gapTo, takeSeat } from './vehicles/seats';
export { canBeTaken, exitMode, isClaimed } from './vehicles/boarding';
export { heightOf } from './health/recover';
export { SHIELD_RADIUS } from './weapons/shields';
export { muzzleHeight, spreadOf } from './weapons/shoot';
export { isInCone, turretHeading } from './hazards/sonic';
export { layStrip, removeStrip } from './hazards/strips';
export { floorAt } from './collision/floors';
export { isSirenOn, useHands } from './world/act';
export { isBurning } from './hazards/fire';
export { lengthOf, stanceOf, widthOf } from './world/view';
export { WorldCalls } from './world/calls';
export { CLOCK_OPTIONS } from './world/clock';
export { controlsSchema } from './world/controls';
export { removeBody } from './world/clean-up';
export { carChoice, WORLD_COMMANDS } from './world/commands';
export { GEAR } from './world/host-commands';
export { equip, respawn } from './world/status';
export { seesBody, seesLine, seesPoint } from './hazards/sight';
export { DOOR_REACH } from './doors/doors';
export {
  NoiseTable,
  placeOf,
  StripTable,
  THING_LIMITS,
  type Cloud,
  type Noise,
  type Strip,
} from './state/things';
export { WORLD_OPTIONS } from './world/world';
