import { cos, distance, sin, TAU, toTicks, type Point, type Vec3 } from '@foi/sim';
import type { Npc } from '../npc/npc';
import { PACE } from '../walking/walker';
import { isPlanDue, settleOn, type Bot } from './bot';
import { isExposed, metresFrom, minimap, policeNear, type Threat } from './minimap';

/** Metres between the points of a walk that are checked, and how far along it they go. */
const STRIDE = 5;
const FORESIGHT = 60;
/** To pass the police nearer than this many metres is a risk, which costs so much for each of them. */
const BERTH = 18;
const RISK = 9;
/** Metres off that it looks for somewhere to run to, and in how many directions. */
const RINGS = [70, 35, 12];
const DIRECTIONS = 10;
/** What it is worth, in metres from the police, to be out of sight, to have ways on, and to keep going. */
const WORTH = { hidden: 35, open: 25, onward: 12 };
const RETHINK_TICKS = { least: toTicks(0.5), chased: toTicks(1.5), alone: toTicks(6) };

/** The best of the places offered to walk to, counting the length of the way and the police along it. */
export class Choice {
  readonly threats: readonly Threat[];
  place: Vec3 | undefined = undefined;
  private worth = -Infinity;

  constructor(
    private readonly npc: Npc,
    private readonly costAMetre: number,
  ) {
    // An empty car arrests nobody.
    this.threats = policeNear(npc.world, npc.body).filter(
      ({ id }) => npc.world.cars.get(id)?.seats.get(0) !== 0,
    );
  }

  offer(place: Vec3, merit: number): void {
    const { body, world, passable } = this.npc;
    if (merit - this.costAMetre * distance(body, place) <= this.worth) return;
    if (!world.map.navigation.isReachable(body, place, passable)) return;
    const { length, count, corners } = world.map.navigation.planOnce(body, place, passable);
    const worth = merit - this.costAMetre * length - RISK * this.riskOf(corners, count);
    if (worth <= this.worth) return;
    this.worth = worth;
    this.place = place;
  }

  /** By how many metres a way cuts its berth from the police, who come to meet it. Those close behind do not count. */
  private riskOf(corners: ArrayLike<number>, count: number): number {
    const { body } = this.npc;
    let risk = 0;
    let walked = 0;
    for (let i = 3; i < 3 * count && walked < FORESIGHT; i += 3) {
      const from = { x: corners[i - 3], z: corners[i - 1] };
      const to = { x: corners[i], z: corners[i + 2] };
      const metres = distance(from, to);
      const steps = Math.ceil(metres / STRIDE);
      for (let step = 1; step <= steps && walked < FORESIGHT; step++) {
        const at = {
          x: from.x + ((to.x - from.x) * step) / steps,
          z: from.z + ((to.z - from.z) * step) / steps,
        };
        walked += metres / steps;
        for (const threat of this.threats) {
          const berth = Math.min(BERTH, distance(threat, body)) + 0.3 * walked;
          risk = Math.max(risk, berth - distance(threat, at));
        }
      }
    }
    return risk;
  }
}

/** Places to stand, spread round a ring, at a height or as near to it as there is a floor. */
export function placesRound(npc: Npc, centre: Vec3, radius: number, count: number): Vec3[] {
  const { navigation } = npc.world.map;
  const first = npc.random();
  return Array.from({ length: count }, (_, i) => (TAU * (first + i)) / count).flatMap((angle) => {
    const place = { x: centre.x + radius * sin(angle), y: centre.y, z: centre.z + radius * cos(angle) };
    return navigation.nearestWalkable({ ...place }, 0.2 * radius, place) ? [place] : [];
  });
}

/** The police, and where they are all heading: the place that they last knew it to be. */
export function withLastKnown(threats: readonly Point[]): readonly Point[] {
  const { wanted } = minimap;
  return wanted && (!wanted.identified || threats.length === 0) ? [...threats, wanted] : threats;
}

function pickRun(self: Bot, npc: Npc): void {
  const { body, world } = npc;
  const choice = new Choice(npc, 0.35);
  const dangers = withLastKnown(choice.threats);
  for (const radius of RINGS) {
    for (const place of placesRound(npc, { x: body.x, y: 0, z: body.z }, radius, DIRECTIONS)) {
      const away = distance(body, place) + 1e-6;
      const onward = ((place.x - body.x) * body.vx + (place.z - body.z) * body.vz) / (7 * away);
      const hidden = Number(!isExposed(world, place, choice.threats));
      // Ground that a car can get to is no yard or back room to be cornered in.
      const open = Number(world.map.openGround.isWalkable(place));
      const bonus = WORTH.hidden * hidden + WORTH.open * open + WORTH.onward * onward;
      choice.offer(place, metresFrom(dangers, place, 400) + 0.3 * away + bonus);
    }
  }
  settleOn(self, choice.place ?? body);
}

/** Sprints by paths that keep clear of the police, for places out of their sight. */
function run(self: Bot, npc: Npc): void {
  const { walker } = npc;
  const isEnding = walker.status !== 'walking' || walker.toGo < 10;
  const ticks = RETHINK_TICKS[isEnding ? 'least' : minimap.count > 0 ? 'chased' : 'alone'];
  if (isPlanDue(self, npc, ticks)) pickRun(self, npc);
  if (npc.walkTo(self, PACE.sprint, 1) !== 'walking' && minimap.nearest) npc.runFrom(minimap.nearest);
}

export const RUN = { reason: 'wanted, and on foot', act: run };
