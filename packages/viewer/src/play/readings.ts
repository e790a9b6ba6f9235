import type { ActorView, RoomView, WantedView } from '@foi/ai';
import { actorIn } from '../stage/subject';
import { carName } from './reach';

// Each reading is rounded to what the eye can tell, so that its panel is drawn again only when it would look different.

export interface Gauge {
  label: string;
  percent: number;
  tone: 'good' | 'danger' | 'police' | 'player';
}

export interface WantedReading {
  stars: number;
  isUnidentified: boolean;
  notes: string[];
  gauges: Gauge[];
}

export interface PlayerReading {
  gauges: Gauge[];
  notes: string[];
  weapon: string;
  /** Only for a weapon that is loaded. */
  rounds?: number;
  kmh?: number;
}

function gauge(label: string, share: number, tone: Gauge['tone']): Gauge {
  return { label, percent: Math.ceil(100 * share), tone };
}

function those<Item>(...items: (Item | false | undefined)[]): Item[] {
  return items.filter((item): item is Item => Boolean(item));
}

function stateOf({ identified, surrounded, evadeSecondsLeft }: WantedView): string {
  if (surrounded) return 'Surrounded';
  return identified ? 'In sight of the police' : `Stay hidden for ${Math.ceil(evadeSecondsLeft)} s`;
}

export function readWanted(view: RoomView, player: number): WantedReading {
  const wanted = view.wanted.find((each) => each.player === player);
  if (!wanted) return { stars: 0, isUnidentified: false, notes: [], gauges: [] };
  const { stars, identified, recognition, arrest, evadeSeconds, evadeSecondsLeft } = wanted;
  return {
    stars,
    isUnidentified: !identified,
    notes: those(stateOf(wanted), wanted.lethal && 'Lethal force', wanted.talking && 'Negotiator talking'),
    gauges: those(
      !identified && gauge('Evasion', 1 - evadeSecondsLeft / (evadeSeconds || 1), 'good'),
      !identified && recognition > 0 && gauge('Recognition', recognition, 'police'),
      arrest > 0 && gauge('Arrest', arrest, 'danger'),
    ),
  };
}

const STANCES: Partial<Record<NonNullable<ActorView['stance']>, string>> = {
  boarding: 'Getting in',
  crouching: 'Crouching',
  surrendering: 'Hands up',
  down: 'Knocked down',
  stunned: 'Stunned',
};

function healthOf(label: string, { health }: ActorView, tone: Gauge['tone']): Gauge {
  return gauge(label, health / 100, health < 30 ? 'danger' : tone);
}

export function readPlayer(view: RoomView, player: number): PlayerReading | null {
  const me = actorIn(view, player);
  if (!me) return null;
  const car = actorIn(view, me.car);
  const { weapon = 'none' } = me;
  return {
    gauges: those(healthOf('Health', me, 'good'), car && healthOf(carName(car.model), car, 'player')),
    notes: those(
      me.stance && STANCES[me.stance],
      me.gassed && 'Gassed',
      me.dazed && 'Dazed',
      (me.burning || car?.burning) && 'On fire',
      car?.wrecked ? 'Wrecked' : car?.stalled && 'Stalled',
      Boolean(car?.flats) && 'Flat tyre',
    ),
    weapon: weapon === 'none' ? 'unarmed' : weapon === 'smg' ? 'SMG' : weapon,
    rounds: ['none', 'fists', 'baton'].includes(weapon) ? undefined : me.rounds,
    kmh: car && Math.round(car.speed * 3.6),
  };
}
