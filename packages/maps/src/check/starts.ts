import { contains, createRandom, distance, seesAcross, type CompiledMap, type Vec3 } from '@foi/sim';
import { spot, type Finding } from './finding';
import { areaOf, type Ground } from './ground';

export interface StartRule {
  /** Metres: `tuning.police.spawnDistance`. Default 60. */
  spawnDistance: number;
  /** Metres: `tuning.police.unseenWithin`. Default 150. */
  unseenWithin: number;
}

/** How many places are tried as starts, and of those, one in how many as the suspect's. */
const SAMPLES = 600;
const SUSPECT_STRIDE = 15;
/** Metres from a player that police never start within, and what a metre of height counts for toward that. */
const LEAST_METRES = 12;
const HEIGHT_WORTH = 4;
/** The share of the ground from which there may be no fair start, as there is none from the middle of many a map. */
const TOLERATED = 0.25;

/** Whether police have somewhere to start, and somewhere fair, wherever the suspect is. */
export function findStartFaults(map: CompiledMap, ground: Ground, rule: StartRule): Finding[] {
  const { zones } = map.data;
  const places = spreadOver(ground);
  const barring = (at: Vec3): number =>
    zones.findIndex(
      ({ noSpawn, noEntry, outline }) => (noSpawn || noEntry) && contains([outline], at.x, at.z),
    );
  const starts = places.filter((at) => barring(at) < 0);
  const suspects = places.filter((_, i) => i % SUSPECT_STRIDE === 0);
  const isRoomy = (start: Vec3, at: Vec3): boolean =>
    distance(start, at) + HEIGHT_WORTH * Math.abs(start.y - at.y) >= LEAST_METRES;
  const isFair = (start: Vec3, at: Vec3): boolean =>
    distance(start, at) >= rule.spawnDistance &&
    (distance(start, at) > rule.unseenWithin || !seesAcross(map.space, at, start));

  for (const suits of [isRoomy, isFair]) {
    const lacking = suspects.filter((at) => !starts.some((start) => suits(start, at)));
    if (lacking.length <= TOLERATED * suspects.length) continue;
    const at = lacking[lacking.length >> 1];
    const barred = places.find((start) => suits(start, at));
    const share = `${Math.round((100 * lacking.length) / suspects.length)}% of the ground`;
    const [entry, leave] = barred ? [`zones[${barring(barred)}]`, 'leaves'] : ['bounds', 'leave'];
    const shrink = barred && 'make the zone smaller';
    return [
      suits === isRoomy
        ? {
            kind: 'no-start',
            severity: 'error',
            at: spot(at),
            entry,
            problem: `${leave} police nowhere to start, for a suspect on ${share}`,
            cure:
              shrink ?? `add ground more than ${LEAST_METRES} m from the rest, or raise a grid's cell size`,
          }
        : {
            kind: 'no-hidden-start',
            severity: 'warning',
            at: spot(at),
            entry,
            problem: `${leave} police no start ${rule.spawnDistance} m off and out of sight, for a suspect on ${share}`,
            cure: shrink ?? 'make the map larger, add cover, or lower tuning.police.spawnDistance',
          },
    ];
  }
  return [];
}

/** Places all over the main ground, evenly by area. */
function spreadOver({ main, home }: Ground): Vec3[] {
  const random = createRandom(0);
  const patches = main.flatMap((region) => region.patches);
  const each = areaOf(patches) / SAMPLES;
  const places = [home];
  let due = 0;
  for (const { corners, middle, area } of patches) {
    for (due += area; due > each; due -= each) {
      const side = Math.floor(random() * corners.length);
      const [a, b] = [corners[side], corners[(side + 1) % corners.length]];
      const [along, out] = [random(), Math.sqrt(random())];
      const mix = (axis: keyof Vec3): number =>
        middle[axis] + out * (a[axis] + along * (b[axis] - a[axis]) - middle[axis]);
      places.push({ x: mix('x'), y: mix('y'), z: mix('z') });
    }
  }
  return places;
}
