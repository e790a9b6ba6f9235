import { boundsOf, inBounds, span, type BuildingData } from '@foi/sim';
import { Buckets } from '../shapes/buckets';
import { edgesOf } from '../shapes/lines';
import type { Dice } from './dice';
import { fitOut } from './fit-out';
import { BUILDING_PLANS, PLANS, type BuildingPlan } from './plans/plans';
import type { Block, Site } from './site';
import { Surroundings } from './surroundings';

const ENTERABLE_SHARE = 0.25;
/** The most storeys of a building that is opened by choice. */
const LOW_RISE = 4;
/** The most storeys of one that is rebuilt lower, when its block has nothing else to offer. */
const MID_RISE = 8;

/** The places in the city's list of the rectangular buildings on each block, and how many it has of any shape. */
export interface Holding {
  block: Block;
  rectangles: number[];
  count: number;
}

export function holdingsOf({ buildings }: Site, blocks: readonly Block[]): Holding[] {
  const holdings = blocks.map((block): Holding => ({ block, rectangles: [], count: 0 }));
  const near = new Buckets<Holding>();
  for (const holding of holdings) near.addWithin(holding.block.streets, holding);
  buildings.forEach((building, index) => {
    const [[x, z]] = building.footprint;
    const holding = near.within(boundsOf([[x, z]])).find(({ block }) => inBounds(block.streets, { x, z }));
    if (!holding) return;
    holding.count++;
    if (isRectangle(building)) holding.rectangles.push(index);
  });
  return holdings;
}

/** Gives some buildings of every block an inside. */
export function openBuildings(site: Site, holdings: readonly Holding[], dice: Dice): void {
  const { buildings } = site;
  const outside = new Surroundings(site);
  const built: Record<BuildingPlan, number> = { house: 0, shop: 0, office: 0, apartments: 0, warehouse: 0 };
  const storeys = (index: number): number => Math.max(buildings[index].floors ?? 1, LOW_RISE);

  const open = (index: number): boolean => {
    const building = buildings[index];
    const sides = edgesOf(building.footprint).map(({ from, to }) => span(from, to));
    // The rarest plan goes first, so that even a small city has most of them.
    for (const plan of dice.shuffle(BUILDING_PLANS).sort((a, b) => built[a] - built[b])) {
      for (const front of dice.shuffle([0, 1, 2, 3])) {
        if (!PLANS[plan].fits(sides[front], sides[(front + 1) % 4])) continue;
        const fitted = fitOut({ building, index, plan, front }, outside, dice);
        if (!fitted) continue;
        buildings[index] = fitted;
        built[plan]++;
        return true;
      }
    }
    return false;
  };

  for (const { rectangles, count } of holdings) {
    const wanted = Math.max(1, Math.round(count * ENTERABLE_SHARE));
    let opened = 0;
    for (const index of dice.shuffle(rectangles).sort((a, b) => storeys(a) - storeys(b))) {
      if (opened === wanted || storeys(index) > (opened === 0 ? MID_RISE : LOW_RISE)) break;
      if (open(index)) opened++;
    }
  }
}

function isRectangle({ footprint }: BuildingData): boolean {
  const isSquare = edgesOf(footprint).every(({ from, to }) => from[0] === to[0] || from[1] === to[1]);
  return footprint.length === 4 && isSquare;
}
