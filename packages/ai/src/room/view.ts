import type { BodyView, Vec3, WorldView } from '@foi/sim';
import type { Role } from '../brain/actor';
import { lastKnownOf } from '../police/police';
import type { Scene } from './scene';

export interface ActorView extends BodyView {
  role: Role;
  police: boolean;
  /** Its brain's mode, or `none`. */
  mode: string;
}

export interface WantedView {
  player: number;
  stars: number;
  score: number;
  identified: boolean;
  lastKnown: Vec3;
}

export interface TeamView {
  id: number;
  phase: string;
  van: number;
  members: number[];
}

export interface RoomView extends WorldView {
  actors: ActorView[];
  wanted: WantedView[];
  teams: TeamView[];
}

function modeOf({ casts, cruisers, fleers }: Scene, id: number): string {
  for (const { minds } of casts) {
    const mind = minds.get(id);
    if (mind) return mind.mode;
  }
  return (cruisers.get(id) ?? fleers.get(id))?.mode ?? 'none';
}

/** Adds who each body is, and what the police know, to a fresh view of the world. */
export function viewRoom(scene: Scene, world: WorldView): RoomView {
  for (const view of world.actors as ActorView[]) {
    const actor = scene.actors.get(view.id);
    view.role = actor?.role ?? 'civilian';
    view.police = scene.isPolice(view.id);
    view.mode = modeOf(scene, view.id);
  }
  const wanted = scene.records.rows
    .filter(({ stars }) => stars > 0)
    .map((record) => {
      const { id: player, stars, score, identified } = record;
      return { player, stars, score, identified, lastKnown: lastKnownOf(record) };
    });
  return Object.assign(world, { actors: world.actors as ActorView[], wanted, teams: [] });
}
