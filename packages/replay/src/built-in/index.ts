import { deepFreeze } from '@foi/sim';
import { arrest } from './arrest';
import { boxIn } from './box-in';
import { breach } from './breach';
import { breakIn } from './break-in';
import { burningCar } from './burning-car';
import { carjacking } from './carjacking';
import { cutOff } from './cut-off';
import { escape } from './escape';
import { footChase } from './foot-chase';
import { helicopter } from './helicopter';
import { k9Track } from './k9-track';
import { manhunt } from './manhunt';
import { noRoads } from './no-roads';
import { pit } from './pit';
import { pursuit } from './pursuit';
import { raid } from './raid';
import { roadblock } from './roadblock';
import { shootOut } from './shoot-out';
import { sixStars } from './six-stars';
import { standOff } from './stand-off';
import { streetFight } from './street-fight';
import { talkDown } from './talk-down';
import { witness } from './witness';
import { traffic } from './traffic';

/** The scenarios that `foi run` knows by name. */
export const BUILT_IN_SCENARIOS = deepFreeze({
  pursuit,
  'break-in': breakIn,
  'street-fight': streetFight,
  'foot-chase': footChase,
  'box-in': boxIn,
  'cut-off': cutOff,
  'burning-car': burningCar,
  carjacking,
  witness,
  traffic,
  arrest,
  escape,
  manhunt,
  'shoot-out': shootOut,
  'stand-off': standOff,
  breach,
  'talk-down': talkDown,
  'k9-track': k9Track,
  roadblock,
  pit,
  helicopter,
  raid,
  'no-roads': noRoads,
  'six-stars': sixStars,
});
