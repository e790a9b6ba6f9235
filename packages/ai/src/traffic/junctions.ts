import { chooseNext, type Motorist, type Town } from './motorist';
import type { Way } from './way';

/** Metres of a lane that each car in a queue takes up. */
const BERTH = 7.5;
/** Points that a car's middle goes on by before its tail is clear of a place. */
const TAIL_POINTS = 1;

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
  const askTick = self.turn === 'asking' ? self.askTick : town.tick;
  let berths = Math.floor((exit.last * exit.step) / BERTH) || 1;
  let isFree = true;
  self.turn = 'none';
  for (let i = 0; i < rows.length; i++) {
    const other = rows[i];
    if (other === self) continue;
    if (other.way === self.way && other.point > self.point && other.turn !== 'taken') return;
    if (other.way === exit.id) berths--;
    if (other.turn === 'none') continue;
    const theirs = ways[other.way].from ? ways[other.way] : ways[other.next];
    if (theirs.junction !== crossing.junction) continue;
    if (other.turn === 'taken' && theirs.next[0] === exit) berths--;
    const isSooner = other.askTick < askTick || (other.askTick === askTick && other.id < self.id);
    if ((other.turn === 'taken' || isSooner) && isInTheWay(other, theirs, crossing)) isFree = false;
  }
  // A full street is not queued for, since the queue could come round to block its other end.
  if (berths <= 0) return chooseNext(self, ways[self.way]);
  self.askTick = askTick;
  self.turn = isFree ? 'taken' : 'asking';
}

function isInTheWay(other: Motorist, theirs: Way, crossing: Way): boolean {
  const last = theirs.clashes[crossing.place];
  return (
    last >= 0 && (other.way !== theirs.id || other.mode === 'rejoining' || other.point <= last + TAIL_POINTS)
  );
}
