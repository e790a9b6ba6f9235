import { signedArea, span, type Vec2 } from '@foi/sim';
import { buildBeside, buildOn, WALKWAY_WIDTH } from './buildings';
import { frameOf, PAVEMENT, type Block, type Frame, type Site } from './site';
import { AVENUE_WIDTH } from './streets';
import { carPark, plaza, rampYard } from './lots';

type Layout = (site: Site, frame: Frame) => void;

const ALLEY_WIDTH = 5;
/** Metres between an alley's edge and its walls. */
const ALLEY_SHOULDER = 0.75;
const DEAD_END_WIDTH = 8;
/** The side of the square at a dead end, in which a car turns without reversing. */
const TURNING_SQUARE = 20;
/** The least depth of land that holds the square with a building before and behind it. */
const DEAD_END_DEPTH = 50;

/** Dealt in this order, so that even a small city has one of each kind before it has two. */
const LAYOUTS: readonly Layout[] = [
  ...[alley, carPark, deadEnd, builtUp, rampYard, plaza, builtUp, alley, builtUp, builtUp],
  ...[alley, builtUp, deadEnd, builtUp, builtUp, carPark, alley, builtUp, builtUp, builtUp],
];

export function fillBlocks(site: Site, blocks: readonly Block[]): void {
  site.dice
    .shuffle(blocks)
    .forEach((block, i) => LAYOUTS[i % LAYOUTS.length](site, frameOf(block, site.dice)));
}

/** Builds on both sides of the avenue that crosses a block. */
export function fillCrossedBlock(site: Site, { land }: Block, from: Vec2, to: Vec2): void {
  for (const side of [1, -1]) {
    const offset = (point: Vec2): number => (side * 2 * signedArea([from, to, point])) / span(from, to);
    buildBeside(site, land, (point) => offset(point) - AVENUE_WIDTH / 2 - PAVEMENT);
  }
}

function builtUp(site: Site, { length, depth, plot }: Frame): void {
  buildOn(site, plot([0, length], [0, depth]));
}

function alley(site: Site, { length, depth, streets, at, plot }: Frame): void {
  const middle = Math.round((length * site.dice.roll(38, 62)) / 100);
  const reach = ALLEY_WIDTH / 2 + ALLEY_SHOULDER;
  site.roads.push({ points: streets.map((across) => at(middle, across)), width: ALLEY_WIDTH });
  buildOn(site, plot([0, middle - reach], [0, depth]));
  buildOn(site, plot([middle + reach, length], [0, depth]));
}

function deadEnd(site: Site, frame: Frame): void {
  const { length, depth, streets, at, plot } = frame;
  if (depth < DEAD_END_DEPTH) return builtUp(site, frame);
  const middle = Math.round(length / 2);
  const back = depth - site.dice.roll(13, 18);
  const mouth = back - TURNING_SQUARE;
  const [lane, square] = [DEAD_END_WIDTH / 2 + PAVEMENT, TURNING_SQUARE / 2];
  site.roads.push({ points: [at(middle, streets[0]), at(middle, back - square)], width: DEAD_END_WIDTH });
  buildOn(site, plot([0, middle - lane], [0, mouth - WALKWAY_WIDTH]));
  buildOn(site, plot([middle + lane, length], [0, mouth - WALKWAY_WIDTH]));
  buildOn(site, plot([0, middle - square], [mouth, back]));
  buildOn(site, plot([middle + square, length], [mouth, back]));
  buildOn(site, plot([0, length], [back + WALKWAY_WIDTH, depth]));
}
