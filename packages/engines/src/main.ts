import { Option, program } from 'commander';
import { listCases } from './cases';
import { comparerFor } from './compare';
import { launch } from './launch';
import { PROGRAMS, versionOf } from './programs';

const [REFERENCE, ...OTHERS] = Object.keys(PROGRAMS);
const all = listCases(process.env.FOI_DATA);

const options = program
  .name('engines')
  .description(`Checks that every engine gives the same bits as ${REFERENCE}.`)
  .addOption(new Option('--engines <names...>', 'the engines to compare').choices(OTHERS))
  .addOption(
    new Option('--only <cases...>', 'the maps and scenarios to run').choices(all.map(({ name }) => name)),
  )
  .option('--plant', 'take square roots by Math.pow on every engine, which must fail', false)
  .parse()
  .opts<{ engines?: string[]; only?: string[]; plant: boolean }>();

const cases = all.filter(({ name }) => options.only?.includes(name) ?? true);
const names = [REFERENCE, ...(options.engines ?? OTHERS)];
try {
  for (const name of names) console.log(`${name.padEnd(9)}${versionOf(name, PROGRAMS[name])}`);
} catch (error) {
  program.error((error as Error).message);
}
console.log(`\ncases: ${cases.map(({ name }) => name).join(', ')}`);
if (!process.env.FOI_DATA) console.log('FOI_DATA is not set, so there are no real towns among them');

const start = performance.now();
const engines = await Promise.all(names.map((name) => launch(name, PROGRAMS[name], options.plant)));
const stopAll = (): Promise<unknown> => Promise.all(engines.map((engine) => engine.stop()));
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stopAll);

const [reference, ...others] = engines;
const comparers = cases.map((subject) => comparerFor(subject, reference));
let failed = 0;
await Promise.all(
  others.map(async (engine) => {
    const differences = await Promise.all(comparers.map((compare) => compare(engine)));
    const agreed = differences.filter((lines) => lines.length === 0).length;
    const seconds = Math.round((performance.now() - start) / 1000);
    failed += cases.length - agreed;
    console.log(
      `\n${engine.name} agrees with ${REFERENCE} on ${agreed} of ${cases.length} cases (${seconds} s)`,
    );
    differences.forEach((lines, i) => {
      if (lines.length > 0) console.log([`FAIL ${engine.name} ${cases[i].name}`, ...lines].join('\n  '));
    });
    await engine.stop();
  }),
);
await stopAll();

console.log(`\nengines: ${others.length * cases.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
