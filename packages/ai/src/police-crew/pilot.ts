import { PARTY } from '../perception/factions';
import type { Cruiser } from '../police-car/cruiser';
import type { Unit } from '../police/unit';
import { witnessTheft } from '../police/witness';
import type { Station } from './cruiser-unit';

/** Keeps a cruiser's controlling player, siren and collision group in step with its unit. */
export function assignPilot(station: Station, cruiser: Cruiser, unit: Unit): void {
  const { world, police, records, cruisers, drivers } = station;
  const { body, id } = cruiser;
  const driver = world.bodies.get(world.cars.get(id)?.seats.get(0) ?? 0);
  const isStolen = driver !== undefined && driver.party !== PARTY.police;
  cruiser.controller = unit.suspect;
  body.siren = !isStolen && records.get(unit.suspect) !== undefined;
  body.passes = police.passThrough && !isStolen ? (world.bodies.get(unit.suspect)?.car ?? 0) : 0;
  if (!isStolen) return;
  witnessTheft(station, driver);
  body.party = PARTY.civilians;
  cruisers.remove(id);
  drivers.remove(id);
}
