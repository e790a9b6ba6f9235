import { fork } from 'node:child_process';

type Calls = Record<string, (argument: never) => unknown>;

export interface Child<Offered extends Calls> {
  call<Name extends keyof Offered>(
    name: Name,
    ...argument: Parameters<Offered[Name]>
  ): Promise<Awaited<ReturnType<Offered[Name]>>>;
  stop(): void;
}

/** Answers the parent's calls, and ends with it. */
export function offer(calls: Calls): void {
  process.on('message', async ([name, argument]: [string, never]) =>
    process.send?.([await calls[name](argument)]),
  );
  process.on('disconnect', () => process.exit());
}

/** Make one call at a time. */
export function start<Offered extends Calls>(file: string, role: string): Child<Offered> {
  const child = fork(file, [role]);
  const ended = new Promise<never>((_, reject) =>
    child.on('exit', (code) => reject(new Error(`the ${role} process ended with code ${code}`))),
  );
  ended.catch(() => undefined);
  return {
    call(name, ...[argument]) {
      child.send([name, argument]);
      const answer = new Promise<never>((resolve) =>
        child.once('message', ([value]: never[]) => resolve(value)),
      );
      return Promise.race([answer, ended]);
    },
    stop: () => void (child.connected && child.disconnect()),
  };
}

/** Returns a function that gives the share of one core that this process has used since. */
export function meterProcessor(): () => number {
  const [before, startMs] = [process.cpuUsage(), performance.now()];
  return () => {
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000 / (performance.now() - startMs);
  };
}
