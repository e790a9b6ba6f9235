import { cos, distance, random, seesPoint, sin, TAU, type Body, type Vec3 } from '@foi/sim';
import type { Chaser } from '../chaser/state';
import { PARTY } from '../perception/factions';
import { notePlace, tell, type Senses } from '../perception/senses';
import type { CrimeRecord, Precinct } from '../police/record';
import { clearBuilding, nextRoom } from '../police/siege';
import { unitOf } from '../police/unit';
import type { Station } from './cruiser-unit';

const HUNCH_TRIES = 8;

const place = { x: 0.5, y: 0.5, z: 0.5 };
const spot = { x: 0.5, y: 0.5, z: 0.5 };
const found = { x: 0.5, y: 0.5, z: 0.5 };

/** Sends an officer to the last known position first, and then to one likely place after another. */
export function directSearch(station: Station, self: Chaser, senses: Senses, record: CrimeRecord): void {
  if (senses.target !== record.id || record.seenTick > senses.sensedTick) {
    tell(senses, record.id, record, record.seenTick);
    senses.freshUntil = 0;
    senses.isFresh = false;
  } else if (self.mode === 'idle' && !self.posted && !self.recalled && senses.news === self.heeded) {
    const next = nextPlace(station, self.body, record);
    if (next) notePlace(senses, next, 'told', station.tick);
  }
}

function nextPlace(station: Station, officer: Body, record: CrimeRecord): Vec3 | undefined {
  if (officer.car) return record.car === 0 ? record : undefined;
  if (!record.building) return findHunch(station, record, officer, place) ? place : undefined;
  const room = nextRoom(station, record, officer);
  if (!room && isSweepOver(station, record)) clearBuilding(station, record, officer.id);
  return room;
}

function isSweepOver(station: Station, record: CrimeRecord): boolean {
  const { rows } = station.chasers;
  for (let i = 0; i < rows.length; i++) {
    const { mode, body, id } = rows[i];
    if (mode !== 'idle' && mode !== 'dead' && !body.car && unitOf(station, id)?.suspect === record.id)
      return false;
  }
  return true;
}

/** A likely place to look for a suspect lost on foot: the way that they went, where no officer is or can see. */
function findHunch(precinct: Precinct, record: CrimeRecord, officer: Body, hunch: Vec3): boolean {
  const { world } = precinct;
  const { navigation } = world.map;
  const { count, bodies } = precinct.roster.membersOf(PARTY.police);
  const radius = Math.max(record.searchRadius, 10);
  let best = -Infinity;
  for (let tries = 0; tries < HUNCH_TRIES; tries++) {
    const angle = TAU * random(officer);
    const metres = radius * (0.15 + 0.85 * random(officer));
    spot.x = record.x + metres * sin(angle);
    spot.y = 0;
    spot.z = record.z + metres * cos(angle);
    if (!navigation.nearestWalkable(spot, 4, found) || !navigation.isReachable(officer, found)) continue;
    let crowding = 0;
    for (let i = 0; i < count; i++) {
      const away = distance(bodies[i], found);
      if (away < 40 && seesPoint(world, bodies[i], found)) crowding += 1 - away / 60;
    }
    const onward = sin(angle) * record.dirX + cos(angle) * record.dirZ;
    const worth = onward - 2 * crowding - distance(officer, found) / 40;
    if (worth <= best) continue;
    best = worth;
    Object.assign(hunch, found);
  }
  return best > -Infinity;
}
