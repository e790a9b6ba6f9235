import type { Point } from '@foi/sim';

/** Both ends count. */
export interface Range {
  min?: number;
  max?: number;
}

/** Metres from a point or a named actor. Height counts only if the point has a `y`. */
export interface Nearness {
  near: Point | string;
  within?: number;
  beyond?: number;
}

type Plain = number | string | boolean;

/** What a field should be: a value, any in a list, anything but those, in a range, or near a place. */
export type Match = Plain | readonly Plain[] | { not: Plain | readonly Plain[] } | Range | Nearness;
export type Matches = Readonly<Record<string, Match>>;

export interface EventExpectation {
  event: string;
  where?: Matches;
  /** Seconds from the start. */
  time?: Range;
  /** Default: at least one. */
  count?: number | Range;
}

/** For an event that a user's own brain emits, whose type and fields cannot be checked for spelling. */
export interface CustomEventExpectation extends Omit<EventExpectation, 'event'> {
  customEvent: string;
}

/** All but events are judged when the run ends. */
export type Expectation = { description?: string } & (
  | EventExpectation
  | CustomEventExpectation
  | { actor: string | number; has: Matches }
  | { actors: Matches; count?: number | Range }
  | { wanted: string | number; has: Matches }
  | { hash: string }
  | { hashAiState: string }
);

export interface ExpectationResult {
  /** The expectation's own description, or else the expectation in words. */
  description: string;
  passed: boolean;
  /** What was found instead. Empty if it passed. */
  message: string;
}
