import { FoiError } from '@foi/hash';
import * as v from 'valibot';
import { isOpen } from '../collision/clearance';
import { floorAt } from '../collision/floors';
import { setGates } from '../doors/host';
import { layStrip, removeStrip } from '../hazards/strips';
import { burstTyre, hurt } from '../health/hurt';
import { finite, whole, within } from '../input/check';
import { defineCommand, type CommandTable } from '../input/commands';
import { angle, id, point, toThousandths } from '../input/quantise';
import { clamp, distance, type Point } from '../math/plane';
import { cos, sin } from '../math/trig';
import { mustFit } from '../physics/place';
import { DOOR_STATES, type DoorState } from '../state/gates';
import type { WeaponName } from '../state/gear';
import { FULL_HEALTH, type Car } from '../state/tables';
import { placeOf } from '../state/things';
import { mustGet, type WorldState } from '../state/world-state';
import { aimOf, muzzleHeight, reportShot } from '../weapons/shoot';
import { weaponName } from './controls';
import { respawn, setCarStatus, setHosted, setPersonStatus, type Status } from './status';

export interface ShotReport {
  /** Default: the weapon in their hands, or else a pistol. */
  weapon?: WeaponName;
  /** Default: from the shooter, along their aim. */
  from?: Point;
  to?: Point;
}

export interface CrashReport {
  /** The car or person that it ran into. Default 0, a wall. */
  other?: number;
  /** m/s at which they closed, square to the contact. */
  speed: number;
}

export interface DamageOptions {
  /** Who did it. */
  by?: number;
  /** With `false`, it leaves a person at least 1 health. Default true. */
  lethal?: boolean;
  downSeconds?: number;
}

export interface RespawnOptions {
  /** Default: where they are. */
  at?: Point;
  heading?: number;
}

export interface StripOptions {
  /** Its ends. It lies level, on the floor at `from`. */
  from: Point;
  to: Point;
  /** Who is to blame for the tyres. */
  by?: number;
}

/** The host's hand on what is already in the world. */
export type HostCommand =
  | { type: 'setStatus'; id: number; status: Status }
  | { type: 'setHosted'; id: number; hosted: boolean }
  | ({ type: 'reportShot'; id: number } & ShotReport)
  | ({ type: 'reportCrash'; id: number } & CrashReport)
  | ({ type: 'damage'; id: number; amount: number } & DamageOptions)
  | ({ type: 'respawn'; id: number } & RespawnOptions)
  | { type: 'burstTyre'; id: number; tyre: number }
  | ({ type: 'layStrip' } & StripOptions)
  | { type: 'removeStrip'; strip: number }
  | { type: 'setDoor'; door: string | number; state: DoorState; rammable?: boolean }
  | { type: 'setWall'; wall: string | number; intact: boolean };

const STRIP_METRES = { least: 0.5, most: 100 };

const flag = v.optional(v.boolean());

export const GEAR = { weapon: v.optional(weaponName), shield: flag, mask: flag, ram: flag };

const health = v.pipe(
  finite,
  v.transform((value) => clamp(toThousandths(value, FULL_HEALTH), 0, FULL_HEALTH)),
);
const amount = v.pipe(
  within(0, 1e9),
  v.transform((value) => toThousandths(value, 1e9)),
);
const seconds = within(0, 3600);
const down = v.optional(v.union([v.boolean(), seconds]));
const status = v.strictObject({ ...GEAR, health: v.optional(health), down });
const gate = v.union([v.string(), id]);
const place = v.optional(point);

