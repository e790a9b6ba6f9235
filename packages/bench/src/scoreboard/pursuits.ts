import { createRoom, type ActorView, type BotName, type Room, type RoomEvent, type RoomView } from '@foi/ai';
import { distance, type CompiledMap, type Point } from '@foi/sim';
import { isUnfairStart } from './fairness';
import { isInContact, isWallHit, outcomeOf, play, SAMPLE_SECONDS, secondsOf, type Outcome } from './play';

const CONTACT_METRES = 50;
/** m/s above which a suspect is moving. */
const MOVING = 5;
/** A car that is trying to drive, further than `away` from the suspect, is stuck if it stays `within` for so long. */
const STUCK = { seconds: 10, within: 12, away: 40 };

/** Totals over pursuits. Metres and seconds are those of the police cars, added up. */
export class ChaseTally {
  readonly outcomes: Record<Outcome, number> = { arrested: 0, escaped: 0, died: 0, running: 0 };
  /** The seconds to first contact, for each pursuit that had any, and to the end, for each that ended. */
  readonly contacts: number[] = [];
  readonly ends: number[] = [];
  metres = 0;
  /** The part of those driven with a siren on, outside a roadblock, while the suspect was moving, and its seconds. */
  movingMetres = 0;
  movingSeconds = 0;
  wallHits = 0;
  policeCrashes = 0;
  /** Crashes of police cars with the population's cars, and with its people. */
  civilianCrashes = 0;
  peopleHit = 0;
  /** Times that the police did a civilian any damage, by any means. */
  civiliansHurt = 0;
  units = 0;
  stuck = 0;
  unfair = 0;
}

/** Sets the police on a bot in a sedan until that ends or time is up, and adds what happens to the tally. */
export function chase(
  map: CompiledMap,
  seed: number,
  stars: number,
  seconds: number,
  tally: ChaseTally,
  bot: BotName = 'flee',
  population = false,
): Outcome {
  const room = createRoom({ map, seed, population });
  const player = room.addPlayer({ car: 'sedan', bot });
  room.setStars(player, stars);
  const judge = new PursuitJudge(room, player, tally);
  if (play(room, player, seconds, judge)) tally.ends.push(secondsOf(room));
  tally.outcomes[judge.outcome]++;
  tally.stuck += judge.stuck.size;
  return judge.outcome;
}

export class PursuitJudge {
  outcome: Outcome = 'running';
  readonly stuck = new Set<number>();
  private hasContact = false;
  private readonly police = new Set<number>();
  /** The cars of the roadblock that stands, if one does. */
  private readonly parked = new Set<number>();
  /** Where each police car last made headway, and when. */
  private readonly anchors = new Map<number, Point & { seconds: number }>();

  constructor(
    private readonly room: Room,
    private readonly player: number,
    private readonly tally: ChaseTally,
  ) {}

  event(event: RoomEvent): boolean {
    const { tally, police } = this;
    if (event.type === 'dispatched') {
      police.add(event.id);
      if (event.unit === 'roadblock') this.parked.add(event.id);
      tally.units++;
      if (isUnfairStart(this.room, event.id)) tally.unfair++;
    }
    if (event.type === 'roadblockPacked') this.parked.clear();
    if (event.type === 'boarded' && event.id === this.player) police.delete(event.car);
    if (event.type === 'retired' && event.reason === 'stuck') this.stuck.add(event.id);
    if (event.type === 'crash' && police.has(event.id) && police.has(event.other)) tally.policeCrashes++;
    if (event.type === 'crash') this.countCivilians(event.id, event.other);
    if (event.type === 'hit' && event.damage > 0 && this.isHarm(event.by, event.target))
      tally.civiliansHurt++;
    if (isWallHit(event) && police.has(event.id)) tally.wallHits++;
    this.outcome = outcomeOf(event, this.player) ?? this.outcome;
    return this.outcome !== 'running';
  }

  sample(view: RoomView, suspect: ActorView): void {
    const { tally, room } = this;
    if (!this.hasContact && isInContact(room, view, suspect, CONTACT_METRES)) {
      this.hasContact = true;
      tally.contacts.push(secondsOf(room));
    }
    for (const car of view.actors) {
      if (!this.police.has(car.id) || car.kind !== 'car') continue;
      tally.metres += car.speed * SAMPLE_SECONDS;
      if (car.siren && !this.parked.has(car.id) && suspect.car && suspect.speed > MOVING) {
        tally.movingMetres += car.speed * SAMPLE_SECONDS;
        tally.movingSeconds += SAMPLE_SECONDS;
      }
      this.watchHeadway(car, suspect);
    }
  }

  private countCivilians(one: number, other: number): void {
    const victim = this.police.has(one) ? other : this.police.has(other) ? one : 0;
    const resident = this.room.scene.population?.residents.get(victim);
    if (resident && !resident.keeper) this.tally[resident.kind === 'car' ? 'civilianCrashes' : 'peopleHit']++;
  }

  private isHarm(by: number, target: number): boolean {
    const { scene } = this.room;
    return scene.isPolice(by) && (scene.population?.residents.get(target)?.kind ?? 'car') !== 'car';
  }

  private watchHeadway(car: ActorView, suspect: ActorView): void {
    const seconds = secondsOf(this.room);
    const anchor = this.anchors.get(car.id);
    const isTrying = car.mode !== 'stop' && car.mode !== 'none' && distance(car, suspect) > STUCK.away;
    if (!anchor || !isTrying || distance(anchor, car) > STUCK.within)
      this.anchors.set(car.id, { x: car.x, z: car.z, seconds });
    else if (seconds - anchor.seconds > STUCK.seconds) this.stuck.add(car.id);
  }
}
