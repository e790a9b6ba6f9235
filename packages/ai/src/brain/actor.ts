import { defineTable, field, type RowOf } from '@foi/hash';
import { BodyTable } from '@foi/sim';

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
