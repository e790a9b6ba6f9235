import { toTicks } from '@foi/sim';
import { isShift } from '../perception/perceive';
import { isSought, rungOf, type CrimeRecord } from '../police/record';
import { LOOK_TICKS } from '../police/sighting';
import { atlasOf, type Atlas } from './atlas';
import { keepBeats, planBeat } from './beats';
import { noteClues } from './clues';
import { eyes } from './eyes';
import { setOutAll, STILL, visitGuesses } from './guesses';
import type { Hunt, Spread } from './spread';

/** How long a suspect is out of sight before guessing begins. */
const UNSEEN_TICKS = toTicks(1);

/** Keeps a spread for each lost suspect. Guesses move in the ticks that the book looks in, and beats are planned in the next. */
export function keepSearches(hunt: Hunt): void {
  const { tick, records, spreads } = hunt;
  if (isShift(tick)) {
    for (let i = 0; i < records.rows.length; i++) keepSpread(hunt, records.rows[i]);
    keepBeats(hunt);
  } else if (isShift(tick + LOOK_TICKS - 1)) {
    for (let i = 0; i < spreads.rows.length; i++)
      if (spreads.rows[i].roads.length > 0) planBeat(hunt, atlasOf(hunt.world.map), spreads.rows[i]);
  }
}

function keepSpread(hunt: Hunt, record: CrimeRecord): void {
  const { spreads } = hunt;
  let spread = spreads.get(record.id);
  if (!isLost(hunt, record)) return void (spread && spreads.remove(record.id));
  if (!spread && spreads.free === 0) return;
  const atlas = atlasOf(hunt.world.map);
  spread ??= spreads.add(record.id);
  if (spread.roads.length === 0 || spread.seenTick !== record.seenTick) begin(hunt, atlas, spread, record);
  spread.isActedOn ||= record.checked;
  eyes.gather(hunt);
  noteClues(hunt, atlas, spread, record);
  visitGuesses(hunt, atlas, spread);
}

/** One who is known to be in a building is besieged instead. */
function isLost(hunt: Hunt, record: CrimeRecord): boolean {
  if (hunt.tick - record.seenTick < UNSEEN_TICKS || record.isPlace || record.building || record.sharedWith)
    return false;
  return isSought(record) && !!rungOf(hunt, record).search;
}

function begin(hunt: Hunt, atlas: Atlas, spread: Spread, record: CrimeRecord): void {
  const { x, y, z, vx, vz, car, seenTick } = record;
  spread.x = x;
  spread.y = y;
  spread.z = z;
  spread.vx = vx;
  spread.vz = vz;
  spread.car = car;
  spread.recognition = record.recognition;
  spread.seenTick = spread.earliestTick = spread.latestTick = seenTick;
  spread.randomState = Math.imul(seenTick + 1, 0x9e3779b9) ^ record.id;
  spread.isActedOn = vx * vx + vz * vz >= STILL * STILL;
  setOutAll(hunt, atlas, spread);
}
