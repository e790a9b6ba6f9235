import type { Session } from '../session/session';
import { ReplaySource, type Ghost, type Take } from './replay-source';
import type { Work } from './scene';

/** How long the page is kept waiting at a time. */
const SLICE_MS = 30;
/** Caching takes so long at a time, and rests as long. */
const IDLE_MS = 8;

const rest = (ms?: number): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

const latest = new WeakMap<Session, Work<unknown>>();

/** Does work in slices, and says how far it is. It gives up if other work starts, or something else is shown. */
export async function inSlices<Result>(
  session: Session,
  task: string,
  work: Work<Result>,
): Promise<Result | undefined> {
  const shown = session.source.value;
  latest.set(session, work);
  while (latest.get(session) === work && session.source.value === shown) {
    const end = performance.now() + SLICE_MS;
    let step = work.next();
    while (!step.done && performance.now() < end) step = work.next();
    if (step.done) return step.value;
    session.task.value = `${task}: ${Math.floor(100 * step.value)}%`;
    await rest();
  }
  return undefined;
}

export function showTake(session: Session, take: Take, ghost?: Ghost): ReplaySource {
  const source = new ReplaySource(take, session.brains);
  source.ghost.value = ghost;
  session.show(source);
  void prepare(session, source);
  return source;
}

async function prepare(session: Session, source: ReplaySource): Promise<void> {
  for (let isMore = true; isMore && session.source.value === source;) {
    await rest(IDLE_MS);
    const end = performance.now() + IDLE_MS;
    do isMore = source.prepare();
    while (isMore && performance.now() < end);
  }
}
