import {
  defineCommand,
  equip,
  GEAR,
  removeBody,
  runCommand,
  WORLD_COMMANDS,
  wrapCommand,
  type CommandTable,
  type Gear,
  type WorldCommand,
} from '@foi/sim';
import * as v from 'valibot';
import { BOTS, giveBot, type BotName } from '../bots/bots';
import { PARTY } from '../perception/factions';
import { CLIENT_COMMANDS, type ClientCommand } from './client-commands';
import { addChaser, addNpc, type NpcCommand } from './npc-commands';
import { POLICE_COMMANDS, type PoliceCommand } from './police-commands';
import type { Scene } from './scene';
import { SPAWN, spawnPerson, type SpawnOptions } from './spawn-person';
import { cancelWalk, orderWalk, type WalkCommand } from './walk-commands';

export interface PlayerOptions extends SpawnOptions, Gear {
  /** A brain that presses the player's controls. */
  bot?: BotName;
}

export type Command =
  | WorldCommand
  | WalkCommand
  | NpcCommand
  | ({ type: 'addPlayer' } & PlayerOptions)
  | PoliceCommand
  | ClientCommand;

const player = { ...SPAWN, ...GEAR, bot: v.optional(v.picklist(BOTS)) };

function addPlayer(scene: Scene, options: PlayerOptions): number {
  const person = spawnPerson(scene, options, 'player');
  Object.assign(person.body, { party: PARTY.players, watcher: true, kept: true });
  equip(person, options);
  if (options.bot) giveBot(scene, person, options.bot);
  if (scene.lender) scene.lender.clients.add(person.id).connected = !options.bot;
  return person.id;
}

/** The car that came with somebody goes with them, unless somebody is left in it. */
function remove(scene: Scene, command: { type: string }): undefined {
  const { id } = command as { id?: number };
  const ownCar = scene.actors.get(id ?? 0)?.ownCar ?? 0;
  const driven = scene.npcs.get(id ?? 0)?.wheel ?? 0;
  runCommand(WORLD_COMMANDS, scene.world, command);
  if (!scene.cruisers.get(driven)) scene.drivers.remove(driven);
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
  ...POLICE_COMMANDS,
  ...CLIENT_COMMANDS,
} as CommandTable<Scene, Command>;
