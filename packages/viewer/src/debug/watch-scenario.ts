import type { Scenario } from '@foi/replay';
import type { Session } from '../session/session';
import { runTake } from './scene';
import { inSlices, showTake } from './show';

/** Runs a scenario into a recording, and plays that. A failure is left in `session.error`. */
export function watchScenario(session: Session, title: string, scenario: Scenario): Promise<void> {
  const task = `Running ${title}`;
  return session.attempt(task, async () => {
    const take = await inSlices(session, task, runTake(title, scenario, { brains: session.brains }));
    if (take) showTake(session, take);
  });
}
