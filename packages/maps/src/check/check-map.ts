import { check, compileMap, within, type CompiledMap, type MapData } from '@foi/sim';
import * as v from 'valibot';
import { findBlockedRoads } from './blocked-roads';
import { findBadDoors } from './doors';
import { Entries } from './entries';
import { spot, type Finding } from './finding';
import { findCutOffGround, surveyGround } from './ground';
import { findIslands, findTraps, mainRoadOf } from './network';
import { findStartFaults, type StartRule } from './starts';

export type CheckOptions = Partial<StartRule>;

const optionsSchema = v.strictObject({
  spawnDistance: v.optional(within(0, 10_000, 'm'), 60),
  unseenWithin: v.optional(within(0, 10_000, 'm'), 150),
});

/** Finds what will spoil a chase on a map, errors first. Data that `compileMap` refuses throws as it does there. */
export function checkMap(source: MapData | CompiledMap, options: CheckOptions = {}): Finding[] {
  const rule = check(optionsSchema, options, 'checkMap options');
  const map = (source as CompiledMap | undefined)?.fingerprint
    ? (source as CompiledMap)
    : compileMap(source as MapData);
  // As for a player who is given no place: the main roads, or else the largest piece of ground.
  const home = { x: 0, y: 0, z: 0 };
  if (!map.navigation.pickWalkable(0.5, 0.5, home)) return [noGround(map)];
  const { x, y, z } = mainRoadOf(map) ?? home;
  const ground = surveyGround(map, { x, y, z });
  const entries = new Entries(map.data);
  const doors = findBadDoors(map, ground.home);
  return [
    ...findBlockedRoads(map, entries),
    ...findIslands(map, entries),
    ...findTraps(map, entries),
    ...doors.findings,
    ...findCutOffGround(map, ground, doors.shut),
    ...findStartFaults(map, ground, rule),
  ].sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
}

function noGround({ data: { bounds } }: CompiledMap): Finding {
  return {
    kind: 'no-ground',
    severity: 'error',
    at: spot({ x: (bounds.minX + bounds.maxX) / 2, z: (bounds.minZ + bounds.maxZ) / 2 }),
    entry: 'bounds',
    problem: 'hold no ground that a person can stand on',
    cure: "leave ways at least 0.8 m wide, or raise a grid's cell size",
  };
}
