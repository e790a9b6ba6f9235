import { createRoom, LADDER, type PlayerOptions, type Room } from '@foi/ai';
import { distance, insideBuilding, type CompiledMap } from '@foi/sim';
import { isWallHit, play, SAMPLE_SECONDS, secondsOf } from './play';

const SECONDS = 60;
/** m/s below which a bot that means to move is stuck, after the seconds that it has to get going. */
const STUCK_SPEED = 1;
const START_SECONDS = 2;

/** A bot that is wanted for good, and that nobody comes for. While `isWatched`, the police always know where it is. */
function alone(map: CompiledMap, seed: number, options: PlayerOptions, isWatched = false): [Room, number] {
  const ladder = LADDER.map((rung) => ({ ...rung, units: {}, evadeSeconds: 86_400 }));
  const room = createRoom({
    map,
    seed,
    tuning: { police: { ladder, ...(isWatched && { memorySeconds: 600 }) } },
  });
  const player = room.addPlayer(options);
  room.setStars(player, 1);
  return [room, player];
}

export interface Run {
  metres: number;
  seconds: number;
  wallHits: number;
  stuckSeconds: number;
}

/** A minute of the `flee` bot going flat out. */
export function runAlone(map: CompiledMap, seed: number, car?: 'sedan'): Run {
  const [room, player] = alone(map, seed, { bot: 'flee', car }, true);
  const run = { metres: 0, seconds: SECONDS, wallHits: 0, stuckSeconds: 0 };
  play(room, player, SECONDS, {
    event: (event) => void (run.wallHits += Number(isWallHit(event))),
    sample(_, { speed }) {
      run.metres += speed * SAMPLE_SECONDS;
      if (speed < STUCK_SPEED && secondsOf(room) > START_SECONDS) run.stuckSeconds += SAMPLE_SECONDS;
    },
  });
  return run;
}

/** The seconds that each step took, or Infinity for one that it never made. */
export interface Hiding {
  unseen: number;
  indoors: number;
  hidden: number;
  /** From where it was last known to be. */
  metres: number;
}

/** Times the `hide` bot until it crouches. `unseen` is out of sight of where it started. */
export function hideAlone(map: CompiledMap, seed: number, car?: 'sedan'): Hiding {
  const [room, player] = alone(map, seed, { bot: 'hide', car });
  const start = room.view().wanted[0].lastKnown;
  const hiding = { unseen: Infinity, indoors: Infinity, hidden: Infinity, metres: 0 };
  play(room, player, 2 * SECONDS, {
    sample(_, bot) {
      const seconds = secondsOf(room);
      if (!room.lineOfSight(start, bot)) hiding.unseen = Math.min(hiding.unseen, seconds);
      if (insideBuilding(map, bot)) hiding.indoors = Math.min(hiding.indoors, seconds);
      if (bot.stance === 'crouching') hiding.hidden = seconds;
      hiding.metres = distance(start, bot);
      return bot.stance === 'crouching';
    },
  });
  return hiding;
}
