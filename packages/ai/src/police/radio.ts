import { atan2, placeOf, type BaseEvent, type Vec3 } from '@foi/sim';
import type { CrimeRecord, Precinct } from './record';

export const RADIO_LINES = [
  'crimeReported',
  'shotsFired',
  'officerDown',
  'suspectSighted',
  'suspectOnFoot',
  'suspectInCar',
  'suspectLost',
  'roadblock',
  'carFound',
  'takingLead',
  'cuttingOff',
  'boxingIn',
  'suspectInside',
  'perimeter',
  'buildingClear',
  'suspectArrested',
  'suspectDead',
  'searchCalledOff',
  'megaphone',
  'breach',
  'dogReleased',
  'dogFound',
  'talkOpens',
  'talkOffer',
  'talkWarning',
  'talkEnds',
  'airOverhead',
  'airSighted',
  'airRefuelling',
] as const;

export type RadioLine = (typeof RADIO_LINES)[number];

/** Something for the host to voice, with what the police knew when they said it. */
export interface RadioEvent extends BaseEvent {
  type: 'radio';
  line: RadioLine;
  /** Whom it is about, or 0 for a place; and who says it, or 0 for the dispatcher. */
  player: number;
  by: number;
  lastSeen: Vec3;
  /** The way that the suspect was going or facing. */
  heading: number;
  /** The car that they were last seen in and its model, or 0 and `null`. */
  car: number;
  model: string | null;
}

export function radio(precinct: Precinct, line: RadioLine, record: CrimeRecord, by = 0): void {
  const { tick, world } = precinct;
  const { vx, vz, dirX, dirZ } = record;
  const car = world.cars.get(record.car);
  precinct.emit<RadioEvent>({
    tick,
    type: 'radio',
    line,
    player: record.isPlace ? 0 : record.id,
    by,
    lastSeen: placeOf(record),
    heading: (vx * vx + vz * vz > 1 ? atan2(vx, vz) : atan2(dirX, dirZ)) + 0,
    car: record.car,
    model: car ? world.models[car.model].name : null,
  });
}
