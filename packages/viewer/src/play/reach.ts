import type { ActorView, RoomView } from '@foi/ai';
import {
  between,
  cos,
  DOOR_REACH,
  hypot,
  lineOfSight,
  nearestShare,
  sin,
  span,
  type CompiledMap,
  type DoorState,
} from '@foi/sim';

/** A little under the stock `boarding.range`, and the stock `crawlSpeed`. A client is not told the tuning. */
const CAR_REACH = 3.8;
const CRAWL_SPEED = 2;

function gapTo({ x, z, heading, length = 0, width = 0 }: ActorView, me: ActorView): number {
  const [dx, dz] = [me.x - x, me.z - z];
  const ahead = Math.abs(dx * sin(heading) + dz * cos(heading));
  const aside = Math.abs(dx * cos(heading) - dz * sin(heading));
  return hypot(Math.max(ahead - length / 2, 0), Math.max(aside - width / 2, 0));
}

/** The nearest car that somebody on foot could get into. */
export function carInReach(map: CompiledMap, view: RoomView, me: ActorView): ActorView | undefined {
  const eyes = ({ x, y, z }: ActorView): { x: number; y: number; z: number } => ({ x, y: y + 1, z });
  return view.actors
    .filter((car) => car.kind === 'car' && !car.wrecked && !car.burnt && car.speed <= CRAWL_SPEED)
    .filter((car) => Math.abs(car.y - me.y) <= 1 && gapTo(car, me) <= CAR_REACH)
    .sort((a, b) => gapTo(a, me) - gapTo(b, me))
    .find((car) => lineOfSight(map, eyes(me), eyes(car)));
}

export function doorInReach(map: CompiledMap, view: RoomView, me: ActorView): DoorState | undefined {
  const at = [me.x, me.z] as const;
  const gate = map.geometry.gates.find(
    ({ kind, y, from, to }) =>
      kind === 'door' &&
      Math.abs(y - me.y) < 1 &&
      span(at, between(from, to, nearestShare(from, to, at))) < DOOR_REACH,
  );
  if (!gate) return undefined;
  return view.doors.find(({ door }) => door === gate.index)?.state ?? (gate.locked ? 'locked' : 'closed');
}

const DOOR_PROMPTS: Partial<Record<DoorState, string>> = {
  closed: 'Open the door',
  open: 'Shut the door',
  locked: 'Hold to break the door in',
};

/** The keys that would do something to what is at hand. */
export function promptsFor(map: CompiledMap, view: RoomView, me: ActorView): [key: string, text: string][] {
  if (me.car || (me.stance !== 'standing' && me.stance !== 'crouching')) return [];
  const prompts: [string, string][] = [];
  const door = doorInReach(map, view, me);
  const doorText = door && DOOR_PROMPTS[door];
  if (doorText) prompts.push(['E', doorText]);
  const car = carInReach(map, view, me);
  if (!car) return prompts;
  const driver = view.actors.find((actor) => actor.car === car.id && actor.seat === 0);
  const verb = !driver ? 'Get into' : driver.role === 'player' ? 'Ride in' : 'Carjack';
  return [...prompts, ['F', `${verb} the ${carName(car.model)}`]];
}

export function carName(model: string | null | undefined): string {
  return model === 'sports' ? 'sports car' : (model ?? 'car');
}
