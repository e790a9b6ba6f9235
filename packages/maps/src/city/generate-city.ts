import { check, finite, whole, type MapData, type RoadData, type Seed } from '@foi/sim';
import * as v from 'valibot';
import { toCentimetres } from '../shapes/precision';
import { joinCrossings, linksOf, roadsOf } from '../town/network';
import { fillBlocks, fillCrossedBlock } from './blocks';
import { createDice } from './dice';
import { wallForecourts } from './forecourts';
import { holdingsOf, openBuildings } from './interiors';
import { addVergeRamps } from './lots';
import type { Site } from './site';
import { planStreets, VERGE } from './streets';

export interface CityOptions {
  /** The same seed and size always give the same city. Default 0. */
  seed?: Seed;
  /** Blocks along each side, from 1 to 64. Default 8. */
  blocks?: number;
}

const optionsSchema = v.strictObject({
  seed: v.optional(v.union([v.string(), finite]), 0),
  blocks: v.optional(whole(1, 64), 8),
});

/** Makes a city of streets, avenues, alleys, buildings to enter, open lots and ramps, inside a ring road. */
export function generateCity(options: CityOptions = {}): MapData {
  const { seed, blocks } = check(optionsSchema, options, 'generateCity options');
  const dice = createDice(seed);
  const plan = planStreets(blocks, dice);
  const side = plan.ring.maxX + VERGE;
  const nearMiddle = (): number => (side * dice.roll(35, 65)) / 100;
  const downtown = { at: [nearMiddle(), nearMiddle()] as const, radius: side * 0.6 };
  const site: Site = { dice, downtown, roads: plan.roads, walls: [], buildings: [], ramps: [] };

  fillBlocks(site, plan.blocks);
  for (const { block, from, to } of plan.crossed) fillCrossedBlock(site, block, from, to);
  addVergeRamps(site, plan.ring);

  const holdings = holdingsOf(site, [...plan.blocks, ...plan.crossed.map(({ block }) => block)]);
  wallForecourts(site, holdings);
  // A stream of their own, so that a change to the interiors moves no street.
  openBuildings(site, holdings, createDice(`interiors:${seed}`));

  return {
    format: 'foi-map',
    version: 1,
    bounds: { minX: 0, minZ: 0, maxX: side, maxZ: side },
    roads: withJunctions(site.roads),
    walls: site.walls.map((wall) => ({ ...wall, points: wall.points.map(toCentimetres) })),
    buildings: site.buildings,
    ramps: site.ramps,
  };
}

/** Gives each street a point of its own wherever an alley or a dead end meets it. */
function withJunctions(roads: readonly RoadData[]): RoadData[] {
  const routes = roads.map(({ points, width = 0, oneWay = false }) => ({
    id: '',
    points,
    width,
    oneWay,
    course: 'ground' as const,
  }));
  return roadsOf(joinCrossings(linksOf(routes)));
}
