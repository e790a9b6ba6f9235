import { FoiError } from '@foi/sim';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { chooseScenario } from '../run/choose';
import { watch } from '../run/watch';
import { printLines, type Terminal } from '../terminal';
import { soakRoom } from './long-room';
import { kitFor, messageOf, watchAll, type Kit, type Plan, type SoakFlags } from './plan';
import { playScene, type Played } from './scenes';

const count = (value: number): string => value.toLocaleString('en');

/** Returns whether nothing failed. */
export async function soak(files: readonly string[], flags: SoakFlags, terminal: Terminal): Promise<boolean> {
  const plan = { ...flags, seed: flags.seed ?? randomBytes(4).toString('hex') };
  if (files.length > 0 && (flags.hours !== undefined || flags.map))
    throw new FoiError('bad-argument', 'a scenario has its own map and length; leave out --map and --hours');
  // Before any thread starts, so that a bad file is told of once.
  const kit = await kitFor(plan);
  if (files.length > 0) return files.map((file) => replay(file, kit, terminal)).every(Boolean);
  printLines(terminal, [`Seed: ${plan.seed}`]);
  return plan.hours === undefined
    ? soakScenes(plan, kit, terminal)
    : soakRoom(plan, plan.hours, kit, terminal);
}

function replay(name: string, { brains }: Kit, terminal: Terminal): boolean {
  const chosen = chooseScenario(name, {});
  try {
    watch(chosen, { brains, onStart: watchAll });
    printLines(terminal, [`ok ${name}`]);
    return true;
  } catch (error) {
    // A file's refusal starts with its name already.
    const about = error instanceof FoiError && chosen.folder !== undefined ? '' : `${name}: `;
    printLines(terminal, `FAILED ${about}${messageOf(error)}`.split('\n'));
    return false;
  }
}

/** Where nobody watches, as in a log, progress is a line after so many ticks. */
const LOGGED_TICKS = 1_000_000;

async function soakScenes(plan: Plan, kit: Kit, terminal: Terminal): Promise<boolean> {
  const start = performance.now();
  const byGround = new Map<string, number>();
  let [ticks, scenes, failures] = [0, 0, 0];
  let isCutShort = false;
  const work = async (play: (number: number) => Played | Promise<Played>): Promise<void> => {
    while (ticks < plan.ticks && failures < plan.maxFailures && !isCutShort) {
      const played = await play(scenes++);
      ticks += played.ticks;
      byGround.set(played.ground, (byGround.get(played.ground) ?? 0) + played.ticks);
      if (played.failure) {
        failures++;
        terminal.progress?.('');
        printLines(terminal, `FAILED ${played.failure.file}: ${played.failure.message}`.split('\n'));
      }
      const progress = `${count(ticks)} of ${count(plan.ticks)} ticks, ${failures} failed`;
      if (terminal.progress) terminal.progress(progress);
      else if (ticks % LOGGED_TICKS < played.ticks) printLines(terminal, [progress]);
    }
  };
  const inThread = async (): Promise<void> => {
    const thread = new Worker(new URL('./soak-thread.js', import.meta.url), { workerData: plan });
    try {
      await work(
        async (number) => (thread.postMessage(number), (await once(thread, 'message'))[0] as Played),
      );
    } catch (error) {
      isCutShort = true;
      // An error loses its class between threads.
      throw (error as Error).name === 'FoiError' ? new FoiError('bad-argument', messageOf(error)) : error;
    } finally {
      await thread.terminate();
    }
  };
  if (plan.threads === 1) await work((number) => playScene(plan, kit, number));
  else await Promise.all(Array.from({ length: plan.threads }, inThread));

  terminal.progress?.('');
  const seconds = ((performance.now() - start) / 1000).toFixed(0);
  printLines(terminal, [
    `${count(ticks)} ticks in ${seconds} s. Scenes played: ${count(scenes)}, failed: ${failures}`,
    ...[...byGround].map(([ground, ticks]) => `  ${count(ticks)} in ${ground}`),
  ]);
  return failures === 0;
}
