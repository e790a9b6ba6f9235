import { FoiError, type Fields, type Table } from '@foi/hash';
import type { Body, Person } from '@foi/sim';
import { defineBrain, type Brain, type BrainSpec, type Mind } from '../brain/define-brain';
import { writeState } from '../brain/given-state';
import { isTurnToThink, think } from '../brain/think';
import { isShift, isTurnOf, SENSE_TICKS } from '../perception/perceive';
import { setAcuity, type Acuity } from '../perception/senses';
import type { Npc } from './npc';
import type { Stage } from './stage';

/** A brain that thinks for an NPC. */
export type NpcBrain<State extends Fields = Fields, Mode extends string = string> = Brain<State, Mode, Npc>;

/** Declares a brain for NPCs. Its state becomes a table, so it is hashed, snapshot and diffed like all the rest. */
export function defineNpcBrain<State extends Fields, Mode extends string>(
  spec: Omit<BrainSpec<State, Mode, Npc>, 'thinkTicks'> & { thinkTicks?: number },
): NpcBrain<State, Mode> {
  return defineBrain({ ...spec, thinkTicks: spec?.thinkTicks ?? SENSE_TICKS });
}

/** Makes an NPC of a person: gives it senses, legs and a brain, whose `start` runs with the state given. */
export function giveBrain<State extends Fields, Mode extends string>(
  stage: Stage & { readonly npc: Npc },
  { id }: Person,
  brain: NpcBrain<State, Mode>,
  acuity: Acuity,
  state: object = {},
): Mind<State, Mode> {
  const senses = stage.senses.add(id);
  setAcuity(senses, acuity);
  senses.feltTick = stage.tick;
  stage.npcs.add(id);
  stage.walkers.add(id);
  const self = stage.world.store.table(brain.table).add(id);
  writeState(self, state);
  (self as { modeTick: number }).modeTick = stage.tick;
  brain.start?.(self, stage.npc.become(id));
  checkControls(brain.name, self.body);
  return self;
}

/** A brain, and the rows of the NPCs who have it. */
export interface Cast {
  readonly brain: NpcBrain;
  readonly minds: Table<Mind<Fields, string>>;
}

/** Lets each NPC whose turn it is think once. */
export function thinkNpcs({ brain, minds: { rows, ids } }: Cast, npc: Npc, tick: number): void {
  const { thinkTicks } = brain;
  // Nearly every brain thinks just after it has perceived.
  const isUsual = thinkTicks === SENSE_TICKS;
  if (rows.length === 0 || (isUsual && !isShift(tick))) return;
  for (let i = 0; i < rows.length; i++) {
    if (!(isUsual ? isTurnOf(ids[i], tick) : isTurnToThink(ids[i], tick, thinkTicks))) continue;
    think(brain, rows[i], npc.become(ids[i]));
    checkControls(brain.name, npc.body);
  }
}

const AXES = ['moveX', 'moveZ', 'aim', 'pitch', 'throttle', 'steer', 'brake'] as const;

/** One NaN in a control would spread to all that the body touches. */
function checkControls(name: string, body: Body): void {
  const sum = body.moveX + body.moveZ + body.aim + body.pitch + body.throttle + body.steer + body.brake;
  if (!Number.isFinite(sum)) refuseControls(name, body);
}

function refuseControls(name: string, body: Body): never {
  const bad = AXES.filter((axis) => !Number.isFinite(body[axis]));
  const cause = bad.map((axis) => `${axis} to ${body[axis]}`).join(' and ');
  for (const axis of bad) body[axis] = 0;
  throw new FoiError('bad-argument', `${name} ${body.id} set ${cause}; write and face only finite numbers`);
}
