import { distance, hypot, random, TICK_SECONDS } from '@foi/sim';
import { routerOf } from '../driving/router';
import type { CrimeRecord } from '../police/police';
import type { Entity } from './cruiser';

/** Metres by road that a search spreads over, at first and at the most. */
const NEAREST_METRES = 120;
const FARTHEST_METRES = 600;
/** m/s that it spreads at, at the least. */
const SPREAD_SPEED = 10;

const lastSeen = { x: 0.5, y: 0.5, z: 0.5, dirX: 0.5, dirZ: 0.5, vx: 0.5, vz: 0.5 };

/** Picks a junction that the suspect could have reached by now, going the way they were, and that lies ahead. */
export function pickPlaceToComb({ self, scene }: Entity, record: CrimeRecord): void {
  const { body } = self;
  const seconds = (scene.tick - record.seenTick) * TICK_SECONDS;
  const pace = Math.max(hypot(record.vx, record.vz), SPREAD_SPEED);
  const metres = Math.min(NEAREST_METRES + pace * seconds, FARTHEST_METRES);
  const router = routerOf(scene.map);
  lastSeen.x = record.x;
  lastSeen.y = record.y;
  lastSeen.z = record.z;
  lastSeen.dirX = record.dirX;
  lastSeen.dirZ = record.dirZ;
  lastSeen.vx = record.vx;
  lastSeen.vz = record.vz;
  router.flood(lastSeen, metres, []);

  let best = -Infinity;
  self.combing = true;
  self.combX = record.x;
  self.combZ = record.z;
  for (let i = 0; i < router.reachedCount; i++) {
    const { end, isDeadEnd } = router.reached[i].lane;
    const away = distance(body, end);
    const ahead = ((end.x - body.x) * body.dirX + (end.z - body.z) * body.dirZ) / (away + 1);
    const outward = distance(record, end) / metres;
    const worth = ahead + outward + Math.min(away / 150, 1) * 2 - Number(isDeadEnd) + 1.5 * random(body);
    if (worth <= best) continue;
    best = worth;
    self.combX = end.x;
    self.combZ = end.z;
  }
}
