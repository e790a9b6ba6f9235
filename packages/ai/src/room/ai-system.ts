import { FleeBot } from '../bots/flee';
import { thinkAll } from '../brain/think';
import { steerDrivers } from '../driving/orders';
import { DRIVER_SEARCHES, planRoutes, type Searches } from '../driving/queue';
import { NPVCore } from '../police-car/npv-core';
import { dispatch } from '../police/dispatch';
import { keepBook } from '../police/police';
import { WALKER_SEARCHES } from '../walking/route';
import { steerWalkers } from '../walking/steer';
import type { Scene } from './scene';

const SEARCHES: readonly Searches<Scene>[] = [DRIVER_SEARCHES, WALKER_SEARCHES];

/** One tick of thinking. It leaves its decisions in the controls, for `stepWorld` to carry out. */
export function aiSystem(scene: Scene): void {
  keepBook(scene);
  dispatch(scene);
  scene.neighbours.forget();
  planRoutes(scene.planner, SEARCHES, scene, scene.tuning.routeNodesPerTick);
  thinkAll(NPVCore, scene.cruisers, scene);
  thinkAll(FleeBot, scene.fleers, scene);
  steerDrivers(scene);
  steerWalkers(scene);
}
