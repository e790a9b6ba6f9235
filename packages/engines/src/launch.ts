import { spawn } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Desk } from './desk';
import { engineOf, type Engine } from './engine';
import type { Program } from './programs';

export interface RunningEngine extends Engine {
  stop(): Promise<void>;
}

/** Characters kept of what a process last printed, to explain its end. */
const LAST_WORDS = 1000;

/** Starts an engine's processes. If one of them ends early, every open question fails. */
export async function launch(name: string, program: Program, plant: boolean): Promise<RunningEngine> {
  const desk = new Desk(name);
  const address = await desk.open();
  const scratch = await mkdtemp(join(tmpdir(), `foi-${name}-`));
  const children = Array.from({ length: program.processes ?? 1 }, () => {
    const child = spawn(program.file, program.args(address, scratch), {
      stdio: ['ignore', 'ignore', 'pipe'],
      // A browser writes under its home even when it is given a profile.
      env: { ...process.env, HOME: scratch, NO_PROXY: '127.0.0.1', no_proxy: '127.0.0.1' },
    });
    let said = '';
    child.stderr.on('data', (text) => (said = (said + text).slice(-LAST_WORDS)));
    child.on('error', (error) => (said = error.message));
    const ended = new Promise((resolve) => child.on('close', (code, signal) => resolve(signal ?? code))).then(
      (how) => desk.close(new Error(`${name} ended early (${how}): ${said.trim()}`)),
    );
    return { child, ended };
  });

  return {
    ...engineOf(name, (request) => desk.call(request), plant),
    async stop() {
      desk.close(new Error(`${name} was stopped`));
      for (const { child } of children) child.kill();
      await Promise.all(children.map(({ ended }) => ended));
      await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
