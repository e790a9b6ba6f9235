// A worker thread of `foi soak`. It is sent the number of a scene, and answers with how that went.
import { parentPort, workerData } from 'node:worker_threads';
import { kitFor, type Plan } from './soak/plan';
import { playScene } from './soak/scenes';

const plan = workerData as Plan;
const kit = await kitFor(plan);
parentPort?.on('message', (number: number) => parentPort?.postMessage(playScene(plan, kit, number)));
