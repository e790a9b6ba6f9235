import type { FoiState } from '../wire/state';
import { FoiRoom } from './foi-room';
import { checkSettings, createGame, type FoiSettings } from './settings';

export type FoiRoomClass<State extends FoiState = FoiState> = new () => FoiRoom<State> & {
  configure(): FoiSettings;
};

/** A room class with fixed settings, to use as it is or to extend. Bad settings throw here, and not at the first join. */
export function defineFoiRoom<State extends FoiState = FoiState>(settings: FoiSettings): FoiRoomClass<State> {
  const checked = checkSettings(settings);
  const trial = createGame(checked, 'trial');
  // A car named by its id comes with `onStart`.
  if (typeof checked.player.car !== 'number') trial.addPlayer(checked.player);
  return class extends FoiRoom<State> {
    configure(): FoiSettings {
      return checked;
    }
  };
}
