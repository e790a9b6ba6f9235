import type { HelicopterPhase, RadioLine, RoomEvent, SwatPhase } from '@foi/ai';
import type { Point } from '@foi/sim';
import { HARD_HIT } from './report';

/** Too common to tell one by one. */
const QUIET = new Set([
  'noise',
  'shot',
  'reloading',
  'landed',
  'gotUp',
  'cleared',
  'burntOut',
  'barked',
  'sonic',
]);
/** Changes of mode that a driver makes every few seconds. */
const ROUTINE_MODES = new Set(['drive', 'drivePath', 'driveDirectly', 'stop', 'block', 'cutOff']);
/** The fields that hold ids, in events that have no sentence of their own. */
const ID_FIELDS = new Set(['id', 'by', 'player', 'target', 'car', 'van']);

/** The lines that no other event tells of. */
const RADIO: Partial<Record<RadioLine, (player: string) => string>> = {
  shotsFired: (player) => `the police draw their guns on ${player}`,
  suspectOnFoot: (player) => `${player} is seen on foot`,
  suspectInside: (player) => `${player} is inside a building`,
  cuttingOff: (player) => `a cruiser makes for a junction ahead of ${player}`,
  boxingIn: (player) => `the cruisers box ${player} in`,
  perimeter: () => 'the police surround the building',
  buildingClear: () => 'the building is clear',
  talkWarning: () => 'the negotiator gives a last warning',
  dogReleased: () => 'the dog is released',
  dogFound: (player) => `the dog finds ${player}, and barks`,
};
const CALL_ENDS = {
  reported: 'tells the police',
  stopped: 'is stopped from telling the police',
};

const CLUES = {
  glimpse: (player: string) => `glimpses somebody like ${player}`,
  car: (player: string) => `finds the empty car of ${player}`,
  door: () => 'notices an open door',
  noise: () => 'hears a noise',
};
const PHASES: Record<SwatPhase, string> = {
  driving: 'drives on',
  deploying: 'gets out of its van',
  advancing: 'advances',
  stacking: 'makes for the door',
  flashing: 'has the door open',
  clearing: 'goes in',
  remounting: 'runs back to its van',
  leaving: 'leaves',
};
const FLIGHT: Record<HelicopterPhase, string> = {
  inbound: 'is on its way from',
  overhead: 'is overhead, at',
  refuelling: 'turns back for fuel at',
  leaving: 'turns for home at',
  gone: 'has gone, by way of',
};
const PIT_RESULTS = { spun: 'is spun by', held: 'holds their line against', missed: 'is missed by' };
/** The reasons that the sentence gives already. */
const PLAIN_REASONS = new Set(['pulled up', 'all out', 'all aboard', 'the door is open', 'not needed']);

const spot = ({ x, z }: Point): string => `(${Math.round(x)}, ${Math.round(z)})`;

const thing = (item: string): string => (item === 'smoke' || item === 'tear-gas' ? item : `a ${item}`);

