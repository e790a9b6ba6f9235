import type { TableDefinition } from '@foi/hash';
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
import { CLIENT_CARS_TUNING, type ClientCarsTuning } from '../client-cars/lease';
import type { NpcBrain } from '../npc/enlist';
import { factionsSchema, type Factions } from '../perception/factions';
import { HELICOPTER_TUNING, type HelicopterTuning } from '../police-air/helicopter';
import { CRUISER_TUNING, type CruiserTuning } from '../police-car/cruiser';
import { K9_TUNING, type K9Tuning } from '../police-k9/police-k9';
import { NEGOTIATOR_TUNING, type NegotiatorTuning } from '../police-negotiator/police-negotiator';
import { ROADBLOCK_TUNING, type RoadblockTuning } from '../police-roadblock/roadblock';
import { SEARCH_TUNING, type SearchTuning } from '../police-search/spread';
import { PIT_TUNING, type PitTuning } from '../police-pit/pit';
import { SWAT_TUNING, type SwatTuning } from '../police-swat/tuning';
import { TEAM_TUNING, type TeamTuning } from '../police-team/role';
import { POLICE_TUNING, type PoliceTuning } from '../police/tuning';
import {
  POPULATION,
  populationOf,
  type PopulationOption,
  type PopulationSettings,
} from '../population/settings';

export interface RoomTuning extends WorldTuning {
  /** Who attacks whom. A stock name changes that faction; a new name adds one. */
  factions: Factions;
  police: PoliceTuning;
  cruiser: CruiserTuning;
  clientCars: ClientCarsTuning;
  swat: SwatTuning;
  k9: K9Tuning;
  search: SearchTuning;
  team: TeamTuning;
  negotiator: NegotiatorTuning;
  helicopter: HelicopterTuning;
  roadblock: RoadblockTuning;
  pit: PitTuning;
  /** The nodes that route searches may expand in a tick. Searches beyond it wait their turn. */
  routeNodesPerTick: number;
}

export interface RoomLimits extends WorldLimits {
  /** Police cars and people together. They have rows of their own, beyond `people` and `cars`. */
  police: number;
  /** Each follows one suspect. There are never more than `police`. */
  helicopters: number;
}

export interface RoomOptions {
  map: CompiledMap;
  /** Default 0. */
  seed?: Seed;
  tuning?: Overrides<RoomTuning>;
  limits?: Partial<RoomLimits>;
  /** Traffic and pedestrians round the players. Off by default. */
  population?: PopulationOption;
  /** Your own brains, for `addNpc`. */
  brains?: readonly AnyBrain[];
}

/** The options that are plain data. */
export const ROOM_OPTIONS = {
  tuning: group({
    ...WORLD_TUNING,
    factions: factionsSchema,
    police: POLICE_TUNING,
    cruiser: CRUISER_TUNING,
    clientCars: CLIENT_CARS_TUNING,
    swat: SWAT_TUNING,
    k9: K9_TUNING,
    search: SEARCH_TUNING,
    team: TEAM_TUNING,
    negotiator: NEGOTIATOR_TUNING,
    helicopter: HELICOPTER_TUNING,
    roadblock: ROADBLOCK_TUNING,
    pit: PIT_TUNING,
    routeNodesPerTick: v.optional(whole(1, 1e6), 400),
  }),
  limits: group({
    ...WORLD_LIMITS,
    police: v.optional(whole(0, 1000), 48),
    helicopters: v.optional(whole(0, 64), 2),
  }),
  population: POPULATION,
};

/** A brain of any state and modes. */
export type AnyBrain = Pick<NpcBrain, 'name' | 'thinkTicks' | 'transitions'> & {
  readonly table: TableDefinition;
};

const brainSchema = v.custom<NpcBrain>(
  (brain) => typeof (brain as Partial<NpcBrain> | undefined)?.table?.rowClass === 'function',
  'must be what defineBrain returned',
);

export const BRAINS = v.optional(v.array(brainSchema), []);

const optionsSchema = v.strictObject({
  ...WORLD_OPTIONS,
  ...ROOM_OPTIONS,
  brains: BRAINS,
});

export interface CheckedOptions {
  map: CompiledMap;
  seed: Seed;
  tuning: RoomTuning;
  limits: RoomLimits;
  population: PopulationSettings | undefined;
  brains: readonly NpcBrain[];
}

const last: { text?: string; tuning?: RoomTuning } = {};

/** A server makes its rooms alike. With one frozen tuning between them, that stays in the processor's cache. */
function shared(tuning: RoomTuning): RoomTuning {
  // JSON writes -0 as 0, and they hash apart.
  const text = JSON.stringify(tuning, (_, value: unknown) => (Object.is(value, -0) ? '-0' : value));
  if (text !== last.text) Object.assign(last, { text, tuning: deepFreeze(tuning) });
  return last.tuning as RoomTuning;
}

export function checkOptions(options: RoomOptions, units: readonly string[]): CheckedOptions {
  const { map, seed, tuning, limits, population, brains } = check(optionsSchema, options, 'createRoom');
  tuning.police.ladder.forEach((rung, i) => {
    const unknown = Object.keys(rung.units).find((name) => !units.includes(name));
    if (unknown === undefined) return;
    const label = `createRoom.tuning.police.ladder[${i}].units`;
    throw new FoiError(
      'bad-argument',
      `${label} asks for "${unknown}", which is no unit; use ${units.join(', ')}`,
    );
  });
  return {
    map,
    seed,
    tuning: shared(tuning),
    limits: deepFreeze(limits),
    population: deepFreeze(populationOf(population)),
    brains,
  };
}
