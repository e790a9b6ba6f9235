import type { RoomEvent } from '@foi/ai';
import { TICKS_PER_SECOND } from '@foi/sim';

export type Tone = 'danger' | 'player' | 'police' | 'good';

/** Events that fall on one spot of the timeline. The tick and the tone are those of the one that matters most. */
export interface Mark {
  tick: number;
  tone: Tone;
  lines: string[];
}

/** From what matters most. */
const TONES: Tone[] = ['danger', 'good', 'player', 'police'];
/** A mark needs some pixels to itself to be pointed at. */
const SPOTS = 120;
const MOST_LINES = 6;

/** Such as 2:05.50. */
export function timeOf(tick: number): string {
  const minutes = Math.floor(tick / TICKS_PER_SECOND / 60);
  return `${minutes}:${(tick / TICKS_PER_SECOND - 60 * minutes).toFixed(2).padStart(5, '0')}`;
}

function tell(event: RoomEvent): [Tone, string] | undefined {
  switch (event.type) {
    case 'arrested':
      return ['danger', `Player ${event.player} is arrested`];
    case 'died':
      return ['danger', `Actor ${event.id} dies (${event.cause})`];
    case 'wrecked':
      return ['danger', `Car ${event.id} is wrecked (${event.cause})`];
    case 'evaded':
      return ['good', `Player ${event.player} gets away`];
    case 'sightLost':
      return ['good', `The police lose sight of player ${event.player}`];
    case 'starsChanged':
      return ['player', `Player ${event.player} has ${event.stars} ${event.stars === 1 ? 'star' : 'stars'}`];
    case 'carjacked':
      return ['player', `Actor ${event.by} takes car ${event.car}`];
    case 'ignited':
      return ['player', `Actor ${event.id} catches fire`];
    case 'detonated':
      return ['player', `Thrown ${event.item} goes off`];
    case 'sighted':
      return ['police', `The police see player ${event.player}`];
    case 'dispatched':
      return ['police', `Dispatched: ${event.unit} ${event.id}`];
    case 'pitEnded':
      return ['police', `PIT on player ${event.player}: ${event.result}`];
    case 'helicopterPhase':
      return ['police', `The helicopter is ${event.phase}`];
    case 'roadblockSet':
      return ['police', `A roadblock is set for player ${event.player}`];
    case 'swatPhase':
      return ['police', `SWAT is ${event.phase}: ${event.reason}`];
    case 'rammed':
      return ['police', `Door ${event.name || event.door} is rammed`];
    case 'callBegan':
      return ['police', `A witness phones about player ${event.player}`];
    case 'talkBegan':
      return ['police', `A negotiator talks to player ${event.player}`];
    default:
      return undefined;
  }
}

/** There are too many of these once the police are out. */
function tellLesser(event: RoomEvent): [Tone, string] | undefined {
  if (event.type === 'modeChanged')
    return ['police', `Actor ${event.id} goes to ${event.to}: ${event.reason}`];
  if (event.type === 'crash') return ['player', `Car ${event.id} crashes`];
  if (event.type === 'hit') return ['player', `Actor ${event.target} is hit (${event.cause})`];
  return undefined;
}

export function marksOf(events: readonly RoomEvent[], firstTick: number, lastTick: number): Mark[] {
  const hasPolice = events.some(({ type }) => type === 'dispatched');
  const spots = new Map<number, Mark>();
  for (const event of events) {
    const told = tell(event) ?? (hasPolice ? undefined : tellLesser(event));
    if (!told) continue;
    // What happens in a tick is seen in the state after it.
    const [tick, [tone, text]] = [event.tick + 1, told];
    const spot = Math.round((SPOTS * (tick - firstTick)) / (lastTick - firstTick));
    const mark = spots.get(spot) ?? { tick, tone, lines: [] };
    spots.set(spot, mark);
    const line = `${timeOf(tick)} ${text}`;
    if (TONES.indexOf(tone) >= TONES.indexOf(mark.tone)) mark.lines.push(line);
    else Object.assign(mark, { tick, tone, lines: [line, ...mark.lines] });
  }
  for (const { lines } of spots.values())
    if (lines.length > MOST_LINES) lines.push(`and ${lines.splice(MOST_LINES - 1).length} more`);
  return [...spots.values()];
}
