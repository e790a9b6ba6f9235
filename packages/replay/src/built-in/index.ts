import { deepFreeze } from '@foi/sim';
import { breakIn } from './break-in';
import { pursuit } from './pursuit';
import { streetFight } from './street-fight';

/** The scenarios that `foi run` knows by name. */
export const BUILT_IN_SCENARIOS = deepFreeze({
  pursuit,
  'break-in': breakIn,
  'street-fight': streetFight,
});
