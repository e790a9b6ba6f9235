import { createRoom, LADDER } from '@foi/ai';
import { generateCity } from '@foi/maps';
import { addCar, buildOf, compileMap } from '@foi/sim';
import { line, mapWith } from '../../sim/test/scene';
import { addCrewman, fitPilot } from '../src/police-crew/cruiser-unit';
import { addMember } from '../src/police/dispatch';

export * from '../../sim/test/scene';

export const city = compileMap(generateCity({ seed: 'bay', blocks: 6 }));

export const road = (...flat) => ({ points: line(...flat), width: 10 });

export const roomWith = (parts = {}, options = {}) => createRoom({ map: mapWith(parts), ...options });

/** The tuning for a ladder that sends nobody and is slow to give up, with any other changes. */
export const noUnits = (police = {}) => ({
  police: { ladder: LADDER.map((rung) => ({ ...rung, units: {}, evadeSeconds: 600 })), ...police },
});

/** A room in which dispatch sends nobody, and a wanted player whose car the test moves. */
export function stakeOut(parts = {}, { at = { x: 0, z: 0 }, stars = 3, hosted = true, ...options } = {}) {
  const tuning = {
    ...options.tuning,
    ...noUnits({ sightRange: 200, recognitionSeconds: 0, ...options.tuning?.police }),
  };
  const room = createRoom({ map: mapWith(parts, 400), ...options, tuning });
  const { scene, state } = room;
  const player = room.addPlayer({ at, car: 'sedan', hosted });
  room.setStars(player, stars);

  /** Puts a cruiser where the test wants it, with a driver who has eyes and leaves the rest to NPVCore. */
  function sendCruiser(x, z, heading = 0, overtake = 0) {
    const start = { x, y: 0, z, heading };
    const { id, body } = addCar(state, start, buildOf(state, 'cruiser'), 'reserved');
    const unit = Object.assign(scene.units.add(), {
      suspect: player,
      mission: true,
      vehicle: id,
      callSign: id,
    });
    addMember(scene, unit, body, 'cruiser');
    const eyes = scene.senses.add(addCrewman(scene, unit, start, 'officer').id);
    Object.assign(eyes, { sightRange: scene.police.sightRange, wary: true });
    fitPilot(scene, unit);
    const cruiser = Object.assign(scene.cruisers.get(id), { pursuitOvertake: overtake });
    return { id, cruiser, driver: scene.drivers.get(id), body };
  }
  return { room, player, sendCruiser };
}

export const ofType = (events, type) => events.filter((event) => event.type === type);

export const modesOf = (events, id) =>
  ofType(events, 'modeChanged')
    .filter((event) => event.id === id)
    .map((event) => event.to);
