import { thinkAll } from '../brain/think';
import { steerDrivers } from '../driving/orders';
import { DRIVER_SEARCHES, planRoutes, type Searches } from '../driving/queue';
import { findBlazes } from '../npc/blazes';
import { thinkNpcs } from '../npc/enlist';
import { workHostedHands } from '../npc/hosted-hands';
import { workTriggers } from '../npc/trigger';
import { keepPedestrians, movePedestrians } from '../pedestrians/pedestrians';
import { perceiveAll } from '../perception/perceive';
import { flyHelicopters } from '../police-air/sorties';
import { NPVCore } from '../police-car/npv-core';
import { briefCrews } from '../police-crew/briefing';
import { handleDogs, waitForDogs } from '../police-k9/police-k9';
import { keepTalks } from '../police-negotiator/police-negotiator';
import { keepRoadblocks } from '../police-roadblock/police-roadblock';
import { workSpikes } from '../police-roadblock/spikes';
import { keepSearches } from '../police-search/search';
import { callPits } from '../police-pit/attempts';
import { commandTeams } from '../police-swat/police-swat';
import { leadTeams } from '../police-team/lead-teams';
import { dispatch } from '../police/dispatch';
import { keepBook } from '../police/police';
import { driveTraffic, keepTraffic } from '../traffic/traffic';
import { WALKER_SEARCHES } from '../walking/route';
import { steerWalkers } from '../walking/steer';
import type { Scene } from './scene';

const SEARCHES: readonly Searches<Scene>[] = [DRIVER_SEARCHES, WALKER_SEARCHES];

/** One tick of thinking. It leaves its decisions in the controls, for `stepWorld` to carry out. */
export function aiSystem(scene: Scene): void {
  perceiveAll(scene);
  scene.witnesses?.keepCalls();
  keepBook(scene);
  dispatch(scene);
  flyHelicopters(scene);
  keepRoadblocks(scene);
  keepTalks(scene);
  leadTeams(scene);
  briefCrews(scene);
  keepSearches(scene);
  commandTeams(scene);
  handleDogs(scene);
  if (scene.hasTraffic()) keepTraffic(scene);
  if (scene.hasPedestrians()) keepPedestrians(scene);
  // After every car of this tick has been added.
  workSpikes(scene);
  decide(scene);
  workHostedHands(scene.world, scene.npcs);
}

/** The part of the tick that goes from what is known to the controls. */
export function decide(scene: Scene): void {
  scene.neighbours.forget();
  scene.noGo.update(scene);
  scene.shut.update(scene, scene.noGo.outlines);
  planRoutes(scene.planner, SEARCHES, scene, scene.tuning.routeNodesPerTick);
  findBlazes(scene.world, scene.npc.blazes);
  scene.npc.kerbNodes = 0;
  callPits(scene);
  for (let i = 0; i < scene.casts.length; i++) thinkNpcs(scene.casts[i], scene.npc, scene.tick);
  waitForDogs(scene);
  thinkAll(NPVCore, scene.cruisers, scene);
  if (scene.hasTraffic()) driveTraffic(scene);
  steerDrivers(scene);
  if (scene.hasPedestrians()) movePedestrians(scene);
  steerWalkers(scene);
  workTriggers(scene.npcs, scene);
}
