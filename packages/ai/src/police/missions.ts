import { FoiError, type Vec3 } from '@foi/sim';
import { assign, sendTo, type Dispatcher } from './dispatch';
import { roomLeft } from './quota';
import { openRecord, type Precinct } from './record';
import { identify, noteWhereabouts } from './sighting';
import { unitOf, type Unit } from './unit';

/** A player's id, or a place, with the door to enter by if there is one. */
export type MissionTarget = number | (Vec3 & { gate?: number });

/** Sends a unit whatever the stars, and returns its id. If it throws, nothing has changed. */
export function sendMission<Scene extends Dispatcher<Scene>>(
  scene: Scene,
  name: string,
  target: MissionTarget,
): number {
  const { kinds, world } = scene;
  // One that holds a post is sent by whatever gives it the post.
  const offered = kinds.filter(({ holdsPost }) => !holdsPost).map((each) => each.name);
  const kind = kinds.findIndex((each) => each.name === name);
  if (!offered.includes(name))
    throw new FoiError(
      'bad-argument',
      `"${name}" is no unit${kind < 0 ? '' : ' that can be sent'}; use ${offered.join(', ')}`,
    );
  const [{ actors }, room] = [kinds[kind], roomLeft(scene)];
  const player = typeof target === 'number' ? world.bodies.get(target) : undefined;
  const place = player ?? { ...(target as Vec3), vx: 0, vz: 0, dirX: 0, dirZ: 1, car: 0 };
  const { randomState } = world.clock;
  // On foot, it is one fewer.
  const unit = actors - 1 <= room && sendTo(scene, place, player?.id ?? 0, kind);
  if (!unit) {
    world.clock.randomState = randomState;
    if (actors > room) {
      const cause = `a ${name} unit is ${actors} actors, and the cap has room for ${room}`;
      throw new FoiError('full', `${cause}; recall a unit or raise limits.police`);
    }
    throw new FoiError(
      'blocked',
      `the map has no free ground for a ${name} unit to start on; try again later`,
    );
  }

  const record = openRecord(scene, (unit.suspect ||= unit.callSign));
  unit.mission = unit.warrant = record.warrant = true;
  if (typeof target === 'number') identify(scene, record);
  else
    noteWhereabouts(
      scene,
      Object.assign(record, { isPlace: true, identified: true, dirZ: 1, door: (target.gate ?? -1) + 1 }),
      target,
    );
  return unit.callSign;
}

/** The unit that goes by an id, or that has a member with it. */
export function mustFindUnit(precinct: Precinct, id: number): Unit {
  const unit = unitOf(precinct, id) ?? precinct.units.rows.find(({ callSign }) => callSign === id);
  if (unit) return unit;
  throw new FoiError('unknown-id', `${id} is not the id of a police unit here; it may have retired`);
}

/** Gives a unit a player to pursue, or with 0, has it idle. It then stays until it is recalled or they are cleared. */
export function assignUnit(unit: Unit, player: number): void {
  unit.warrant &&= unit.suspect === player;
  assign(unit, player, 0);
  unit.mission = true;
  unit.standby = player === 0;
}
