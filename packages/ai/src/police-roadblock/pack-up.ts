import { removeStrip, toTicks, type BaseEvent } from '@foi/sim';
import { isHeldUp } from '../police-car/pin';
import { CRUISER_UNIT } from '../police-crew/cruiser-unit';
import { forecastOf } from '../police/forecast';
import type { CrimeRecord } from '../police/record';
import { isUnderWay, type Cordon, type Roadblock } from './roadblock';
import { HORIZON } from './site';

export interface RoadblockPackedEvent extends BaseEvent {
  type: 'roadblockPacked';
  id: number;
  player: number;
  reason: 'passed' | 'avoided' | 'stopped' | 'timed out' | 'called off';
}

type Reason = RoadblockPackedEvent['reason'];

/** Metres behind its line at which a suspect is through, and beyond its ends that they still count as passing it. */
const PASSED = { beyond: 6, aside: 12 };
/** How often the forecast is asked whether they are still coming, and the chance below which they are not. */
const REVIEW_TICKS = toTicks(1);
const LEAST_CHANCE = 0.3;
/** Within this many metres they may yet turn round, whatever the forecast. */
const KEPT_METRES = 110;
/** Its crews leave their cover for one who stops or gets out within this. */
const REACH_METRES = 35;

/** Why a block is of no more use, if it is, going by where the suspect was last reported. */
export function whyDone(cordon: Cordon, block: Roadblock): Reason | undefined {
  const record = cordon.records.get(block.suspect);
  if (!record || record.stars === 0 || carsOnDuty(cordon, block) < block.cars) return 'called off';
  if (cordon.tick - block.setTick > toTicks(cordon.roadblock.standSeconds)) return 'timed out';
  const dx = record.x - block.x;
  const dz = record.z - block.z;
  const metres = Math.sqrt(dx * dx + dz * dz) | 0;
  const beyond = dx * block.dirX + dz * block.dirZ;
  const aside = Math.abs(dx * block.dirZ - dz * block.dirX);
  block.nearest = Math.min(block.nearest, metres);
  if (metres < REACH_METRES && (record.car === 0 || isHeldUp(record))) return 'stopped';
  if (
    block.nearest < REACH_METRES &&
    beyond > PASSED.beyond &&
    aside < Math.max(block.left, block.right) + PASSED.aside
  )
    return 'passed';
  if (hasSpentStrip(cordon, block)) return 'passed';
  const isDue =
    metres > KEPT_METRES && cordon.tick > block.setTick && (cordon.tick - block.setTick) % REVIEW_TICKS === 0;
  return isDue && isUnderWay(record) && isAvoided(cordon, block, record) ? 'avoided' : undefined;
}

/** Whether the suspect is now unlikely to come to it, or to any of its strips. */
function isAvoided({ map, tick, spikes: { rows } }: Cordon, block: Roadblock, record: CrimeRecord): boolean {
  const forecast = forecastOf(map);
  forecast.make(record, tick, HORIZON);
  let chance = forecast.along(block.lane)?.chance ?? 0;
  for (let i = 0; i < rows.length; i++)
    if (rows[i].block === block.id && rows[i].isOnTurnOff)
      chance += forecast.along(rows[i].lane)?.chance ?? 0;
  return chance < LEAST_CHANCE;
}

function carsOnDuty({ pickets: { rows } }: Cordon, { id, suspect }: Roadblock): number {
  let count = 0;
  for (let i = 0; i < rows.length; i++) if (rows[i].block === id && rows[i].unit.suspect === suspect) count++;
  return count;
}

/** A strip on a turn-off that has done its work is only in the pursuers' way. */
function hasSpentStrip({ spikes: { rows } }: Cordon, block: Roadblock): boolean {
  for (let i = 0; i < rows.length; i++)
    if (rows[i].block === block.id && rows[i].isOnTurnOff && rows[i].state === 'spent') return true;
  return false;
}

/** Takes up its strips, and makes cruisers of its cars. Dispatch keeps those nearest the suspect, and lets the rest go. */
export function packUp(cordon: Cordon, block: Roadblock, reason: Reason): void {
  const { tick, world, pickets, members, chasers } = cordon;
  for (const { id } of cordon.spikes.rows.filter((spike) => spike.block === block.id)) removeStrip(world, id);
  for (const { unit } of pickets.rows.filter((picket) => picket.block === block.id)) {
    unit.kind = cordon.kinds.indexOf(CRUISER_UNIT);
    pickets.remove(unit.id);
    for (const { id, body } of members.rows.filter((member) => member.unit === unit.id)) {
      const officer = chasers.get(id);
      if (officer) officer.posted = body.crouch = false;
    }
  }
  const record = cordon.records.get(block.suspect);
  const { everySeconds, againSeconds } = cordon.roadblock;
  if (record)
    record.nextBlockTick =
      tick + toTicks(reason === 'passed' || reason === 'stopped' ? everySeconds : againSeconds);
  const { callSign: id, suspect: player } = block;
  cordon.emit<RoadblockPackedEvent>({ tick, type: 'roadblockPacked', id, player, reason });
  cordon.roadblocks.remove(block.id);
}
