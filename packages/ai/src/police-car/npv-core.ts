import { defineBrain, to, type Transition } from '../brain/define-brain';
import { Goal, type Driver } from '../driving/driver';
import { noteProgress } from '../driving/stuck';
import { catchUp } from '../police-pit/drive';
import { pursuitAggression } from '../police/police-ladder';
import {
  CRUISER_MODES,
  CRUISER_STATE,
  type Cruiser,
  type CruiserMode,
  type Entity,
  type Pursuit,
} from './cruiser';
import { SETTERS } from './setters';
import { CAR_STATES } from './states';
import { setTarget } from './target';

/** Metres that a cruiser keeps to the right of the road's middle, and more or less for its overtaking side. */
const LANE = -1.5;
const LANE_SPREAD = 0.7;
/** Traffic pulls over to both kerbs, which leaves the middle free. */
const LANE_IN_TRAFFIC = -0.2;
/** `pathPerformance` spans more than an order's `daring`: from corners at half of the tyres' grip, to all of it. */
const DARING = { least: -0.9, most: 1.8 };

// Filled in at the start of each thought, and meaningless between them.
const entity = {
  self: undefined,
  driver: undefined,
  scene: undefined,
  record: undefined,
  pit: undefined,
  role: undefined,
  isDriven: false,
  hasControls: false,
} as unknown as Entity;
Object.assign(entity, { profile: pursuitAggression(0), target: new Goal() });

/** Reads the record, picks the profile, sets the target, and takes the first state that can be entered. */
function choose(self: Cruiser, scene: Pursuit): Transition<CruiserMode> | undefined {
  const driver = (entity.driver = scene.driverOf(self.id) as Driver);
  const record = (entity.record = scene.recordOf(self.controller));
  entity.self = self;
  entity.scene = scene;
  entity.pit = scene.pitOn?.(self.controller);
  entity.role = scene.roles?.get(self.id);
  const isFree = driver.order === 'none';
  entity.isDriven = isFree && scene.isDriven(self.id);
  entity.hasControls = entity.isDriven || (isFree && scene.wheelOf(driver.car) === self.body);
  if (!isFree) return self.mode === 'stop' ? undefined : to('stop', 'its crew has the wheel');

  const profile = pursuitAggression(record?.score ?? 0, scene.ladder, entity.profile);
  driver.topSpeed = Math.min(profile.speed, self.maxSpeed);
  driver.daring = DARING.least + (DARING.most - DARING.least) * profile.pathPerformance;
  driver.lane = scene.trafficSide ? LANE_IN_TRAFFIC : LANE + LANE_SPREAD * self.pursuitOvertake;
  if (entity.pit?.car === self.id) catchUp(driver, self.maxSpeed);
  if (record) setTarget(entity, record);

  noteProgress(driver, scene.tick);
  let first = 0;
  while (!CAR_STATES[CRUISER_MODES[first]].canEnter(entity)) first++;
  const mode = CRUISER_MODES[first];
  return mode === self.mode ? undefined : to(mode, CAR_STATES[mode].reason);
}

function tickState(self: Cruiser): undefined {
  if (entity.driver.order === 'none') CAR_STATES[self.mode].tick(entity);
}

function runSetters(): void {
  for (let i = 0; i < SETTERS.length && entity.hasControls; i++) SETTERS[i](entity);
}

/** `stop` comes first, since a brain starts in its first mode. */
function byMode<Value>(valueOf: (mode: CruiserMode) => Value): Record<CruiserMode, Value> {
  const modes = ['stop', ...CRUISER_MODES] as const;
  return Object.fromEntries(modes.map((mode) => [mode, valueOf(mode)])) as Record<CruiserMode, Value>;
}

/** The brain of a pursuit car. */
export const NPVCore = defineBrain({
  name: 'cruiser',
  state: CRUISER_STATE,
  transitions: byMode((from) => CRUISER_MODES.filter((mode) => mode !== from)),
  thinkTicks: 4,
  before: choose,
  modes: byMode(() => tickState),
  after: runSetters,
});
