import type { Table } from '@foi/hash';
import type { Body, Car } from '@foi/sim';
import type { Moment } from '../brain/think';
import type { Driver, Street } from '../driving/driver';
import type { Watch } from '../perception/perceive';
import type { Ground } from '../walking/walker';
import type { NpcRow } from './trigger';

/** The layers that an NPC stands on. */
export interface Stage extends Watch, Street, Ground, Moment {
  readonly npcs: Table<NpcRow>;
  readonly drivers: Table<Driver>;
  /** Whether the car has a brain of its own, and whether that has somewhere to drive it for this person. */
  hasPilot(car: Car): boolean;
  wouldPilot(car: Car, person: Body): boolean;
}