/** An event as a sentence, unless it is too small to tell. */
export function describe(event: RoomEvent, name: (id: number) => string): string | undefined {
  const blame = (by: number, cause?: string): string =>
    `${by ? ` by ${name(by)}` : ''}${cause ? ` (${cause})` : ''}`;
  const door = (called?: string): string => (called === undefined ? 'a door' : `the door "${called}"`);
  switch (event.type) {
    case 'starsChanged':
      return `${name(event.player)} is ${event.stars ? `wanted at level ${event.stars}` : 'no longer wanted'}`;
    case 'dispatched':
      return `${name(event.id)} sets out from ${spot(event.at)}`;
    case 'dispatchFailed':
      return `no ${event.unit} can be sent: the map has no free ground for it, far enough from ${name(event.player)}`;
    case 'retired':
      return `${name(event.id)} is called off: ${event.reason}`;
    case 'carHandedOver':
      return `${name(event.car)} is handed to the client of ${name(event.player)}`;
    case 'carTakenBack':
      return `the server takes ${name(event.car)} back from ${name(event.player)}: ${event.reason}`;
    case 'sighted':
      return `${event.by ? name(event.by) : 'the helicopter'} spots ${name(event.player)}`;
    case 'pitBegan':
      return `${name(event.car)} tries a PIT on ${name(event.player)}, from the ${event.side} at ${event.speed.toFixed(0)} m/s`;
    case 'pitEnded':
      return `${name(event.player)} ${PIT_RESULTS[event.result]} ${name(event.car)}`;
    case 'helicopterPhase':
      return `the helicopter ${FLIGHT[event.phase]} ${spot(event.at)}`;
    case 'sightLost':
      return `the police lose track of ${name(event.player)}, last known at ${spot(event.lastKnown)}`;
    case 'clue':
      return `${event.by ? name(event.by) : 'the helicopter'} ${CLUES[event.clue](name(event.player))} at ${spot(event.at)}`;
    case 'modeChanged':
      if (event.to === 'stuck') return `${name(event.id)} is stuck, and backs out`;
      if (ROUTINE_MODES.has(event.to) || ROUTINE_MODES.has(event.from) || event.from === 'stuck') return;
      return `${name(event.id)} goes from ${event.from} to ${event.to}: ${event.reason}`;
    case 'crime':
      return `${name(event.player)} is booked for ${event.crime}`;
    case 'arrested':
      return `${name(event.player)} is arrested${blame(event.by)}`;
    case 'evaded':
      return `${name(event.player)} gets away`;
    case 'radio':
      return RADIO[event.line]?.(name(event.player));
    case 'roleChanged':
      return event.role === 'lead' ? `${name(event.id)} takes the lead` : undefined;
    case 'swatPhase':
      return `SWAT ${PHASES[event.phase]}${PLAIN_REASONS.has(event.reason) ? '' : `: ${event.reason}`}`;
    case 'roadblockSet':
      return `a roadblock is set for ${name(event.player)} at ${spot(event.at)}`;
    case 'roadblockPacked':
      return `the roadblock is packed up: ${event.reason}`;
    case 'witnessed':
      return `${name(event.id)} sees ${name(event.player)} commit a crime: ${event.crime}`;
    case 'callBegan':
      return `${name(event.id)} phones the police`;
    case 'callEnded':
      if (event.outcome === 'needless') return;
      return `${name(event.id)} ${CALL_ENDS[event.outcome]}`;
    case 'talkBegan':
      return `${name(event.by)} begins to talk to ${name(event.player)}`;
    case 'talkEnded':
      return `the talk ends: ${event.reason}`;
    case 'arrived':
      return `${name(event.id)} arrives`;
    case 'gaveUp':
      return `${name(event.id)} gives up walking: ${event.reason}`;
    case 'crash':
      if (event.speed <= (event.other ? HARD_HIT / 2 : HARD_HIT)) return;
      return `${name(event.id)} hits ${event.other ? name(event.other) : 'a wall'} at ${event.speed.toFixed(1)} m/s`;
    case 'hit':
      if (event.effect === 'hurt' || event.effect === 'dead' || event.effect === 'blocked') return;
      return `${name(event.target)} is ${event.effect === 'down' ? 'knocked down' : event.effect}${blame(event.by, event.cause)}`;
    case 'died':
      return `${name(event.id)} is killed${blame(event.by, event.cause)}`;
    case 'respawned':
      return `${name(event.id)} comes back`;
    case 'wrecked':
      return `${name(event.id)} is wrecked${blame(event.by, event.cause)}`;
    case 'stalled':
      return `${name(event.id)} stalls${event.forGood ? ' for good' : ''}`;
    case 'stripLaid':
      return `spike strip ${event.strip} is laid`;
    case 'stripRemoved':
      return `spike strip ${event.strip} is taken up`;
    case 'tyreBurst':
      return `${name(event.id)} loses a tyre`;
    case 'ignited':
      return `${name(event.id)} catches fire`;
    case 'thrown':
      return `${name(event.by)} throws ${thing(event.item)}`;
    case 'detonated':
      return `${thing(event.item)} ${event.item === 'car' ? 'blows up' : 'goes off'} at ${spot(event.at)}`;
    case 'boarded':
      return `${name(event.id)} gets into ${name(event.car)}`;
    case 'exited':
      return event.mode === 'forced'
        ? undefined
        : `${name(event.id)} ${event.mode === 'bail' ? 'bails' : 'gets'} out of ${name(event.car)}`;
    case 'carjacked':
      return `${name(event.by)} takes ${name(event.car)} from ${event.victims.map(name).join(', ')}`;
    case 'rammed':
      return `${name(event.by)} rams ${door(event.name)}`;
    case 'door':
      if (event.state === 'broken')
        return `${event.name === undefined ? 'a door or wall' : `"${event.name}"`} is broken${blame(event.by)}`;
      return event.state === 'open' && event.by ? `${name(event.by)} opens ${door(event.name)}` : undefined;
    default:
      return QUIET.has(event.type) ? undefined : describeAny({ ...event }, name);
  }
}

/** Events of any other kind, so that none goes untold. */
function describeAny(event: Record<string, unknown>, name: (id: number) => string): string {
  const { type } = event;
  const fields = Object.entries(event).flatMap(([key, value]) => {
    if (key === 'tick' || key === 'type' || typeof value === 'object' || value === undefined) return [];
    if (typeof value !== 'number') return [`${key} ${value}`];
    return [`${key} ${ID_FIELDS.has(key) && value ? name(value) : +value.toFixed(1)}`];
  });
  return fields.length > 0 ? `${type}: ${fields.join(', ')}` : String(type);
}
