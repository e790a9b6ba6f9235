import {
  defineCommand,
  equip,
  FoiError,
  GEAR,
  quantised,
  removeBody,
  runCommand,
  whole,
  WORLD_COMMANDS,
  wrapCommand,
  type CommandTable,
  type Gear,
  type WorldCommand,
} from '@foi/sim';
import * as v from 'valibot';
import { PARTY } from '../perception/factions';
import { setStars } from '../police/police';
import { MAX_STARS } from '../police/police-ladder';
import { addChaser, addNpc, type NpcCommand } from './npc-commands';
import type { Scene } from './scene';
import { SPAWN, spawnPerson, type SpawnOptions } from './spawn-person';
import { cancelWalk, orderWalk, type WalkCommand } from './walk-commands';

export interface PlayerOptions extends SpawnOptions, Gear {
  /** A brain that presses the player's controls. */
  bot?: 'flee';
}

export type Command =
  | WorldCommand
  | WalkCommand
  | NpcCommand
  | ({ type: 'addPlayer' } & PlayerOptions)
  | { type: 'setStars'; player: number; stars: number };

const player = { ...SPAWN, ...GEAR, bot: v.optional(v.picklist(['flee'])) };

function addPlayer(scene: Scene, options: PlayerOptions): number {
  const person = spawnPerson(scene, options, 'player');
  Object.assign(person.body, { party: PARTY.players, watcher: true, kept: true });
  equip(person, options);
  if (options.bot) scene.fleers.add(person.id).modeTick = scene.tick;
  return person.id;
}

/** The car that came with somebody goes with them, unless somebody is left in it. */
function remove(scene: Scene, command: { type: string }): undefined {
  const { id } = command as { id?: number };
  const ownCar = scene.actors.get(id ?? 0)?.ownCar ?? 0;
  const driven = scene.fleers.get(id ?? 0)?.car ?? scene.npcs.get(id ?? 0)?.wheel ?? 0;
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
  ...Object.fromEntries(
    Object.entries(WORLD_COMMANDS).map(([type, inner]) => [type, wrapCommand(inner, inWorld)]),
  ),
  remove: wrapCommand(WORLD_COMMANDS.remove, remove),
  setInput: wrapCommand(WORLD_COMMANDS.setInput, setInput),
  addChaser,
  addNpc,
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
