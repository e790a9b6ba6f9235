import { FoiError } from '@foi/hash';
import * as v from 'valibot';
import { whole } from '../input/check';
import { group, setting } from '../input/settings';
import { CAR_MODELS, carModelSchema, type CarModel } from './car-models';
import { RULE_TUNING, type RuleTuning } from './rules';

export interface WorldTuning extends RuleTuning {
  /** m/s². */
  gravity: number;
  people: {
    /** m/s. */
    walkSpeed: number;
    sprintSpeed: number;
    dogSpeed: number;
    /** m/s². */
    acceleration: number;
    /** Radians a second, when turning to face the way they go. */
    turnRate: number;
    /** Kilograms. */
    mass: number;
  };
  crash: {
    /** The share of its closing speed that a car comes back with. */
    bounce: number;
    /** The friction of bodywork on walls and on other cars. */
    friction: number;
    /** m/s of closing speed, below which a touch is no `crash` event. */
    reportSpeed: number;
  };
  /** Models by name. A stock name changes that model; a new name starts from the sedan. */
  cars: Record<string, CarModel>;
}

export interface WorldLimits {
  people: number;
  cars: number;
}

const MAX_MODELS = 256;

function withStockModels(changes: Record<string, Partial<CarModel>>): Record<string, CarModel> {
  const models = new Map<string, CarModel>(
    Object.entries(CAR_MODELS).map(([name, model]) => [name, { ...model }]),
  );
  // Sorted, since a model's place in the list is part of the state.
  for (const name of Object.keys(changes).sort()) {
    const given = Object.entries(changes[name]).filter((entry) => entry[1] !== undefined);
    models.set(name, { ...(models.get(name) ?? CAR_MODELS.sedan), ...Object.fromEntries(given) });
  }
  if (models.size <= MAX_MODELS) return Object.fromEntries(models);
  throw new FoiError('too-large', `tuning.cars has ${models.size} models, over the limit of ${MAX_MODELS}`);
}

export const WORLD_TUNING = {
  ...RULE_TUNING,
  gravity: setting(9.81, 0.1, 100),
  people: group({
    walkSpeed: setting(3, 0, 20),
    sprintSpeed: setting(7, 0, 30),
    dogSpeed: setting(12, 0, 30),
    acceleration: setting(24, 1, 1000),
    turnRate: setting(12, 0.1, 200),
    mass: setting(80, 1, 1000),
  }),
  crash: group({
    bounce: setting(0.15, 0, 1),
    friction: setting(0.25, 0, 2),
    reportSpeed: setting(1.5, 0.1, 1000),
  }),
  cars: v.optional(v.pipe(v.record(v.string(), v.partial(carModelSchema)), v.transform(withStockModels)), {}),
};

export const WORLD_LIMITS = {
  people: v.optional(whole(0, 10_000), 256),
  cars: v.optional(whole(0, 4000), 96),
};
