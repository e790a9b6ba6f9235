import { placeOf, TICK_SECONDS, type BodyView, type Vec3, type WorldView } from '@foi/sim';
import type { Role } from '../brain/actor';
import { viewHelicopters, type HelicopterView } from '../police-air/view';
import type { SwatPhase, SwatTeam } from '../police-swat/team';
import { VAN_NAME } from '../police-swat/tuning';
import { rungOf, type CrimeRecord } from '../police/record';
import type { Scene } from './scene';

export interface ActorView extends BodyView {
  role: Role;
  police: boolean;
  /** Its brain's mode, or `none`. For a witness who is calling the police, it is `phone`. */
  mode: string;
}

export interface WantedView {
  player: number;
  stars: number;
  score: number;
  identified: boolean;
  lastKnown: Vec3;
  /** From 0 to 1: how near the police are to recognising them again. */
  recognition: number;
  /** Metres round `lastKnown` that the police think they may have got to. */
  searchRadius: number;
  /** How much longer they must stay unidentified, and how long that is in all. It stands still while `surrounded`. */
  evadeSecondsLeft: number;
  evadeSeconds: number;
  surrounded: boolean;
  /** The car that the police are looking for, or 0. */
  car: number;
  armed: boolean;
  /** The police may use lethal force. */
  lethal: boolean;
  /** From 0 to 1: how far an arrest has got. */
  arrest: number;
  /** A negotiator is talking to them. */
  talking: boolean;
}

export interface TeamView {
  id: number;
  /** What is painted on its van. */
  name: string;
  phase: SwatPhase;
  /** The player that it is after, or 0. */
  player: number;
  van: number;
  /** Those of the four who are still in the room, in seat order. */
  members: number[];
  driver: number;
  dog: number;
}

export interface RoomView extends WorldView {
  actors: ActorView[];
  wanted: WantedView[];
  teams: TeamView[];
  helicopters: HelicopterView[];
}

export function roleOf({ actors }: Scene, id: number): Role {
  return actors.get(id)?.role ?? 'civilian';
}

export function modeOf(scene: Scene, id: number, isCar: boolean): string {
  return isCar ? modeOfCar(scene, id) : modeOfPerson(scene, id);
}

function modeOfPerson({ casts, pedestrians, witnesses }: Scene, id: number): string {
  if (witnesses?.isOnThePhone(id)) return 'phone';
  const pedestrian = pedestrians?.minds.get(id);
  if (pedestrian) return pedestrian.mode;
  for (const { minds } of casts) {
    const mind = minds.get(id);
    if (mind) return mind.mode;
  }
  return 'none';
}

function modeOfCar({ cruisers, motorists }: Scene, id: number): string {
  return cruisers.get(id)?.mode ?? motorists?.table.get(id)?.mode ?? 'none';
}

function viewWanted(scene: Scene, record: CrimeRecord): WantedView {
  const { id: player, stars, score, identified, recognition, searchRadius, surrounded, car, lethal } = record;
  const { evadeSeconds } = rungOf(scene, record);
  return {
    player,
    stars,
    score,
    identified,
    lastKnown: placeOf(record),
    recognition,
    searchRadius,
    evadeSecondsLeft: Math.max(evadeSeconds - record.evasion * TICK_SECONDS, 0),
    evadeSeconds,
    surrounded,
    car,
    armed: record.weapon !== 'none' && record.weapon !== 'fists',
    lethal,
    arrest: Math.min((record.heldTicks * TICK_SECONDS) / (scene.police.arrestSeconds || 1), 1),
    talking: record.talk === 'talking',
  };
}

function viewTeam({ records }: Scene, { unit, phase, members, driver, dog }: SwatTeam): TeamView {
  const player = records.get(unit.suspect)?.isPlace ? 0 : unit.suspect;
  const present = members.toJSON().filter((id) => id !== 0);
  return {
    id: unit.callSign,
    name: VAN_NAME,
    phase,
    player,
    van: unit.vehicle,
    members: present,
    driver,
    dog,
  };
}

/** Adds who each body is, and what the police know, to a fresh view of the world. */
export function viewRoom(scene: Scene, world: WorldView): RoomView {
  for (const view of world.actors as ActorView[]) {
    view.role = roleOf(scene, view.id);
    view.police = scene.isPolice(view.id);
    view.mode = modeOf(scene, view.id, view.kind === 'car');
  }
  const wanted = scene.records.rows
    .filter(({ stars }) => stars > 0)
    .map((record) => viewWanted(scene, record));
  const teams = scene.teams.rows
    .toSorted((a, b) => a.unit.serial - b.unit.serial)
    .map((team) => viewTeam(scene, team));
  return Object.assign(world, {
    actors: world.actors as ActorView[],
    wanted,
    teams,
    helicopters: viewHelicopters(scene),
  });
}
