import { createRoom } from '@foi/ai';
import { expect } from 'vitest';
import { addOfficer } from '../../src/police-crew/cruiser-unit';
import { block, city, mapWith, ofType, run } from '../scene';
import { ladderOf } from './ladder';

export * from '../scene';
export * from './ladder';

/** A room whose ladder sends a cruiser for each star. */
export const precinct = ({ map = city, police = {}, ...options } = {}) =>
  createRoom({ map, ...options, tuning: { police: { ladder: ladderOf(), ...police } } });

/** A room on open ground whose ladder sends nobody. */
export const quiet = (parts = {}, police = {}) =>
  precinct({ map: mapWith(parts, 400), police: { ladder: ladderOf(() => ({ units: {} })), ...police } });

/** Puts an officer on foot where the test wants one, on a player's case or else on standby. */
export function officerAt(room, x, z, { heading = 0, y = 0, suspect = 0 } = {}) {
  const { scene } = room;
  const unit = Object.assign(scene.units.add(), {
    suspect,
    mission: true,
    standby: !suspect,
    cameOnFoot: true,
  });
  return (unit.callSign = addOfficer(scene, unit, { x, y, z, heading, onFoot: true }).id);
}

/** A house from (-8, 20) to (8, 32) with a door in the middle of the wall that faces the origin. */
export const house = (door = {}, rest = {}) =>
  block(-8, 20, 8, 32, { doors: [{ at: [0, 20], name: 'front', ...door }], ...rest });

export const wantedOf = (room, id) => room.view().wanted.find(({ player }) => player === id);
export const policeIn = (room) => room.view().actors.filter(({ police }) => police);
export const crimesIn = (events) => ofType(events, 'crime').map(({ crime }) => crime);
export const linesIn = (events) => ofType(events, 'radio').map(({ line }) => line);
export const unitsOn = (room, player) => room.scene.units.rows.filter(({ suspect }) => suspect === player);

/** Runs until an event of a type, which must come within so many seconds. Returns all events, with that one as `found`. */
export function until(room, type, seconds, where = {}) {
  let [found, read] = [undefined, 0];
  const isIt = (event) => event.type === type && Object.keys(where).every((key) => event[key] === where[key]);
  const events = run(room, seconds, (all) => {
    while (!found && read < all.length) found = isIt(all[read++]) ? all[read - 1] : undefined;
    return found !== undefined;
  });
  expect(found, `${type} within ${seconds} s`).toBeDefined();
  return Object.assign(events, { found });
}
