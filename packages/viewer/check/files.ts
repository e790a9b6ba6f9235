import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page as Tab } from 'playwright-core';
import { run, scratch, visit } from './visit';

const MARKUP = '<img src=x onerror=alert(1)>';

async function drop(tab: Tab, name: string, text: string): Promise<void> {
  const dataTransfer = await tab.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await tab.dispatchEvent('body', 'drop', { dataTransfer });
}

export async function badFiles(browser: Browser): Promise<void> {
  writeFileSync(join(scratch, 'torn.json'), '{ "format": "foi-scenario", ');
  const scenario = { ...JSON.parse(await run('scenarios', 'box-in')), description: MARKUP };
  await visit(browser, ['view', 'torn.json'], async (tab) => {
    const error = tab.getByRole('alert', { name: 'Error' });
    await error.getByText(/^torn\.json: .*JSON/).waitFor();

    await drop(tab, `${MARKUP}.json`, JSON.stringify(scenario));
    await tab.getByRole('heading', { name: `${MARKUP}.json` }).waitFor();
    await tab.getByText(MARKUP, { exact: true }).waitFor();
    await error.waitFor({ state: 'detached' });

    // What was on show stays.
    await drop(tab, `${MARKUP}.osm`, '<osm><node');
    await error.getByText(`${MARKUP}.osm: `).waitFor();
    await tab.getByRole('heading', { name: `${MARKUP}.json` }).waitFor();
    assert.equal(await tab.locator('img').count(), 0);
  });
}
