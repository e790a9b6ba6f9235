import type { Car } from '@foi/sim';
import { PARTY } from '../perception/factions';
import type { Cruiser } from '../police-car/cruiser';
import type { Unit } from '../police/unit';
import { witnessTheft } from '../police/witness';
import type { Station } from './cruiser-unit';

/** Keeps a cruiser's controlling player, siren and collision group in step with its unit. */
export function assignPilot({ world, police, records }: Station, cruiser: Cruiser, unit: Unit): void {
  cruiser.controller = unit.suspect;
  cruiser.body.siren = records.get(unit.suspect) !== undefined;
  cruiser.body.passes = police.passThrough ? (world.bodies.get(unit.suspect)?.car ?? 0) : 0;
}

/** A police car with a stranger at its wheel is a police car no more. */
export function checkForTheft(station: Station, { id, body, seats }: Car): void {
  const thief = station.world.bodies.get(seats.get(0));
  if (!thief || thief.party === PARTY.police || body.party !== PARTY.police) return;
  witnessTheft(station, thief);
  body.party = PARTY.civilians;
  body.siren = false;
  body.passes = 0;
  if (!station.cruisers.get(id)) return;
  station.cruisers.remove(id);
  station.drivers.remove(id);
}
