import { distance, removeBody, toTicks, type BaseEvent, type Body } from '@foi/sim';
import { PARTY } from '../perception/factions';
import { surplusOf, type Dispatcher } from './dispatch';
import { playersOf, type Precinct } from './record';
import { isUnseen } from './spawn';
import { crewOf, isOn, membersOf, release, type Unit } from './unit';

/** The last of a unit has gone. */
export interface RetiredEvent extends BaseEvent {
  type: 'retired';
  id: number;
  reason: Exclude<Unit['leaving'], 'no'>;
}

const REVIEW_TICKS = 30;
/** Metres lost to an identified suspect, beyond which a fresh unit would get there sooner. */
const LEFT_BEHIND_METRES = 250;
/** Nothing goes within this many metres of a player, who would be round the corner in a moment, until it has waited. */
const NEAR_METRES = 40;
const LINGER_TICKS = toTicks(20);

export function reviewUnits<Scene extends Dispatcher<Scene>>(scene: Scene): void {
  const { rows, ids } = scene.units;
  for (let i = 0; i < rows.length; i++) {
    if ((scene.tick + 7 * ids[i]) % REVIEW_TICKS !== 0) continue;
    if (rows[i].leaving === 'no') review(scene, rows[i]);
    if (rows[i].leaving !== 'no') fadeOut(scene, rows[i]);
  }
}

function review<Scene extends Dispatcher<Scene>>(scene: Scene, unit: Unit): void {
  const kind = scene.kinds[unit.kind];
  const record = scene.records.get(unit.suspect);
  const [first] = crewOf(scene, unit);
  if (!record) return first && unit.mission ? undefined : release(scene, unit, first ? 'not needed' : 'lost');

  const isOutrun =
    first && record.identified && distance(first, record) - unit.startMetres > LEFT_BEHIND_METRES;
  const loss = first ? kind.whyLost(scene, unit, record) : 'lost';
  if (loss) record.nextDispatchTick = scene.tick + toTicks(scene.police.replaceSeconds);
  if (loss) return release(scene, unit, loss);
  if (kind.isStillNeeded?.(scene, unit, record) === false) return release(scene, unit, 'not needed');
  if (unit.mission) return;
  if (isOutrun && !record.isPlace) return release(scene, unit, 'left behind');

  const metresOff = (other: Unit): number => distance(crewOf(scene, other)[0] ?? record, record);
  const isFarther = (other: Unit): boolean =>
    other.kind === unit.kind && isOn(other, record) && !other.mission && metresOff(other) > metresOff(unit);
  if (surplusOf(scene, record, unit.kind) > 0 && !scene.units.rows.some(isFarther))
    release(scene, unit, 'not needed');
}

/** Removes what no player sees of a unit that is leaving: a car with all in it, or somebody on foot. */
function fadeOut(precinct: Precinct, unit: Unit): void {
  const { tick, world, police } = precinct;
  const players = playersOf(precinct);
  const ticks = tick - unit.leftTick;
  const canGo = (body: Body): boolean =>
    ticks > toTicks(police.leaveSeconds) ||
    (isUnseen(precinct, players, body) &&
      (ticks > LINGER_TICKS || players.every((player) => distance(player, body) > NEAR_METRES)));
  for (const body of membersOf(precinct, unit)) {
    // The loop's last turn may have removed it with its car.
    if (!world.bodies.get(body.id) || precinct.members.get(body.car)) continue;
    const aboard = (world.cars.get(body.id)?.seats.toJSON() ?? []).flatMap(
      (id) => world.bodies.get(id) ?? [],
    );
    if (aboard.some(({ id }) => !precinct.members.get(id)) || !canGo(body)) continue;
    // A car that somebody took stays as long as they are about.
    if (body.party !== PARTY.police && players.some((player) => distance(player, body) < NEAR_METRES))
      continue;
    for (const { id } of [...aboard, body]) removeBody(world, id);
  }
  if (membersOf(precinct, unit).length > 0) return;
  precinct.emit<RetiredEvent>({
    tick,
    type: 'retired',
    id: unit.callSign,
    reason: unit.leaving as RetiredEvent['reason'],
  });
  precinct.units.remove(unit.id);
}
