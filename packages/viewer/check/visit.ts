// Starts the built command and Chromium, and watches for what must never happen.
import { execa } from 'execa';
import assert from 'node:assert/strict';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, type Browser, type Locator, type Page as Tab } from 'playwright-core';
import type { Page } from '../src/page/page';

declare global {
  /** In the page. */
  const foi: Page;
}

const COMMAND = fileURLToPath(new URL('../../../cli/dist/main.js', import.meta.url));
/** Nothing here is timed; the limit only ends a wait that would never end. */
const PATIENCE_MS = 180_000;
/** Few pixels, since every one is drawn in software. */
const SCREEN = { viewport: { width: 1100, height: 640 }, deviceScaleFactor: 0.25 };

/** Of the servers that have been started. */
const hosts = new Set<string>();

export const scratch = mkdtempSync(join(tmpdir(), 'foi-browser-'));

/** Runs a command to its end, in the scratch folder, and returns what it printed, even if an expectation failed. */
export async function run(...args: string[]): Promise<string> {
  const { stdout, stderr } = await execa(process.execPath, [COMMAND, ...args], {
    cwd: scratch,
    reject: false,
  });
  assert(stdout, `foi ${args.join(' ')} printed nothing: ${stderr}`);
  return stdout;
}

/** Starts a command that listens on a free port, hands over its address, and stops it. */
export async function serving(args: string[], use: (address: string) => Promise<void>): Promise<void> {
  const server = execa(process.execPath, [COMMAND, ...args, '--port', '0'], { cwd: scratch, reject: false });
  try {
    const { value: line } = await server.iterable()[Symbol.asyncIterator]().next();
    const address = /\w+:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    assert(address, `foi ${args[0]} named no address: ${line ?? (await server).stderr}`);
    hosts.add(new URL(address).host);
    await use(address);
  } finally {
    server.kill();
    await server;
  }
}

export async function launchChromium(): Promise<Browser> {
  const { stdout, failed } = await execa('which', [process.env.FOI_CHROMIUM ?? 'chromium'], {
    reject: false,
  });
  assert(!failed, 'Chromium is missing; install chromium, or name its program in FOI_CHROMIUM.');
  return chromium.launch({
    executablePath: stdout,
    args: ['--disable-quic', '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
}

/** Runs in the page. Filling triangles in software is most of the work, so only one frame in 120 is filled. */
function fillFewFrames(): void {
  let frame = 0;
  requestAnimationFrame(function count() {
    frame++;
    requestAnimationFrame(count);
  });
  const gl = WebGL2RenderingContext.prototype;
  for (const name of [
    'clear',
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
  ] as const)
    Reflect.set(
      gl,
      name,
      new Proxy(gl[name], {
        apply: (draw, context, args) => frame % 120 === 0 && Reflect.apply(draw, context, args),
      }),
    );
}

/** Opens the page of `foi play` or `foi view`. It fails on a console error, or a request for another server. */
export function visit(browser: Browser, args: string[], use: (tab: Tab) => Promise<void>): Promise<void> {
  return serving([...args, '--no-open'], async (address) => {
    const tab = await browser.newPage(SCREEN);
    const faults: string[] = [];
    const watch = (url: string): unknown =>
      /^(data|blob):/.test(url) || hosts.has(new URL(url).host) || faults.push(`a request for ${url}`);
    tab.setDefaultTimeout(PATIENCE_MS);
    tab.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    tab.on('pageerror', (error) => faults.push(error.stack ?? error.message));
    tab.on('request', (request) => watch(request.url()));
    tab.on('websocket', (socket) => watch(socket.url()));
    try {
      await tab.addInitScript(fillFewFrames);
      await tab.goto(address);
      await use(tab);
    } catch (error) {
      const picture = join(scratch, `failed-${Date.now()}.png`);
      await tab.screenshot({ path: picture });
      faults.push(`${(error as Error).stack}\nThe page is pictured in ${picture}.`);
    }
    await tab.close();
    assert(faults.length === 0, faults.join('\n'));
  });
}

/** Waits until the page shows a match. */
export async function shown(tab: Tab): Promise<void> {
  await tab.waitForFunction(
    () => typeof foi !== 'undefined' && (foi.session.source.value ?? foi.session.error.value) !== undefined,
  );
  assert.equal(await tab.evaluate(() => foi.session.error.value), undefined);
}

export const button = (tab: Tab, name: string): Locator => tab.getByRole('button', { name, exact: true });

/** Waits until a reading under the timeline has a value. */
export const reading = (tab: Tab, label: string, value: unknown): Promise<void> =>
  tab.locator(`output[aria-label=${label}]:text-is("${value}")`).waitFor();

/** Clicks a button, and returns the name in the scratch folder of the file that it gives. */
export async function downloaded(tab: Tab, name: string): Promise<string> {
  const [file] = await Promise.all([tab.waitForEvent('download'), button(tab, name).click()]);
  await file.saveAs(join(scratch, file.suggestedFilename()));
  return file.suggestedFilename();
}
