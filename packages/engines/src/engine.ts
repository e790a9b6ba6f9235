import type { Answer, JobName, Question } from './probe/jobs';
import type { Reply, Request } from './probe/probe';

export interface Engine {
  name: string;
  ask<Name extends JobName>(job: Name, question: Question<Name>): Promise<Answer<Name>>;
}

/** An engine, given a way to call the probe's `respond` inside it. */
export function engineOf(name: string, call: (request: string) => Promise<string>, plant = false): Engine {
  return {
    name,
    async ask(job, question) {
      const reply: Reply = JSON.parse(await call(JSON.stringify({ job, question, plant } satisfies Request)));
      if ('error' in reply) throw new Error(`on ${name}, ${reply.error}`);
      return reply.answer as never;
    },
  };
}
