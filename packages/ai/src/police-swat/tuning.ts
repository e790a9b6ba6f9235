import { group, setting, whole } from '@foi/sim';
import * as v from 'valibot';

/** Lengths are metres. */
export interface SwatTuning {
  /** How far from the player the van stops, and how far off the line that they face or drive along. */
  stopMin: number;
  stopMax: number;
  offLine: number;
  /** How far short of the player the shield stops. */
  standOff: number;
  /** How far out from the shield the flankers go. */
  flank: number;
  /** From the first of the team getting out to the last. */
  deploySeconds: number;
  /** A breach that gets no further for this many ticks is given up. */
  breachTicks: number;
  /** How long a stacked team waits for a negotiator who is on the way. */
  waitSeconds: number;
  /** Between one canister of gas or smoke and the next. */
  canisterSeconds: number;
}

export const SWAT: Readonly<SwatTuning> = Object.freeze({
  stopMin: 20,
  stopMax: 40,
  offLine: 3,
  standOff: 8,
  flank: 3,
  deploySeconds: 1.5,
  breachTicks: 2400,
  waitSeconds: 20,
  canisterSeconds: 12,
});

export const SWAT_TUNING = v.pipe(
  group({
    stopMin: setting(SWAT.stopMin, 0, 1000),
    stopMax: setting(SWAT.stopMax, 1, 1000),
    offLine: setting(SWAT.offLine, 0, 100),
    standOff: setting(SWAT.standOff, 1, 200),
    flank: setting(SWAT.flank, 0.7, 50),
    deploySeconds: setting(SWAT.deploySeconds, 0, 60),
    breachTicks: v.optional(whole(1, 1e7), SWAT.breachTicks),
    waitSeconds: setting(SWAT.waitSeconds, 0, 3600),
    canisterSeconds: setting(SWAT.canisterSeconds, 1, 3600),
  }),
  v.check(({ stopMin, stopMax }) => stopMin < stopMax, 'must have stopMin below stopMax'),
);

/** What is painted on the van. */
export const VAN_NAME = 'Tactical Wellness Response';
