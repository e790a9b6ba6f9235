import { defineTable, field, type RowOf, type Table } from '@foi/hash';
import { BodyTable, type Body } from '@foi/sim';

export const ROLES = [
  'civilian',
  'player',
  'chaser',
  'npc',
  'cruiser',
  'officer',
  'k9',
  'negotiator',
  'swat-van',
  'swat-driver',
  'shield',
  'rifleman',
  'grenadier',
  'breacher',
] as const;

export type Role = (typeof ROLES)[number];

/** Who a body is. One without a row here is a civilian. */
export const ActorTable = defineTable(
  'actor',
  {
    role: field.enum(ROLES),
    /** The car that came with it, and goes with it. */
    ownCar: field.ref('body'),
  },
  BodyTable,
);

export type Actor = RowOf<typeof ActorTable>;

const ACTOR = ActorTable.places;
const PLAYER = ROLES.indexOf('player');

/** What `findPlayers` last found, up to the count that it returned. */
export const players: Body[] = [];

export function findPlayers(actors: Table<Actor>): number {
  const { u8 } = actors.memory;
  let count = 0;
  for (let slot = 0, { used } = actors; slot < used; slot++)
    if (u8[8 * actors.startOf(slot) + ACTOR.role] === PLAYER)
      players[count++] = (actors.inSlot(slot) as Actor).body;
  return count;
}
