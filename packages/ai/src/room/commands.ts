import {
  addCar,
  addPerson,
  buildOf,
  carChoice,
  defineCommand,
  equip,
  FoiError,
  GEAR,
  mustFit,
  mustHaveRoom,
  quantised,
  removeBody,
  runCommand,
  takeSeat,
  whole,
  WORLD_COMMANDS,
  type CarModelName,
  type CarSize,
  type CommandTable,
  type Gear,
  type Point,
  type WorldCommand,
} from '@foi/sim';
import * as v from 'valibot';
import { setStars } from '../police/police';
import { MAX_STARS } from '../police/police-ladder';
import { findFreeSpot } from './free-spot';
import type { Scene } from './scene';
import { cancelWalk, orderWalk, type WalkCommand } from './walk-commands';

export interface PlayerOptions extends Gear {
  /** Without it, a seeded free spot, on a road if there is one. */
  at?: Point;
  heading?: number;
  /** A car to start at the wheel of. */
  car?: CarModelName | CarSize;
  /** A brain that presses the player's controls. */
  bot?: 'flee';
  /** The host moves the player, and their car, with `setPose`. */
  hosted?: boolean;
}

/** Players ride together, and take cars from everybody else. */
const PLAYERS_PARTY = 1;

export type Command =
  | WorldCommand
  | WalkCommand
  | ({ type: 'addPlayer' } & PlayerOptions)
  | { type: 'setStars'; player: number; stars: number };

const player = {
  ...GEAR,
  at: v.optional(quantised.point),
  heading: v.optional(quantised.angle),
  car: v.optional(carChoice),
  bot: v.optional(v.picklist(['flee'])),
  hosted: v.optional(v.boolean(), false),
};

function addPlayer(scene: Scene, options: PlayerOptions): number {
  const { at, heading, car, bot, hosted = false } = options;
  const { world } = scene;
  const build = car === undefined ? undefined : buildOf(world, car);
  mustHaveRoom(world, 'person');
  if (build) mustHaveRoom(world, 'car');
  // Drawn from a copy, so that a refusal leaves the stream where it was.
  const stream = { randomState: world.clock.randomState };
  const placement = at
    ? mustFit(world, at, heading ?? 0, hosted, build)
    : findFreeSpot(world, stream, heading, build);
  world.clock.randomState = stream.randomState;

  const ownership = hosted ? 'hosted' : 'world';
  const person = addPerson(world, placement, ownership);
  const actor = scene.actors.add(person.id);
  actor.role = 'player';
  Object.assign(person.body, { party: PLAYERS_PARTY, watcher: true, kept: true });
  equip(person, options);
  if (build) takeSeat(world, person, addCar(world, placement, build, ownership), 0);
  actor.ownCar = person.body.car;
  if (bot) scene.fleers.add(person.id).modeTick = scene.tick;
  return person.id;
}

/** A player's own car goes with them, unless somebody is left in it. */
function remove(scene: Scene, command: { type: string }): undefined {
  const { id } = command as { id?: number };
  const ownCar = scene.actors.get(id ?? 0)?.ownCar ?? 0;
  const driven = scene.fleers.get(id ?? 0)?.car ?? 0;
  runCommand(WORLD_COMMANDS, scene.world, command);
  if (!scene.isPolice(driven)) scene.drivers.remove(driven);
  const isEmpty = scene.world.cars
    .get(ownCar)
    ?.seats.toJSON()
    .every((passenger) => passenger === 0);
  if (isEmpty) removeBody(scene.world, ownCar);
}

const inWorld = (scene: Scene, command: { type: string }): number =>
  runCommand(WORLD_COMMANDS, scene.world, command);

/** A hand on the stick ends a walk. */
function setInput(scene: Scene, command: { type: string }): undefined {
  inWorld(scene, command);
  const { id, controls } = command as Extract<Command, { type: 'setInput' }>;
  // Stopping lets go of the controls, so they are pressed again.
  if ((controls.moveX ?? controls.moveZ) !== undefined && cancelWalk(scene, id)) inWorld(scene, command);
}

export const ROOM_COMMANDS = {
  ...Object.fromEntries(Object.keys(WORLD_COMMANDS).map((type) => [type, inWorld])),
  remove,
  setInput,
  walkTo: orderWalk,
  addPlayer: defineCommand(player, addPlayer),
  setStars: defineCommand(
    { player: quantised.id, stars: whole(0, MAX_STARS) },
    (scene: Scene, { player, stars }) => {
      const actor = scene.actors.get(player);
      if (actor?.role !== 'player') {
        throw new FoiError(
          'unknown-id',
          `${player} is not the id of a player here; use one that addPlayer returned`,
        );
      }
      setStars(scene, actor.body, stars);
    },
  ),
} as CommandTable<Scene, Command>;
