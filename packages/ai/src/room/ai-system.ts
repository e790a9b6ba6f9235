import { FleeBot } from '../bots/flee';
import { thinkAll } from '../brain/think';
import { planRoutes } from '../driving/queue';
import { NPVCore } from '../police-car/npv-core';
import { dispatch } from '../police/dispatch';
import { keepBook } from '../police/police';
import type { Scene } from './scene';

/** One tick of thinking. It leaves its decisions in the controls, for `stepWorld` to carry out. */
export function aiSystem(scene: Scene): void {
  keepBook(scene);
  dispatch(scene);
  planRoutes(scene.planner, scene.drivers.rows, scene, scene.tuning.routeNodesPerTick);
  thinkAll(NPVCore, scene.cruisers, scene);
  thinkAll(FleeBot, scene.fleers, scene);
}
