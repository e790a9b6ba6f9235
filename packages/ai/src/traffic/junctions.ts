import { toTicks } from '@foi/sim';
import { chooseNext, type Motorist, type Town } from './motorist';
import type { Way } from './way';

/** Metres of a lane that each car in a queue takes up. */
const BERTH = 7.5;
/** Points that a car's middle goes on by before its tail is clear of a place. */
const TAIL_POINTS = 1;
/** After so long a wait, a driver settles for the shortest way across, which also frees the junction soonest. */
const PATIENCE_TICKS = toTicks(10);

/**
 * Asks for the car's turn at the junction ahead. It gets it when it is first in its lane, has room to stand beyond,
 * and crosses nobody who has a turn or asked sooner. So no car waits inside a junction, and none waits for ever.
 */
export function askForTurn(self: Motorist, town: Town): void {
  const { table, network } = town.motorists;
  const { ways } = network;
  const { rows } = table;
  const crossing = ways[self.next];
  const exit = crossing.next[0];
  const askTick = self.turn === 'none' ? town.tick : self.askTick;
  let berths = Math.floor((exit.last * exit.step) / BERTH) || 1;
  let isFree = true;
  self.turn = 'none';
  for (let i = 0; i < rows.length; i++) {
    const other = rows[i];
    if (other === self) continue;
    const isAhead = other.way === self.way && other.point > self.point && other.mode !== 'rejoining';
    if (isAhead && other.turn !== 'taken') return;
    if (other.way === exit.id) berths--;
    if (other.turn === 'none') continue;
    const theirs = ways[other.way].from ? ways[other.way] : ways[other.next];
    if (theirs.junction !== crossing.junction) continue;
    const isSooner = other.askTick < askTick || (other.askTick === askTick && other.id < self.id);
    if (other.turn !== 'taken' && !isSooner) continue;
    if (theirs.next[0] === exit) berths--;
    if (other.turn !== 'room' && isInTheWay(other, theirs, crossing)) isFree = false;
  }
  self.askTick = askTick;
  self.turn = berths <= 0 ? 'room' : isFree ? 'taken' : 'asking';
  // It tries another street if this one is full, since queues could come round in a ring and block each other.
  if (berths <= 0) chooseNext(self, ways[self.way]);
  else if (!isFree && town.tick - askTick > PATIENCE_TICKS) self.next = shortestOf(ways[self.way].next).id;
}

function shortestOf(crossings: readonly Way[]): Way {
  let shortest = crossings[0];
  for (let i = 1; i < crossings.length; i++) if (crossings[i].last < shortest.last) shortest = crossings[i];
  return shortest;
}

function isInTheWay(other: Motorist, theirs: Way, crossing: Way): boolean {
  const last = theirs.clashes[crossing.place];
  return (
    last >= 0 && (other.way !== theirs.id || other.mode === 'rejoining' || other.point <= last + TAIL_POINTS)
  );
}
