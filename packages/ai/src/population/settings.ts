import { group, setting, whole, type Overrides } from '@foi/sim';
import * as v from 'valibot';

/** How many of one kind are kept round the players. */
export interface Density {
  /** How many are kept within `radius` metres of each player. Players who are together share them. */
  count: number;
  radius: number;
  /** The most in the whole room. They have rows of their own, beyond `limits`. */
  most: number;
  /** Within this many metres, none appears or goes in a player's sight. */
  unseenWithin: number;
}

export interface TrafficSettings extends Density {
  /** The side of the road that cars keep to. */
  side: 'right' | 'left';
}

export interface PedestrianSettings extends Density {
  /** m/s that they stroll at, give or take a fifth. */
  pace: number;
  /** Metres within which a shot or a blast scatters them, and how long they run for after the last fright. */
  fearRange: number;
  fearSeconds: number;
  /** m/s from which a car that they have had to leap from sends them running. */
  speeding: number;
}

export interface WitnessSettings {
  enabled: boolean;
  /** Metres within which a civilian sees a crime. */
  range: number;
  /** How long they take to get their phone out, give or take 30%, and then to tell the police. */
  dialSeconds: number;
  callSeconds: number;
}

export interface PopulationSettings {
  traffic: TrafficSettings;
  pedestrians: PedestrianSettings;
  witnesses: WitnessSettings;
  /** Within this many metres of a player, nothing appears or goes, even out of sight. */
  clearance: number;
}

/** `true` is all the defaults. */
export type PopulationOption = boolean | Overrides<PopulationSettings>;

function density({
  count,
  radius,
  most,
  unseenWithin,
}: Density): Record<keyof Density, ReturnType<typeof setting>> {
  return {
    count: v.optional(whole(0, 500), count),
    radius: setting(radius, 20, 1000),
    most: v.optional(whole(0, 2000), most),
    unseenWithin: setting(unseenWithin, 0, 5000),
  };
}

const settingsSchema = v.strictObject({
  traffic: group({
    ...density({ count: 16, radius: 190, most: 48, unseenWithin: 150 }),
    side: v.optional(v.picklist(['right', 'left']), 'right'),
  }),
  pedestrians: group({
    ...density({ count: 20, radius: 120, most: 64, unseenWithin: 100 }),
    pace: setting(1.4, 0.5, 5),
    fearRange: setting(60, 0, 1000),
    fearSeconds: setting(8, 0, 600),
    speeding: setting(9, 0, 200),
  }),
  witnesses: group({
    enabled: v.optional(v.boolean(), true),
    range: setting(45, 0, 1000),
    dialSeconds: setting(3, 0, 600),
    callSeconds: setting(6, 0, 600),
  }),
  clearance: setting(40, 0, 1000),
});

export const POPULATION = v.optional(
  v.lazy((input) => (typeof input === 'boolean' ? v.boolean() : settingsSchema)),
);

/** The settings that a checked option stands for, or none if it is off. */
export function populationOf(
  option: boolean | PopulationSettings | undefined,
): PopulationSettings | undefined {
  return option === true ? v.parse(settingsSchema, {}) : option || undefined;
}
