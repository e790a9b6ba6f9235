import { BUILT_IN_SCENARIOS } from '@foi/replay';
import { expect, test } from 'vitest';
import { listCases } from './cases';
import { comparerFor } from './compare';
import { engineOf } from './engine';
import { respond } from './probe/probe';

const here = async (request) => respond(request);
const reference = engineOf('reference', here);
const planted = engineOf('planted', here, true);

/** An engine that works as the reference does, but for what `alter` does to its requests and answers. */
const altered = (alter) =>
  engineOf('altered', async (text) =>
    JSON.stringify(alter(JSON.parse(text), (request) => JSON.parse(respond(JSON.stringify(request))))),
  );

const map = { city: { blocks: 2 } };
const commands = [
  { type: 'addPlayer', car: 'sedan', bot: 'flee' },
  { type: 'addPlayer', as: 'walker' },
  { type: 'setInput', id: 'walker', controls: { moveX: 1, moveZ: 0.7 } },
];
const scenario = { format: 'foi-scenario', version: 1, map: { file: 'city' }, seconds: 3, commands };
const drive = { name: 'drive', script: { scenario, map } };
const compareDrive = comparerFor(drive, reference);

test('an engine that gives the same bits has no differences', async () => {
  expect(await compareDrive(engineOf('same', here))).toEqual([]);
});

test('a planted Math.pow is named by its first tick and its fields', async () => {
  const lines = await compareDrive(planted);
  const [honest, faulty] = await Promise.all(
    [reference, planted].map((each) => each.ask('play', drive.script)),
  );
  const tick = honest.hashes.findIndex((hash, i) => hash !== faulty.hashes[i]) + 1;
  const heading = lines.indexOf(`the hash first differs at tick ${tick}, from reference → planted:`);
  expect(heading).toBeGreaterThanOrEqual(0);
  expect(lines[heading + 1]).toMatch(/^ {2}\w+ \d+ \S+: \S+ → \S+$/);
});

test("a planted Math.pow shows in what is baked from a map's data", async () => {
  const town = listCases().find(({ name }) => name === 'town');
  const [line] = await comparerFor(town, reference)(planted);
  expect(line).toMatch(/^the compiled map differs in .*roads, navigation/);
});

test.each(['recording', 'save'])('a %s that differs in one byte is a difference', async (file) => {
  const engine = altered((request, ask) => {
    const reply = ask(request);
    if (request.job === 'play') reply.answer[file][40] ^= 1;
    return reply;
  });
  expect(await compareDrive(engine)).toEqual([`the ${file} first differs at byte 40`]);
});

test("an engine that cannot verify the reference's recording fails", async () => {
  const engine = altered((request, ask) => ask({ ...request, plant: request.job === 'verify' }));
  expect((await compareDrive(engine))[0]).toMatch(/^the recording from reference does not verify/);
});

test('an error is a failure, even if both engines throw it', async () => {
  const [line] = await comparerFor({ name: 'bad', map: { text: 'no XML' } }, reference)(reference);
  expect(line).toMatch(/^on reference, compile threw FoiError/);
});

test('every built-in scenario is a case', () => {
  const played = listCases().flatMap((each) => each.script ?? []);
  expect(played).toEqual(expect.arrayContaining(Object.keys(BUILT_IN_SCENARIOS)));
});
