import { createRoom } from '@foi/ai';
import { generateCity } from '@foi/maps';
import { compileMap, distance } from '@foi/sim';
import { line, mapWith } from '../../sim/test/scene';
import { CRUISER_UNIT } from '../src/police-car/unit';

export * from '../../sim/test/scene';

export const city = compileMap(generateCity({ seed: 'bay', blocks: 6 }));

export const road = (...flat) => ({ points: line(...flat), width: 10 });

export const roomWith = (parts = {}, options = {}) => createRoom({ map: mapWith(parts), ...options });

/** A room in which dispatch sends nobody, and a wanted player whose car the test moves. */
export function stakeOut(parts = {}, { at = { x: 0, z: 0 }, stars = 3, ...options } = {}) {
  const ladder = createRoom({ map: city }).scene.ladder.map((rung) => ({ ...rung, units: { cruiser: 9 } }));
  const tuning = { ...options.tuning, police: { ladder, spawnDistance: 1000, ...options.tuning?.police } };
  const room = createRoom({ map: mapWith(parts, 400), ...options, tuning });
  const player = room.addPlayer({ at, car: 'sedan', hosted: true });
  room.setStars(player, stars);

  /** Puts a cruiser where the test wants it, and returns its rows. */
  function sendCruiser(x, z, heading = 0, overtake = 0) {
    const id = CRUISER_UNIT.spawn(room.scene, { x, y: 0, z, heading }, player);
    Object.assign(room.scene.units.add(id), { suspect: player, startMetres: distance(at, { x, z }) });
    const cruiser = Object.assign(room.scene.cruisers.get(id), { pursuitOvertake: overtake });
    return { id, cruiser, driver: room.scene.drivers.get(id), body: cruiser.body };
  }
  return { room, player, sendCruiser };
}

export const ofType = (events, type) => events.filter((event) => event.type === type);

export const modesOf = (events, id) =>
  ofType(events, 'modeChanged')
    .filter((event) => event.id === id)
    .map((event) => event.to);
