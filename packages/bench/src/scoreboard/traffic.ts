import {
  createRoom,
  defineBrain,
  DriveOrder,
  field,
  type ActorView,
  type PopulationSettings,
  type Room,
  type RoomEvent,
} from '@foi/ai';
import { distance, TICKS_PER_SECOND, type CompiledMap, type Point } from '@foi/sim';
import { offenceOf } from './highway-code';

/** A car that stays within so many metres for so many seconds is gridlocked, whatever its excuse. */
const GRIDLOCK = { metres: 5, seconds: 60 };
/** How long the player's car stops in the road at the end of a trip, and the longest that a trip takes. */
const STOP_TICKS = 15 * TICKS_PER_SECOND;
const TRIP_TICKS = 120 * TICKS_PER_SECOND;

type Settings = Partial<PopulationSettings['traffic']>;

/** With `all kept`, the circle takes in the whole map, so no jam is cleared by the player's driving away from it. */
export const TRAFFIC_TRIALS: Readonly<Record<string, Settings>> = {
  default: {},
  'all kept': { count: 48, radius: 1000 },
};

const order = new DriveOrder();

/** Drives the player from one random street to another. */
const Chauffeur = defineBrain({
  name: 'chauffeur',
  state: { link: field.i32, untilTick: field.i32 },
  transitions: { touring: [] },
  modes: {
    touring(self, npc) {
      const { links, islands } = npc.world.map.roads;
      while (npc.tick >= self.untilTick) {
        self.link = Math.floor(npc.random() * links.length);
        const { offRoad, from } = links[self.link];
        if (!offRoad && islands[from] === 0) self.untilTick = npc.tick + TRIP_TICKS;
      }
      const { stations } = links[self.link];
      const { x, z } = stations[stations.length >> 1];
      if (npc.drive(Object.assign(order, { x, z })) !== 'driving')
        self.untilTick = Math.min(self.untilTick, npc.tick + STOP_TICKS);
    },
  },
});

/** Totals over the cars of the traffic, which are looked at once a second. */
export class TrafficTally {
  cars = 0;
  samples = 0;
  /** Those within the radius of the player, added up over the samples. */
  near = 0;
  metres = 0;
  seconds = 0;
  wrongWay = 0;
  wrongSide = 0;
  readonly gridlocked = new Set<number>();
  longestStand = 0;
  /** With each other or with a wall. */
  crashes = 0;
  playerCrashes = 0;
  peopleHit = 0;
}

class TrafficJudge {
  readonly tally = new TrafficTally();
  /** Where each car last made headway, and when. */
  private readonly anchors = new Map<number, Point & { second: number }>();

  constructor(
    private readonly room: Room,
    private readonly playerCar: number,
  ) {}

  event(event: RoomEvent): void {
    if (event.type !== 'crash') return;
    const { tally, anchors, playerCar } = this;
    const both = [event.id, event.other];
    if (!both.some((id) => anchors.has(id))) return;
    if (both.includes(playerCar)) tally.playerCrashes++;
    else if (this.room.state.people.get(event.other)) tally.peopleHit++;
    else tally.crashes++;
  }

  sample(second: number): void {
    const { room, tally, anchors } = this;
    const cars = room.view().actors.filter(({ kind }) => kind === 'car');
    const player = cars.find(({ id }) => id === this.playerCar) as ActorView;
    tally.samples++;
    for (const car of cars.filter(({ mode }) => mode !== 'none')) {
      const speed = Math.hypot(car.vx, car.vz);
      const offence = speed > 0.5 && offenceOf(room.scene.map, car);
      if (offence) tally[offence] += speed;
      tally.metres += speed;
      tally.seconds++;
      if (distance(car, player) <= (room.scene.population?.settings.traffic.radius ?? 0)) tally.near++;
      const anchor = anchors.get(car.id);
      if (!anchor || distance(anchor, car) > GRIDLOCK.metres)
        anchors.set(car.id, { x: car.x, z: car.z, second });
      else tally.longestStand = Math.max(tally.longestStand, second - anchor.second);
      if (second - (anchors.get(car.id)?.second ?? 0) > GRIDLOCK.seconds) tally.gridlocked.add(car.id);
    }
    tally.cars = anchors.size;
  }
}

/** A room in which the player is driven about at 50 km/h, with no regard for lanes, and stops in the road now and then. */
export function touringRoom(map: CompiledMap, seed: number, traffic: Settings): { room: Room; car: number } {
  const room = createRoom({ map, seed, population: { traffic }, brains: [Chauffeur] });
  const player = room.addPlayer({ car: 'sedan' });
  const { x, z, car } = room.view().actors.find(({ id }) => id === player) as ActorView;
  room.setSeat(player, car, 1);
  room.setSeat(room.addNpc({ brain: Chauffeur, at: { x, z } }), car, 0);
  return { room, car };
}

export function watchTraffic(
  map: CompiledMap,
  seed: number,
  seconds: number,
  traffic: Settings,
): TrafficTally {
  const { room, car } = touringRoom(map, seed, traffic);
  const judge = new TrafficJudge(room, car);
  for (let second = 0; second < seconds; second++) {
    for (let tick = 0; tick < TICKS_PER_SECOND; tick++) for (const event of room.step()) judge.event(event);
    judge.sample(second);
  }
  return judge.tally;
}
