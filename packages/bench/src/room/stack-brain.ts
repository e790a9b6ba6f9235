import { PROFILES } from '@foi/ai';
import { distance, toTicks, type Point } from '@foi/sim';
import { GameEntity, State, StateMachine, Vector3, Vision } from 'yuka';
import type { Quarry } from './hunt';

/** Ours perceive and think as often, and with a target in sight look for a better one as seldom. */
export const THINK_TICKS = 8;
const SURVEY_THINKS = 4;
/** As often as our guards fire, over a burst and the pause after it. */
const SHOT_TICKS = toTicks(0.7);

export const GUARD = PROFILES.guard;

/** What a brain has done for it by the crowd and the physics. */
export interface Limbs {
  moveTo(point: Point): void;
  shoot(at: Point): void;
}

const point = new Vector3();

/** A guard in Yuka: it sees, chases, fires and searches. It does not hear, flank or lead its target. */
export class StackBrain extends GameEntity {
  readonly vision = new Vision(this);
  readonly machine = new StateMachine<StackBrain>(this);
  readonly lastKnown = { x: 0.5, z: 0.5 };
  target: Quarry | undefined = undefined;
  inSight = false;
  tick = 0;
  freshUntil = 0;
  /** When it may next fire, or pick a spot to search. */
  readyTick = 0;
  private thinks = 0;

  constructor(
    readonly limbs: Limbs,
    readonly random: () => number,
    private readonly tracks: boolean,
    walls: GameEntity,
  ) {
    super();
    Object.assign(this.vision, { range: GUARD.sightRange, fieldOfView: GUARD.fieldOfView }).addObstacle(
      walls,
    );
    this.machine.add('chase', CHASE).add('search', SEARCH).changeTo('chase');
  }

  think(tick: number, players: readonly Quarry[]): void {
    this.tick = tick;
    this.inSight = this.target !== undefined && this.sees(this.target);
    if (!this.inSight || this.thinks++ % SURVEY_THINKS === 0) this.survey(players);
    if (this.target && (this.inSight || this.tracks)) {
      this.lastKnown.x = this.target.pose.x;
      this.lastKnown.z = this.target.pose.z;
      this.freshUntil = tick + toTicks(GUARD.memorySeconds);
    }
    this.machine.update();
  }

  private survey(players: readonly Quarry[]): void {
    const { target, position } = this;
    let best = target && (this.inSight || this.tracks) ? 0.6 * distance(position, target.pose) : Infinity;
    for (const player of players) {
      const metres = distance(position, player.pose);
      if (player === target || metres >= best) continue;
      const isSeen = this.sees(player);
      if (!isSeen && (this.inSight || !this.tracks)) continue;
      best = metres;
      this.target = player;
      this.inSight = isSeen;
    }
  }

  private sees({ pose }: Quarry): boolean {
    return (
      distance(this.position, pose) < GUARD.sightRange && this.vision.visible(point.set(pose.x, 0, pose.z))
    );
  }
}

class Chase extends State<StackBrain> {
  override execute(brain: StackBrain): void {
    const { limbs, lastKnown, position, tick } = brain;
    if (tick >= brain.freshUntil) return void brain.machine.changeTo('search');
    limbs.moveTo(lastKnown);
    if (!brain.inSight || tick < brain.readyTick || distance(position, lastKnown) > GUARD.fireRange) return;
    brain.readyTick = tick + SHOT_TICKS;
    limbs.shoot(lastKnown);
  }
}

class Search extends State<StackBrain> {
  override execute(brain: StackBrain): void {
    const { tick, random } = brain;
    if (tick < brain.freshUntil) return void brain.machine.changeTo('chase');
    if (tick < brain.readyTick) return;
    brain.readyTick = tick + toTicks(3);
    const { x, z } = brain.target ? brain.lastKnown : brain.position;
    const width = 2 * GUARD.searchRadius;
    brain.limbs.moveTo({ x: x + width * (random() - 0.5), z: z + width * (random() - 0.5) });
  }
}

const CHASE = new Chase();
const SEARCH = new Search();
