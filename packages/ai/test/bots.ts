import { createRoom, LADDER } from '@foi/ai';
import { addPerson } from '@foi/sim';
import { addMember } from '../src/police/dispatch';

/** A room with a bot that stays wanted, and that dispatch sends nobody after. */
export function wantedBot(map, options, police = {}, seed = 0) {
  const ladder = LADDER.map((rung) => ({ ...rung, units: {}, evadeSeconds: 600 }));
  const room = createRoom({ map, seed, tuning: { police: { ladder, ...police } } });
  const player = room.addPlayer(options);
  room.setStars(player, 1);
  return { room, player };
}

/** An officer with no brain, who stands where the test puts them. Returns their body. */
export function addOfficer({ scene, state }, at) {
  const { body } = addPerson(state, { y: 0, heading: 0, ...at }, 'reserved');
  const unit = Object.assign(scene.units.add(), { mission: true, callSign: body.id });
  return addMember(scene, unit, body, 'officer');
}
