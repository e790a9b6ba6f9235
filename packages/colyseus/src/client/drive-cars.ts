import { CrimeRecordCache, PoliceCarController, type ControllerOptions, type DrivenCar } from '@foi/ai';
import { compileMap, FoiError } from '@foi/sim';
import { MESSAGE } from '../wire/protocol';
import type { Match } from './match';

/** Without `map`, the server's is fetched and compiled. */
export type DriveOptions = Partial<Pick<ControllerOptions, 'map' | 'poseOf'>>;

export interface CarDriver {
  readonly cache: CrimeRecordCache;
  /** Call it for every sixtieth of a second. Returns the cars to draw in place of the view's, and sends their poses. */
  step(ticks?: number): DrivenCar[];
  /** Gives the cars back to the server. */
  stop(): void;
}

const REPORT_TICKS = 3;

/** Takes the wheel of the cruisers that pursue this client's player, in a room that has `tuning.clientCars.enabled`. */
export async function driveCars(match: Match, { map, poseOf }: DriveOptions = {}): Promise<CarDriver> {
  const { room } = match;
  const { carTuning, walkerRadius } = room.state;
  if (carTuning === undefined)
    throw new FoiError(
      'blocked',
      "this room drives its own cars; set the server's tuning.clientCars.enabled",
    );
  const cache = new CrimeRecordCache();
  map ??= compileMap(await match.map(), { walkerRadius });
  const controller = new PoliceCarController({ map, cache, poseOf, tuning: JSON.parse(carTuning) });

  const ask = (): void => room.send(MESSAGE.drive, true);
  const stops = [
    match.on('cars', (update) => cache.receive(update)),
    // The server has taken them back.
    match.on('drop', () => cache.clear()),
    match.on('end', () => cache.clear()),
    match.on('reconnect', ask),
  ];
  ask();

  let unreported = 0;
  return {
    cache,
    step(ticks = 1) {
      const cars = controller.step(ticks);
      unreported += ticks;
      if (unreported < REPORT_TICKS || cars.length === 0 || !room.connection.isOpen) return cars;
      unreported = 0;
      room.send(MESSAGE.poses, controller.report());
      return cars;
    },
    stop() {
      for (const stop of stops) stop();
      cache.clear();
      room.send(MESSAGE.drive, false);
    },
  };
}
