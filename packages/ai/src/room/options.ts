import {
  check,
  deepFreeze,
  FoiError,
  group,
  whole,
  WORLD_LIMITS,
  WORLD_OPTIONS,
  WORLD_TUNING,
  type CompiledMap,
  type Overrides,
  type Seed,
  type WorldLimits,
  type WorldTuning,
} from '@foi/sim';
import * as v from 'valibot';
import { CRUISER_TUNING, type CruiserTuning } from '../police-car/cruiser';
import { POLICE_TUNING, type PoliceTuning } from '../police/tuning';

export interface RoomTuning extends WorldTuning {
  police: PoliceTuning;
  cruiser: CruiserTuning;
  /** The nodes that route searches may expand in a tick. Searches beyond it wait their turn. */
  routeNodesPerTick: number;
}

export interface RoomLimits extends WorldLimits {
  /** Police cars and people together. They have rows of their own, beyond `people` and `cars`. */
  police: number;
}

export interface RoomOptions {
  map: CompiledMap;
  /** Default 0. */
  seed?: Seed;
  tuning?: Overrides<RoomTuning>;
  limits?: Partial<RoomLimits>;
}

const optionsSchema = v.strictObject({
  ...WORLD_OPTIONS,
  tuning: group({
    ...WORLD_TUNING,
    police: POLICE_TUNING,
    cruiser: CRUISER_TUNING,
    routeNodesPerTick: v.optional(whole(1, 1e6), 400),
  }),
  limits: group({ ...WORLD_LIMITS, police: v.optional(whole(0, 1000), 32) }),
});

export interface CheckedOptions {
  map: CompiledMap;
  seed: Seed;
  tuning: RoomTuning;
  limits: RoomLimits;
}

export function checkOptions(options: RoomOptions, units: readonly string[]): CheckedOptions {
  const { map, seed, tuning, limits } = check(optionsSchema, options, 'createRoom');
  tuning.police.ladder.forEach((rung, i) => {
    const unknown = Object.keys(rung.units).find((name) => !units.includes(name));
    if (unknown === undefined) return;
    const label = `createRoom.tuning.police.ladder[${i}].units`;
    throw new FoiError(
      'bad-argument',
      `${label} asks for "${unknown}", which is no unit; use ${units.join(', ')}`,
    );
  });
  return { map, seed, tuning: deepFreeze(tuning), limits: deepFreeze(limits) };
}
