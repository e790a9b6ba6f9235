import { createRoom, CrimeRecordCache, PoliceCarController, type BotName, type Room } from '@foi/ai';
import { distance, toTicks, type CompiledMap } from '@foi/sim';
import { outcomeOf, type Outcome } from './play';

const NEAR_METRES = 30;
const SAMPLE_TICKS = 30;
/** Both ends send at 20 Hz. */
const SEND_TICKS = 3;
const BLAMELESS = ['released', 'removed', 'disconnected'];

export class LagTally {
  readonly outcomes: Record<Outcome, number> = { arrested: 0, escaped: 0, died: 0, running: 0 };
  samples = 0;
  /** Those with a police car near the suspect. */
  near = 0;
  /** Cars taken back for a fault of the client's. */
  refused = 0;
}

interface Trial {
  seed: number;
  stars: number;
  seconds: number;
  bot: BotName;
  /** The latency each way to the client that drives. Without it, the server does. */
  ms: number | undefined;
}

/** Plays one pursuit, and adds what happens to the tally. */
export function chaseOverLink(
  map: CompiledMap,
  { seed, stars, seconds, bot, ms }: Trial,
  tally: LagTally,
): void {
  const tuning = { clientCars: { enabled: ms !== undefined } };
  const room = createRoom({ map, seed, tuning });
  const player = room.addPlayer({ car: 'sedan', bot });
  room.setConnected(player, true);
  room.setStars(player, stars);
  const cache = new CrimeRecordCache();
  const controller = new PoliceCarController({ map, cache, tuning });
  const deliveries = new Map<number, (() => unknown)[]>();
  const send = <Message>(message: Message | undefined, receive: (message: Message) => unknown): void => {
    const due = room.tick + toTicks((ms ?? 0) / 1000);
    if (message) deliveries.set(due, [...(deliveries.get(due) ?? []), () => receive(message)]);
  };

  let outcome: Outcome = 'running';
  while (outcome === 'running' && room.tick < toTicks(seconds)) {
    if (ms !== undefined) {
      for (const deliver of deliveries.get(room.tick) ?? []) deliver();
      controller.step();
      if (room.tick % SEND_TICKS === 0) {
        send(room.clientUpdate(player), (update) => cache.receive(update));
        send(controller.report(), (report) => room.reportCars(player, report));
      }
    }
    for (const event of room.step()) {
      outcome = outcomeOf(event, player) ?? outcome;
      if (event.type === 'carTakenBack' && !BLAMELESS.includes(event.reason)) tally.refused++;
    }
    if (room.tick % SAMPLE_TICKS > 0) continue;
    tally.samples++;
    if (isTailed(room, player)) tally.near++;
  }
  tally.outcomes[outcome]++;
}

function isTailed(room: Room, player: number): boolean {
  const { actors } = room.view();
  const suspect = actors.find(({ id }) => id === player);
  return (
    !!suspect &&
    actors.some((car) => car.police && car.kind === 'car' && distance(car, suspect) <= NEAR_METRES)
  );
}
