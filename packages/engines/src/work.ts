/** What a running engine posts: its reply to the last task, if it had one. */
export type Report = { id?: number; reply?: string };
export type Task = { id: number; request: string };

const IDLE_MS = 100;

/** Fetches the probe, has `load` evaluate it, and then does the tasks that a desk hands out, until it is ended. */
export async function work(
  desk: string,
  load: (probe: string) => (request: string) => string,
): Promise<never> {
  const respond = load(await (await fetch(`${desk}probe.global.js`)).text());
  for (let report: Report = {}; ;) {
    const response = await fetch(`${desk}next`, { method: 'POST', body: JSON.stringify(report) });
    const task = (await response.json()) as Task | null;
    report = task ? { id: task.id, reply: respond(task.request) } : {};
    if (!task) await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
  }
}
