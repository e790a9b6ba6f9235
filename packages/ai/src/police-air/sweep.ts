import { Bearing, random, ScratchPoint, seesLine, TAU, toTicks } from '@foi/sim';
import { Guess, GUESSES, type Spread } from '../police-search/spread';
import type { CrimeRecord } from '../police/record';
import type { Airfield, Helicopter } from './helicopter';

/** The longest that it spends getting its light to a place: one picked blindly, and one in a spread, which moves. */
const SEARCH_TICKS = { blind: toTicks(10), spread: toTicks(0.6) };
/** The share of the search's radius that its middle lies on, the way that the suspect was going. */
const ONWARD = 0.5;
/** One guess in so many is weighed as a place to look, and is worth half from so many metres off. */
const STRIDE = 4;
const NEAR_METRES = 60;

const trig = new Bearing();
const guess = new Guess();
const places = new Float64Array(2 * GUESSES);
const ground = new ScratchPoint();
const sky = new ScratchPoint();

/** Picks a place that a lost suspect could have got to. */
export function pickPlaceToSearch(field: Airfield, self: Helicopter, record: CrimeRecord): void {
  const spread = field.spreads.get(record.id);
  const isInformed = spread?.roads.length === GUESSES && pickInSpread(field, self, spread);
  if (!isInformed) pickBlindly(self, record);
  self.searchUntil = field.tick + (isInformed ? SEARCH_TICKS.spread : SEARCH_TICKS.blind);
}

/** The thickest part of the spread that is near its light, and under the open sky. Returns whether any is. */
function pickInSpread({ world, helicopter }: Airfield, self: Helicopter, spread: Spread): boolean {
  const { lightX, lightZ } = self;
  for (let i = 0; i < GUESSES; i++) {
    guess.load(spread, i);
    places[2 * i] = guess.x;
    places[2 * i + 1] = guess.z;
  }
  let best = 0;
  for (let i = 0; i < GUESSES; i += STRIDE) {
    const { x, y, z } = guess.load(spread, i);
    let count = 0;
    for (let j = 0; j < GUESSES; j++)
      if (Math.abs(places[2 * j] - x) + Math.abs(places[2 * j + 1] - z) < 2 * helicopter.lightRadius) count++;
    const worth =
      count / (NEAR_METRES + Math.sqrt((x - lightX) * (x - lightX) + (z - lightZ) * (z - lightZ)));
    if (worth <= best) continue;
    ground.x = sky.x = x;
    ground.z = sky.z = z;
    ground.y = y + 1;
    sky.y = self.y;
    if (!seesLine(world, sky, ground)) continue;
    best = worth;
    self.searchX = x;
    self.searchZ = z;
  }
  return best > 0;
}

function pickBlindly(self: Helicopter, record: CrimeRecord): void {
  const radius = record.building ? 0 : record.searchRadius;
  const onward = (ONWARD * radius) / (Math.sqrt(record.vx * record.vx + record.vz * record.vz) + 1);
  const metres = (1 - ONWARD) * radius * Math.sqrt(random(self));
  trig.angle = TAU * random(self);
  trig.findDirection();
  self.searchX = record.x + record.vx * onward + trig.x * metres;
  self.searchZ = record.z + record.vz * onward + trig.z * metres;
}
