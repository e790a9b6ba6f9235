import { deepFreeze } from '@foi/sim';
import { arrest } from './arrest';
import { boxIn } from './box-in';
import { breakIn } from './break-in';
import { burningCar } from './burning-car';
import { carjacking } from './carjacking';
import { escape } from './escape';
import { footChase } from './foot-chase';
import { pursuit } from './pursuit';
import { shootOut } from './shoot-out';
import { streetFight } from './street-fight';

/** The scenarios that `foi run` knows by name. */
export const BUILT_IN_SCENARIOS = deepFreeze({
  pursuit,
  'break-in': breakIn,
  'street-fight': streetFight,
  'foot-chase': footChase,
  'box-in': boxIn,
  'burning-car': burningCar,
  carjacking,
  arrest,
  escape,
  'shoot-out': shootOut,
});
