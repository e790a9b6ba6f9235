import assert from 'node:assert/strict';
import type { Browser, Page as Tab } from 'playwright-core';
import { button, downloaded, reading, run, serving, shown, visit } from './visit';

const placeOf = (tab: Tab, id: number): Promise<{ x: number; z: number } | undefined> =>
  tab.evaluate((id) => foi.session.frame.value?.view.actors.find((actor) => actor.id === id), id);

const playerOf = (tab: Tab): Promise<number> => tab.evaluate(() => foi.session.source.value?.player ?? 0);

/** Holds a key until the watcher's page shows the player a few metres on. */
async function move(tab: Tab, key: string, watcher = tab): Promise<void> {
  const id = await playerOf(tab);
  const from = await placeOf(watcher, id);
  assert(from, `player ${id} is not in view`);
  await tab.keyboard.down(key);
  await watcher.waitForFunction(
    ({ id, from }) =>
      foi.session.frame.value?.view.actors.some(
        (actor) => actor.id === id && Math.hypot(actor.x - from.x, actor.z - from.z) > 2,
      ),
    { id, from },
  );
  await tab.keyboard.up(key);
}

/** Gives a wait for an event from now on. The page keeps the list, so none is missed between two looks. */
async function listen(tab: Tab): Promise<(type: string) => Promise<unknown>> {
  const types = await tab.evaluateHandle(() => {
    const seen = new Set<string>();
    foi.session.frame.subscribe((frame) => frame?.events.forEach(({ type }) => seen.add(type)));
    return seen;
  });
  return (type) => tab.waitForFunction(({ types, type }) => types.has(type), { types, type });
}

export const playing = (browser: Browser): Promise<void> =>
  visit(browser, ['play', '--blocks', '3'], async (tab) => {
    await shown(tab);
    await tab.getByLabel('Keys').getByText('Walk').waitFor();
    await tab.keyboard.press('f');
    await tab.getByLabel('Keys').getByText('Steer').waitFor();
    await move(tab, 'w');
    await tab.keyboard.down('Space');
    await tab.getByLabel('Speed').getByText('0', { exact: true }).waitFor();
    await tab.keyboard.up('Space');
    await tab.keyboard.press('f');
    await tab.getByLabel('Keys').getByText('Walk').waitFor();

    // No key sets the stars here: the shots must be reported.
    const happened = await listen(tab);
    await tab.keyboard.down('Space');
    await tab.locator('[aria-label=Stars]:not([aria-valuenow="0"])').waitFor();
    await tab.keyboard.up('Space');
    await happened('dispatched');
    await tab.keyboard.press('h');
    await happened('arrested');

    await tab.keyboard.press('Escape');
    const file = await downloaded(tab, 'Save recording');
    await button(tab, 'Resume').waitFor();
    const tick = await tab.evaluate(() => foi.session.source.value?.room?.tick);
    assert.match(await run('verify', file), new RegExp(`all ${tick} ticks match`));

    await button(tab, 'Replay what I just played').click();
    await tab.getByLabel('Timeline').press('End');
    await reading(tab, 'Tick', tick);
  });

export const joining = (browser: Browser): Promise<void> =>
  serving(['serve', '--blocks', '2', '--seed', 'bay'], (room) =>
    visit(browser, ['play', '--join', room], async (first) => {
      await shown(first);
      await visit(browser, ['play', '--blocks', '1'], async (second) => {
        await shown(second);
        await second.keyboard.press('Escape');
        await second.getByLabel('Address').fill(room);
        await button(second, 'Join').click();
        await second.waitForFunction(() => foi.session.source.value?.isRemote);
        await first.waitForFunction(
          (id) => foi.session.frame.value?.view.actors.some((actor) => actor.id === id),
          await playerOf(second),
        );
        assert.notEqual(await playerOf(first), await playerOf(second));
        await move(second, 'w', first);
      });
    }),
  );
