import { LADDER, type ActorView, type RoomEvent, type RoomView, type WantedView } from '@foi/ai';
import { blendViews } from '@foi/colyseus/client';
import type { Recording, TrackedActor } from '@foi/replay';
import { CAR_MODELS, clamp, TICK_SECONDS, type DoorView } from '@foi/sim';

const NOTHING = {
  actors: [],
  doors: [],
  items: [],
  clouds: [],
  fires: [],
  strips: [],
  wanted: [],
  teams: [],
  helicopters: [],
};

/** Draws a recording from its tracks, which takes no rules and no brains. */
export class Tracks {
  private readonly ticks: number[];

  constructor(private readonly recording: Recording) {
    this.ticks = recording.trackTicks;
  }

  /** The first player that it has, or 0. */
  firstPlayer(): number {
    // Few enough to be quick, and the first of them is the start.
    const stride = Math.ceil(this.ticks.length / 20);
    for (let i = 0; i < this.ticks.length; i += stride) {
      const player = this.recording.actorsAt(this.ticks[i]).find(({ role }) => role === 'player');
      if (player) return player.id;
    }
    return 0;
  }

  /** The actors and helicopters alone, at a tick that may have a fraction. */
  viewAt(tick: number): RoomView {
    const { ticks, recording } = this;
    if (ticks.length === 0) return { ...NOTHING, tick: Math.ceil(tick) };
    const gap = ticks.length > 1 ? ticks[1] - ticks[0] : 1;
    const place = clamp(Math.ceil((tick - ticks[0]) / gap), 0, ticks.length - 1);
    const [from, to] = [ticks[Math.max(place - 1, 0)], ticks[place]];
    const [olds, news] = [recording.actorsAt(from), recording.actorsAt(to)];
    const byId = new Map(olds.map((old) => [old.id, old]));
    const viewOf = (at: number, actors: TrackedActor[]): RoomView => ({
      ...NOTHING,
      tick: at,
      helicopters: recording.helicoptersAt(at).map((each) => ({ ...each, pitch: 0, roll: 0 })),
      actors: actors.map((actor) => complete(actor, byId.get(actor.id) ?? actor, gap * TICK_SECONDS)),
    });
    const view = blendViews(viewOf(from, olds), viewOf(to, news), 1 - (to - tick) / gap);
    return { ...view, tick: Math.ceil(tick) };
  }
}

function complete(actor: TrackedActor, old: TrackedActor, seconds: number): ActorView {
  const [vx, vy, vz] = (['x', 'y', 'z'] as const).map((axis) => (actor[axis] - old[axis]) / seconds);
  const { height } = CAR_MODELS[actor.model as keyof typeof CAR_MODELS] ?? CAR_MODELS.sedan;
  const rest = actor.kind === 'car' ? { height, wheelAngle: 0 } : { aim: actor.heading };
  const speed = Math.hypot(vx, vz);
  return { ...actor, ...rest, vx, vy, vz, speed, pitch: 0, airborne: false, hosted: false };
}

/** The doors, the spike strips and the stars, as far as the events before a view tell them. */
export function withEvents(view: RoomView, events: readonly RoomEvent[], gates: number): RoomView {
  const doors = new Map<number, DoorView>();
  const strips = new Map<number, RoomView['strips'][number]>();
  const stars = new Map<number, number>();
  const lost = new Map<number, Extract<RoomEvent, { type: 'sightLost' }>>();
  for (const event of events) {
    if (event.tick >= view.tick) break;
    if (event.type === 'door' && event.door < gates)
      doors.set(event.door, { door: event.door, kind: 'door', state: event.state, rammable: false });
    else if (event.type === 'stripLaid') {
      const { strip: id, at, heading, length } = event;
      strips.set(id, { id, ...at, heading, length, raised: true });
    } else if (event.type === 'stripRemoved') strips.delete(event.strip);
    else if (event.type === 'starsChanged') stars.set(event.player, event.stars);
    else if (event.type === 'sighted') lost.delete(event.player);
    else if (event.type === 'sightLost') lost.set(event.player, event);
  }
  const wanted = view.actors.flatMap(({ id, x, y, z, car }): WantedView[] => {
    const level = stars.get(id) ?? 0;
    if (!LADDER[level - 1]) return [];
    const { score, evadeSeconds } = LADDER[level - 1];
    const known = { identified: !lost.has(id), lastKnown: lost.get(id)?.lastKnown ?? { x, y, z }, car };
    const unknown = { recognition: 0, searchRadius: 0, arrest: 0, evadeSecondsLeft: evadeSeconds };
    const flags = { surrounded: false, armed: false, lethal: false, talking: false };
    return [{ player: id, stars: level, score, evadeSeconds, ...known, ...unknown, ...flags }];
  });
  return { ...view, doors: [...doors.values()], strips: [...strips.values()], wanted };
}
