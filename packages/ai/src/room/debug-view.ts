import { check } from '@foi/sim';
import * as v from 'valibot';
import { viewPaths } from '../debug/paths';
import { viewRoles } from '../debug/roles';
import { viewScents } from '../debug/scents';
import { viewHunches, viewSearches } from '../debug/searches';
import { viewSights } from '../debug/sights';
import { viewSlots } from '../debug/slots';
import { viewSpreads } from '../debug/spreads';
import { viewReferences, viewUnits } from '../debug/units';
import type { Scene } from './scene';

/** A new list needs a line here and nothing else. None may write to a table. */
const LISTS = {
  sights: viewSights,
  paths: viewPaths,
  searches: viewSearches,
  spreads: viewSpreads,
  hunches: viewHunches,
  slots: viewSlots,
  roles: viewRoles,
  scents: viewScents,
  units: viewUnits,
  references: viewReferences,
};

export type DebugList = keyof typeof LISTS;

export type DebugView = { [Name in DebugList]: ReturnType<(typeof LISTS)[Name]> };

const NAMES = Object.keys(LISTS) as DebugList[];
const namesSchema = v.array(v.picklist(NAMES));

export function debugView<Name extends DebugList>(
  scene: Scene,
  lists?: readonly Name[],
): Pick<DebugView, Name> {
  const names = check(namesSchema, lists ?? NAMES, 'debugView');
  return Object.fromEntries(names.map((name) => [name, LISTS[name](scene)])) as DebugView;
}
