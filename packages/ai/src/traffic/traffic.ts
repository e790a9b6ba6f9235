import { findPlayers, players } from '../brain/actor';
import { STEER_TICKS } from '../driving/attention';
import { isStanding } from '../driving/stuck';
import { turnOver } from '../population/turnover';
import { BUSY_TICKS, drive } from './drive';
import type { Motorist, Town } from './motorist';
import { CARS } from './newcomers';
import { keepRejoining } from './rejoin';
import { Sirens } from './sirens';

const KEEPER_TICKS = 12;

const sirens = new Sirens();

/** Lets cars come and go. */
export function keepTraffic(town: Town): void {
  if (town.tick % KEEPER_TICKS === 2) noteKeepers(town);
  turnOver(town, CARS);
}

/** Steers the cars whose turn it is, in the same ticks as all other drivers. */
export function driveTraffic(town: Town): void {
  const { tick, world } = town;
  if (tick % STEER_TICKS !== 0) return;
  const { rows } = town.motorists.table;
  sirens.gather(town);
  for (let i = rows.length - 1; i >= 0; i--) {
    const self = rows[i];
    const { car } = self;
    const wheel = world.bodies.get(self.driver);
    if (!wheel || car.seats.get(0) !== self.driver || wheel.stance === 'dead' || car.body.hosted)
      retire(self, town);
    else if (tick < self.steerTick) continue;
    else if (car.burnt || car.body.stance === 'dead') abandon(self, town);
    else if (self.mode !== 'rejoining') drive(self, town, wheel, sirens);
    else {
      self.steerTick = tick + BUSY_TICKS;
      keepRejoining(self, town);
    }
  }
}

function retire({ id, mode, driver, car }: Motorist, town: Town): void {
  const wheel = town.world.bodies.get(driver);
  if (wheel) wheel.throttle = wheel.steer = wheel.brake = 0;
  if (wheel) wheel.interact = false;
  // Whoever has taken the wheel may be using the driving layer already.
  if (mode === 'rejoining' && !town.npcs.get(car.seats.get(0))?.wheel) town.drivers.remove(id);
  town.motorists.table.remove(id);
}

/** Stops a car that is wrecked or on fire, and gets out. */
function abandon(self: Motorist, town: Town): void {
  const wheel = town.wheelOf(self.car);
  town.drivers.remove(self.id);
  self.mode = 'waiting';
  self.turn = 'none';
  wheel.throttle = 0;
  wheel.brake = 1;
  wheel.interact = isStanding(self.car.body) && !wheel.interact;
}

/** A player keeps the last of the population's cars that they drove. */
function noteKeepers({ actors, population: { residents } }: Town): void {
  for (let i = 0, count = findPlayers(actors); i < count; i++) {
    const { id, car } = players[i];
    const taken = residents.get(car);
    if (!taken || taken.keeper) continue;
    for (const other of residents.rows) if (other.keeper === id) other.keeper = 0;
    taken.keeper = id;
  }
}