export const HOST_COMMANDS: CommandTable<WorldState, HostCommand> = {
  setStatus: defineCommand({ id, status }, (world, { id, status }) => {
    const person = world.people.get(mustGet(world.bodies, id, 'anything').id);
    if (person) setPersonStatus(world, person, status);
    else setCarStatus(world, world.cars.get(id) as Car, status);
  }),

  setHosted: defineCommand({ id, hosted: v.boolean() }, (world, { id, hosted }) => {
    setHosted(world, mustGet(world.bodies, id, 'anything'), hosted);
  }),

  reportShot: defineCommand({ id, weapon: GEAR.weapon, from: place, to: place }, (world, command) => {
    const { body } = mustGet(world.people, command.id, 'a person');
    const held = command.weapon ?? body.weapon;
    const weapon = held === 'none' ? 'pistol' : held;
    const { range } = world.tuning.weapons[weapon];
    const y = muzzleHeight(body);
    const from = command.from ?? { x: body.x, y, z: body.z };
    const to = command.to ?? {
      x: from.x + range * sin(aimOf(body)),
      y,
      z: from.z + range * cos(aimOf(body)),
    };
    const lift = y - body.y;
    const [start, end] = [from, to].map((at) => ({
      x: at.x,
      y: at.y ?? floorAt(world.space, at) + lift,
      z: at.z,
    }));
    reportShot(world, body, weapon, start, end);
  }),

  reportCrash: defineCommand(
    { id, other: v.optional(id, 0), speed: within(0, 1000) },
    (world, { id, other, speed }) => {
      const { body } = mustGet(world.cars, id, 'a car');
      if (other !== 0) mustGet(world.bodies, other, 'anything');
      if (other === id)
        throw new FoiError('bad-argument', `car ${id} cannot crash into itself; for a wall, leave other out`);
      world.report('crash', { id, other, speed, at: placeOf(body) });
    },
  ),

  damage: defineCommand(
    { id, amount, by: v.optional(id, 0), lethal: flag, downSeconds: v.optional(seconds) },
    (world, { id, amount, by, lethal = true, downSeconds }) => {
      const body = mustGet(world.bodies, id, 'anything');
      if (by !== 0) mustGet(world.bodies, by, 'anything');
      hurt(world, body, { by, cause: 'host', damage: amount, spares: !lethal, downSeconds });
    },
  ),

  respawn: defineCommand({ id, at: place, heading: v.optional(angle) }, (world, { id, at, heading }) => {
    const person = mustGet(world.people, id, 'a person');
    const { body } = person;
    respawn(world, person, at && mustFit(world, at, heading ?? body.heading, body.hosted));
  }),

  burstTyre: defineCommand({ id, tyre: whole(0, 3) }, (world, { id, tyre }) => {
    burstTyre(world, mustGet(world.cars, id, 'a car'), tyre, 0);
  }),

  layStrip: defineCommand({ from: point, to: point, by: v.optional(id, 0) }, (world, { from, to, by }) => {
    const { least, most } = STRIP_METRES;
    const length = distance(from, to);
    const y = floorAt(world.space, from);
    if (by !== 0) mustGet(world.bodies, by, 'anything');
    if (length < least || length > most)
      throw new FoiError(
        'bad-argument',
        `a strip cannot be ${length} m long; put its ends ${least} to ${most} m apart`,
      );
    if (!isOpen(world.space, { x: (from.x + to.x) / 2, y, z: (from.z + to.z) / 2 }))
      throw new FoiError('blocked', 'the middle of the strip is in a wall or off the map; pick open ground');
    if (world.strips.free === 0)
      throw new FoiError('full', `there are already ${world.strips.capacity} strips; remove one`);
    return layStrip(world, { ...from, y }, to, by).id;
  }),

  removeStrip: defineCommand({ strip: id }, (world, { strip }) => {
    removeStrip(world, mustGet(world.strips, strip, 'a strip').id);
  }),

  setDoor: defineCommand({ door: gate, state: v.picklist(DOOR_STATES), rammable: flag }, (world, command) => {
    setGates(world, 'door', command.door, command.state, command.rammable);
  }),

  setWall: defineCommand({ wall: gate, intact: v.boolean() }, (world, { wall, intact }) => {
    setGates(world, 'wall', wall, intact ? 'locked' : 'broken');
  }),
};
