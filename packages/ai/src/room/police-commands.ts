import {
  defineCommand,
  floorAt,
  FoiError,
  inBounds,
  quantised,
  runCommand,
  whole,
  WORLD_COMMANDS,
  wrapCommand,
  type Body,
  type Point,
  type ZoneRules,
} from '@foi/sim';
import * as v from 'valibot';
import { assignPilot } from '../police-crew/pilot';
import { charge, type CrimeName } from '../police/crimes';
import { assignUnit, mustFindUnit, sendMission, type MissionTarget } from '../police/missions';
import { noteDeath, setStars } from '../police/police';
import { MAX_STARS } from '../police/police-ladder';
import { entranceOf } from '../police/premises';
import { radio } from '../police/radio';
import { noteWhereabouts } from '../police/sighting';
import { release } from '../police/unit';
import { isRuled, setZone } from '../police/zones';
import type { Scene } from './scene';

export interface DispatchOptions {
  /** `cruiser`, `k9`, `negotiator` or `swat`. */
  unit: string;
  /** A player's id, a place, or the name of a door to go in by. */
  target: number | Point | { door: string };
}

export type PoliceCommand =
  | { type: 'setStars'; player: number; stars: number }
  | { type: 'reportCrime'; player: number; crime: CrimeName; at?: Point }
  | ({ type: 'dispatch' } & DispatchOptions)
  | { type: 'recall'; id: number }
  | { type: 'setZone'; name: string; rules: ZoneRules }
  | { type: 'assignCopCar'; car: number; player: number };

const { id, point } = quantised;
const rule = v.optional(v.boolean());
const door = v.strictObject({ door: v.string() });
const anyTarget = v.union([id, point, door]);
// By its shape, so that an error is about the kind that was meant.
const target = v.lazy((input) =>
  input === undefined ? anyTarget : typeof input !== 'object' ? id : input && 'door' in input ? door : point,
);

/** Metres inside its door that a raid is aimed at. */
const INSIDE_METRES = 1.2;

export function mustBePlayer({ actors }: Scene, player: number): Body {
  const actor = actors.get(player);
  if (actor?.role === 'player') return actor.body;
  throw new FoiError(
    'unknown-id',
    `${player} is not the id of a player here; use one that addPlayer returned`,
  );
}

function missionTarget(scene: Scene, given: DispatchOptions['target']): MissionTarget {
  if (typeof given === 'number') return mustBePlayer(scene, given).id;
  if ('door' in given) {
    const gate = scene.map.geometry.gates.find(({ kind, name }) => kind === 'door' && name === given.door);
    if (!gate)
      throw new FoiError(
        'bad-argument',
        `the map has no door named "${given.door}"; name one in its buildings`,
      );
    const { x, y, z, outX, outZ } = entranceOf(gate);
    return {
      x: x - outX * INSIDE_METRES,
      y,
      z: z - outZ * INSIDE_METRES,
      gate: gate.outer ? gate.index : undefined,
    };
  }
  if (inBounds(scene.space.bounds, given)) return { x: given.x, y: floorAt(scene.space, given), z: given.z };
  throw new FoiError(
    'blocked',
    `(${given.x}, ${given.z}) is outside the map; send the unit to a place on it`,
  );
}

/** A host may bring the dead back before the book has had its next look. */
function respawn(scene: Scene, command: { type: string }): undefined {
  const { id = 0 } = command as { id?: number };
  const wasDead = scene.world.bodies.get(id)?.stance === 'dead';
  runCommand(WORLD_COMMANDS, scene.world, command);
  if (wasDead) noteDeath(scene, id);
}

export const POLICE_COMMANDS = {
  respawn: wrapCommand(WORLD_COMMANDS.respawn, respawn),

  setStars: defineCommand({ player: id, stars: whole(0, MAX_STARS) }, (scene: Scene, { player, stars }) => {
    setStars(scene, mustBePlayer(scene, player), stars);
  }),

  reportCrime: defineCommand(
    { player: id, crime: v.string(), at: v.optional(point) },
    (scene: Scene, { player, crime, at }) => {
      const culprit = mustBePlayer(scene, player);
      const { crimes } = scene.police;
      if (!Object.hasOwn(crimes, crime)) {
        const cure = `use ${Object.keys(crimes).join(', ')}, or add it to tuning.police.crimes`;
        throw new FoiError('bad-argument', `"${crime}" is no crime; ${cure}`);
      }
      const place = at ? { x: at.x, y: floorAt(scene.space, at), z: at.z } : culprit;
      const record = isRuled(scene, 'ignoreCrime', place) ? undefined : charge(scene, culprit, crime);
      if (!record) return;
      if (!record.identified) {
        noteWhereabouts(scene, record, place);
        record.car = culprit.car;
      }
      radio(scene, 'crimeReported', record);
    },
  ),

  dispatch: defineCommand({ unit: v.string(), target }, (scene: Scene, { unit, target }) =>
    sendMission(scene, unit, missionTarget(scene, target)),
  ),

  setZone: defineCommand(
    { name: v.string(), rules: v.strictObject({ noSpawn: rule, noEntry: rule, ignoreCrime: rule }) },
    (scene: Scene, { name, rules }) => void setZone(scene, name, rules),
  ),

  recall: defineCommand({ id }, (scene: Scene, { id }) => {
    release(scene, mustFindUnit(scene, id), 'recalled');
  }),

  assignCopCar: defineCommand({ car: id, player: id }, (scene: Scene, { car, player }) => {
    const cruiser = scene.cruisers.get(car);
    if (!cruiser)
      throw new FoiError(
        'unknown-id',
        `${car} is not the id of a cruiser here; use one from a dispatched event`,
      );
    const unit = mustFindUnit(scene, car);
    assignUnit(unit, player && mustBePlayer(scene, player).id);
    assignPilot(scene, cruiser, unit);
  }),
};
