import type { Command, RoomOptions } from '@foi/ai';
import type { CityOptions, GridOptions } from '@foi/maps';
import type { MapData, Point, Seed } from '@foi/sim';
import type { Expectation } from '../expect/expectation';

/** A match as plain JSON: where it is, what is done and when, and what should come of it. */
export interface Scenario extends Pick<RoomOptions, 'tuning' | 'limits' | 'population'> {
  $schema?: string;
  format: 'foi-scenario';
  version: 1;
  description?: string;
  /** A city without a seed takes the scenario's. */
  map: MapData | { city: CityOptions } | MapFile;
  /** Default 0. */
  seed?: Seed;
  seconds: number;
  commands?: readonly ScenarioCommand[];
  expect?: readonly Expectation[];
}

export interface MapFile extends GridOptions {
  file: string;
}

/** A name may stand for an id, or for the place where its bearer is. */
type WithNames<Value> = Value extends number
  ? Value | string
  : Value extends Point
    ? Value | string
    : Value extends object
      ? { [Key in keyof Value]: WithNames<Value[Key]> }
      : Value;

export type ScenarioCommand = WithNames<Command> & {
  /** Seconds from the start. Without it or `tick`, the time of the command above. */
  time?: number;
  tick?: number;
  /** A name for what the command adds. */
  as?: string;
};

/** The largest scenario that is read or run. */
export const SCENARIO_LIMITS = Object.freeze({
  /** In the file's text. */
  characters: 32_000_000,
  /** Lists and objects inside one another. */
  depth: 32,
  /** A day. */
  seconds: 86_400,
  commands: 200_000,
  expectations: 1000,
});
