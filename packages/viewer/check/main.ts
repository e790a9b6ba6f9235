// Uses the built command's page as a person would. Every wait is for a condition, so a slow machine only takes longer.
import { rmSync } from 'node:fs';
import { debugging, ownBrains, tuning } from './debugging';
import { badFiles } from './files';
import { joining, playing } from './playing';
import { launchChromium, scratch } from './visit';

const CHECKS = {
  'plays until the police come, and Node replays the recording': playing,
  "scrubs a recording, inspects an actor, and ends on Node's final hash": debugging,
  'tunes a scene, and Node runs the export to the same hash': tuning,
  "says why a user's brain did what it did": ownBrains,
  'shows a bad file as an error, and names as text': badFiles,
  'joins a room of foi serve, and sees another move': joining,
};

const [only = ''] = process.argv.slice(2);
const chosen = Object.entries(CHECKS).filter(([name]) => name.includes(only));
if (chosen.length === 0) throw new Error(`No check has "${only}" in its name; leave it out to run them all.`);

const browser = await launchChromium();
for (const [name, check] of chosen) {
  const start = performance.now();
  const fault = await check(browser).catch((error: Error) => error);
  console.log(`${fault ? 'FAIL' : 'ok  '}  ${name} (${((performance.now() - start) / 1000).toFixed(1)} s)`);
  if (!fault) continue;
  console.error(fault.message);
  process.exitCode = 1;
}
await browser.close();
if (!process.exitCode) rmSync(scratch, { recursive: true });
