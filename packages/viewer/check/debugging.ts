import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Browser, Page as Tab } from 'playwright-core';
import { button, downloaded, reading, run, scratch, shown, visit } from './visit';

const SENTRY = fileURLToPath(new URL('sentry.js', import.meta.url));

interface Report {
  hash: string;
  ticks: number;
  names: Record<string, number>;
}

const inNode = async (...args: string[]): Promise<Report> => JSON.parse(await run('run', ...args, '--json'));

const openTab = (tab: Tab, name: string): Promise<void> => tab.getByRole('tab', { name }).click();

async function seek(tab: Tab, tick: number): Promise<void> {
  await tab.getByLabel('Timeline').fill(String(tick));
  await reading(tab, 'Tick', tick);
}

/** Clicks where the camera shows an actor. */
async function clickOn(tab: Tab, id: number): Promise<void> {
  const place = await tab.evaluate((id) => {
    const { camera } = foi.stage;
    const actor = foi.session.frame.value?.view.actors.find((each) => each.id === id);
    if (!actor) return undefined;
    const at = camera.position.clone();
    const { x, y } = at.set(actor.x, actor.y + 1, actor.z).project(camera);
    return { x: ((1 + x) * innerWidth) / 2, y: ((1 - y) * innerHeight) / 2 };
  }, id);
  assert(place, `actor ${id} is not in view`);
  await tab.mouse.click(place.x, place.y);
  await tab.waitForFunction((id) => foi.session.selected.value === id, id);
}

export async function debugging(browser: Browser): Promise<void> {
  const { hash, ticks, names } = await inNode('box-in', '--record', 'box-in.foi');
  await visit(browser, ['view', 'box-in.foi'], async (tab) => {
    await shown(tab);
    await seek(tab, 0);
    await tab.getByLabel('Speed').and(tab.getByRole('combobox')).selectOption('8');
    await button(tab, 'Play').click();
    await reading(tab, 'Tick', ticks);
    await reading(tab, 'Hash', hash);

    const middle = await inNode('box-in', '--seconds', '10');
    await seek(tab, 601);
    await tab.keyboard.press(',');
    await reading(tab, 'Hash', middle.hash);
    await tab.keyboard.press('.');
    await reading(tab, 'Tick', 601);

    await clickOn(tab, names['courier.car']);
    await tab.getByLabel('Summary').getByText('Driver').waitFor();

    await openTab(tab, 'Overlays');
    for (const overlay of await tab.getByRole('checkbox').all()) await overlay.check();
    await tab.getByLabel('Events').getByRole('button').first().click();
    await tab.waitForFunction(() => foi.session.frame.value?.view.tick !== 601);
  });
}

export const tuning = (browser: Browser): Promise<void> =>
  visit(browser, ['view', 'arrest'], async (tab) => {
    await shown(tab);
    await openTab(tab, 'Tuning');
    await tab.getByLabel('What to tune').selectOption({ label: 'Police ladder' });
    await tab.getByText('2 stars', { exact: true }).click();
    await tab.getByLabel('1.units.cruiser').fill('4');
    await tab.keyboard.press('Enter');
    await button(tab, 'Rerun').click();
    await tab.getByText(/expectations hold/).waitFor();
    const { hash, ticks } = await inNode(await downloaded(tab, 'Export scenario'));
    assert.notEqual(hash, (await inNode('arrest')).hash);
    await seek(tab, ticks);
    await reading(tab, 'Hash', hash);

    await openTab(tab, 'Match');
    await button(tab, 'Jump to where they part').click();
    await tab.waitForFunction((last) => (foi.session.frame.value?.view.tick ?? last) < last, ticks);
  });

export async function ownBrains(browser: Browser): Promise<void> {
  const scenario = {
    format: 'foi-scenario',
    version: 1,
    map: { format: 'foi-map', version: 1, bounds: { minX: -20, minZ: -20, maxX: 20, maxZ: 20 } },
    seconds: 3,
    commands: [
      { type: 'addPlayer', at: { x: 0, z: 3 } },
      { type: 'addNpc', as: 'sentry', brain: 'sentry', at: { x: 0, z: 0 }, heading: 0 },
    ],
  };
  writeFileSync(join(scratch, 'sentry.json'), JSON.stringify(scenario));
  const { hash, ticks, names } = await inNode('sentry.json', '--brains', SENTRY);
  await visit(browser, ['view', 'sentry.json', '--brains', SENTRY], async (tab) => {
    await shown(tab);
    await seek(tab, ticks);
    await reading(tab, 'Hash', hash);
    await clickOn(tab, names.sentry);
    await tab.getByLabel('Transitions').getByText('saw a stranger').waitFor();
    await tab.getByLabel('Declared state').getByText('sentry', { exact: true }).click();
    await tab.getByRole('row', { name: 'alarms 1' }).waitFor();
  });
}
