import { FoiError } from '@foi/hash';
import * as v from 'valibot';
import { isCompiledMap, type CompiledMap } from '../compile/compile-map';
import { spreadClouds } from '../hazards/clouds';
import { burn } from '../hazards/fire';
import { workTurrets } from '../hazards/sonic';
import { spikeTyres } from '../hazards/strips';
import { flyItems } from '../hazards/throwables';
import { resolveImpacts } from '../health/impacts';
import { wearRims } from '../health/rims';
import { check, finite } from '../input/check';
import { runCommand } from '../input/commands';
import { deepFreeze, group, type Overrides } from '../input/settings';
import type { Seed } from '../math/random';
import { walkPeople } from '../people/walk';
import { BroadPhase } from '../physics/broad-phase';
import { carryHosted, settleArrivals } from '../physics/hosted';
import type { WorldEvent } from '../state/events';
import { WORLD_LIMITS, WORLD_TUNING, type WorldLimits, type WorldTuning } from '../state/tuning';
import { WorldState } from '../state/world-state';
import { driveCars } from '../vehicles/drive';
import { carryPassengers } from '../vehicles/seats';
import { actPeople, soundSirens } from './act';
import { WorldCalls } from './calls';
import { cleanUp } from './clean-up';
import { WORLD_COMMANDS, type WorldCommand } from './commands';
import { viewWorld } from './view';
import type { ViewOptions, WorldView } from './view-types';

export interface WorldOptions {
  map: CompiledMap;
  /** Default 0. */
  seed?: Seed;
  tuning?: Overrides<WorldTuning>;
  limits?: Partial<WorldLimits>;
}

/** The options that every world has, for a layer above to add its own to. */
export const WORLD_OPTIONS = {
  map: v.pipe(
    v.unknown(),
    v.check(isCompiledMap, 'must be what compileMap returned'),
    v.transform((map) => map as CompiledMap),
  ),
  seed: v.optional(v.union([v.string(), finite]), 0),
};

const optionsSchema = v.strictObject({
  ...WORLD_OPTIONS,
  tuning: group(WORLD_TUNING),
  limits: group(WORLD_LIMITS),
});

export class World extends WorldCalls {
  /** @internal */
  readonly broadPhase = new BroadPhase(this.state);

  apply(command: WorldCommand): number {
    return runCommand(WORLD_COMMANDS, this.state, command);
  }

  /** Everything needed to draw the world, as plain JSON. It reuses the actors of a view that is `spent`. */
  view(options?: ViewOptions, spent?: WorldView): WorldView {
    return viewWorld(this.state, options, spent);
  }
}

/** An empty world on a map: physics and nothing that thinks. */
export function createWorld(options: WorldOptions): World {
  const { map, seed, tuning, limits } = check(optionsSchema, options, 'createWorld');
  return new World(new WorldState(map, seed, deepFreeze(tuning), deepFreeze(limits)));
}

const NO_EVENTS: readonly WorldEvent[] = Object.freeze([]);

/** Advances the world by one tick, a sixtieth of a second, and returns what happened in it. */
export function stepWorld(world: World): readonly WorldEvent[] {
  if (!(world as Partial<World> | undefined)?.broadPhase) {
    const cure = 'pass what createWorld returned, or for a room, call room.step()';
    throw new FoiError('bad-argument', `stepWorld was not given a world; ${cure}`);
  }
  const { state, broadPhase } = world;
  actPeople(state);
  carryHosted(state);
  driveCars(state);
  walkPeople(state);
  broadPhase.collideBodies(state);
  spikeTyres(state);
  settleArrivals(state);
  carryPassengers(state);
  resolveImpacts(state);
  wearRims(state);
  flyItems(state);
  spreadClouds(state);
  burn(state);
  workTurrets(state);
  soundSirens(state);
  cleanUp(state);
  return endTick(state);
}

function endTick(state: WorldState): readonly WorldEvent[] {
  const { events } = state;
  state.clock.tick++;
  if (events.length === 0) return NO_EVENTS;
  state.events = [];
  return events as WorldEvent[];
}
