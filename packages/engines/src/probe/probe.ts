import { JOBS, type JobName } from './jobs';

export interface Request {
  job: JobName;
  question: unknown;
  /** Takes square roots by `Math.pow`, as careless code might, to show that the check can fail. */
  plant: boolean;
}

export type Reply = { answer: unknown } | { error: string };

/** Runs inside each engine. It takes a `Request` and gives a `Reply`, both as JSON. */
export function respond(request: string): string {
  const { job, question, plant }: Request = JSON.parse(request);
  const { sqrt } = Math;
  if (plant) Math.sqrt = (x) => Math.pow(Math.pow(x, 0.2), 2.5);
  try {
    return JSON.stringify({ answer: JOBS[job](question as never) });
  } catch (error) {
    return JSON.stringify({ error: `${job} threw ${error}\n${(error as Error).stack}` });
  } finally {
    Math.sqrt = sqrt;
  }
}
