import type { RadioLine, RoomEvent } from '@foi/ai';
import { TAU } from '@foi/sim';
import { carName } from './reach';

export type RadioEvent = Extract<RoomEvent, { type: 'radio' }>;

export interface Spoken {
  speaker: string;
  text: string;
}

interface Facts {
  /** Such as "north-east". */
  way: string;
  /** "on foot", or such as "in a van". */
  means: string;
}

/** By rising heading. North is toward -z. */
const WAYS = ['south', 'south-east', 'east', 'north-east', 'north', 'north-west', 'west', 'south-west'];

const WORDS: Record<RadioLine, (facts: Facts) => string> = {
  crimeReported: ({ means }) => `All units, crime reported. Suspect is ${means}.`,
  shotsFired: () => 'Shots fired! Suspect is armed.',
  officerDown: () => 'Officer down! Send everyone.',
  suspectSighted: ({ means, way }) => `Eyes on the suspect, ${means}, heading ${way}.`,
  suspectOnFoot: ({ way }) => `Suspect is on foot, heading ${way}.`,
  suspectInCar: ({ means, way }) => `Suspect is now ${means}, heading ${way}.`,
  suspectLost: ({ means, way }) => `Lost them. Last seen ${means}, heading ${way}.`,
  takingLead: ({ way }) => `I have the lead, heading ${way}.`,
  cuttingOff: () => 'Taking another street to cut them off.',
  boxingIn: () => 'I have their front. Box them in!',
  roadblock: () => 'Roadblock is in place, and the spikes are out.',
  suspectInside: () => 'Suspect has gone into a building.',
  perimeter: () => 'Cover every door. Nobody goes in.',
  buildingClear: () => 'The building is clear. They are not here.',
  suspectArrested: () => 'Suspect in custody.',
  suspectDead: () => 'Suspect is down. Send an ambulance.',
  searchCalledOff: () => 'Call off the search. Back to your patrols.',
  megaphone: () => 'Armed police! Show us your hands!',
  carFound: () => 'Found the car, and it is empty. Suspect is on foot.',
  breach: () => 'Breaching! Go, go, go!',
  dogReleased: () => 'The dog is loose.',
  dogFound: () => 'The dog has found them.',
  talkOpens: () => 'I only want to talk. Nobody comes in while we do.',
  talkOffer: () => 'Put your hands up, and you walk out unhurt.',
  talkWarning: () => 'This is your last chance. I cannot hold them back.',
  talkEnds: () => 'The talking is over.',
  airOverhead: () => 'We are overhead, and have the light on.',
  airSighted: ({ means, way }) => `We have them from the air, ${means}, heading ${way}.`,
  airRefuelling: () => 'Low on fuel. They are yours until we are back.',
};

function speakerOf({ line, by }: RadioEvent): string {
  if (line.startsWith('talk')) return 'Negotiator';
  if (line.startsWith('air')) return 'Helicopter';
  if (line.startsWith('dog')) return 'K9';
  if (line === 'megaphone' || line === 'breach') return 'SWAT';
  return by ? 'Officer' : 'Dispatch';
}

/** Puts a radio line's facts into words. */
export function voice(event: RadioEvent): Spoken {
  const way = WAYS.at(Math.round((event.heading / TAU) * WAYS.length) % WAYS.length) as string;
  const means = event.car ? `in a ${carName(event.model)}` : 'on foot';
  return { speaker: speakerOf(event), text: WORDS[event.line]({ way, means }) };
}
