import { FoiError } from '@foi/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scenario } from '../../test/yard';
import { BUILT_IN_SCENARIOS, parseScenario, SCENARIO_LIMITS } from '../index';

const sample = BUILT_IN_SCENARIOS['street-fight'];
const text = JSON.stringify(sample, null, 2);
const file = (parts) => JSON.stringify(scenario(parts));
const ann = { type: 'addPlayer', as: 'ann' };

function refusal(text) {
  try {
    parseScenario(text);
    return '';
  } catch (error) {
    expect(error).toBeInstanceOf(FoiError);
    return error.message;
  }
}

test('a file reads back as it was written, also with a byte-order mark and CRLF', () => {
  expect(parseScenario(text)).toEqual(sample);
  expect(parseScenario(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(sample);
});

test.each([
  ['is empty', ' \n', 'it is empty'],
  ['is cut short', text.split('\n').slice(0, 9).join('\n'), 'cut short, at line 9'],
  ['lacks a comma', '{\n  "a": 1\n  "b": 2\n}', 'at line 3, column 3'],
  ['has a comma too many', text.replace('}\n  ],', '},\n  ],'), /token '\]' at line \d{2,}, column 3$/],
  ['starts with a comment', `// mine\n${text}`, "token '/' at line 1, column 1"],
  ['is UTF-16', [...text].join('\0'), 'save it as UTF-8'],
  ['is not text', new Uint8Array(2), 'takes text'],
  ['is a map', JSON.stringify(sample.map), 'not a scenario: its format is "foi-map"'],
  ['is a list', '[]', 'not a scenario: it names no format'],
  ['is newer', file({ version: 2, novelty: 1 }), 'is version 2, and this foi reads 1'],
  ['is too big', ' '.repeat(SCENARIO_LIMITS.characters + 1), 'over the limit of 32000000'],
  [
    'is too deep',
    file({ tuning: 0 }).replace(/0}$/, `${'['.repeat(1e5)}${']'.repeat(1e5)}}`),
    'over 32 deep in "tuning',
  ],
  ['is too long', file({ seconds: 1e9 }), 'scenario.seconds must be from 0.01 to 86400 s'],
  ['expects too much', file({ expect: Array(1001).fill({ event: 'died' }) }), 'at most 1000 entries'],
  ['has no length', file({ seconds: undefined }), 'scenario.seconds is missing'],
  [
    'has a map of no kind',
    file({ map: 'town.osm' }),
    'scenario.map must be an object with one of the keys city, file',
  ],
  ['misspells a key', file({ comands: [] }), 'scenario has the unknown key "comands"; use '],
  [
    'misspells a setting',
    file({ tuning: { police: { sight: 1 } } }),
    'tuning.police has the unknown key "sight"',
  ],
  [
    'misspells a height',
    file({ commands: [{ ...ann, at: { x: 1, Y: 3, z: 1 } }] }),
    'commands[0].at has the unknown key "Y"',
  ],
  ['has a __proto__', file().replace('{', '{"__proto__":{},'), 'unknown key "__proto__"'],
  ['misspells a command', file({ commands: [{ type: 'addplayer' }] }), 'commands[0].type must be one of '],
  ['misspells an event', file({ expect: [{ event: 'dyed', count: 0 }] }), 'expect[0].event must be one of '],
  [
    'misspells a field',
    file({ expect: [{ event: 'died', where: { who: 1 } }] }),
    'key "who"; use id, by, cause',
  ],
  [
    'has a bad value',
    file({ commands: [ann, { type: 'setStars', player: 'ann', stars: 9 }] }),
    'commands[1].stars must be from 0 to 6',
  ],
  [
    'has a backward range',
    file({ expect: [{ event: 'died', time: { min: 2, max: 1 } }] }),
    'expect[0].time must have a min no more',
  ],
  [
    'has a nearness with no distance',
    file({ expect: [{ actors: { at: { near: { x: 1, z: 1 } } } }] }),
    'within or beyond',
  ],
  [
    'uses a name too early',
    file({
      commands: [
        { ...ann, time: 0.5 },
        { time: 0, type: 'remove', id: 'ann' },
      ],
    }),
    'commands[1].id is "ann", which names nothing by then',
  ],
  [
    'expects of a stranger',
    file({ commands: [ann], expect: [{ event: 'died', where: { by: { not: ['anne'] } } }] }),
    'where.by.not[0] is "anne"',
  ],
  ['gives a name twice', file({ commands: [ann, ann] }), 'commands[1].as gives the name "ann" again'],
  [
    'has two times for a command',
    file({ commands: [{ ...ann, time: 0, tick: 0 }] }),
    'both a time and a tick',
  ],
  [
    'has a command after its end',
    file({ commands: [{ ...ann, time: 1 }] }),
    'commands[0] is not before the end',
  ],
])('a file that %s gets an error that says so', (_, text, message) => {
  expect(refusal(text)).toMatch(message);
});

test('a file cut anywhere is refused', () => {
  for (let end = 0; end < text.length; end += 7) expect(refusal(text.slice(0, end))).toContain('not JSON');
});

test('with any value in any place, a file is read or gets a FoiError', () => {
  const paths = (value, path) =>
    typeof value === 'object' && value
      ? Object.entries(value).flatMap(([key, member]) => [[...path, key], ...paths(member, [...path, key])])
      : [];
  const places = paths({ ...sample, map: 0 }, []);
  let refused = 0;
  const property = fc.property(fc.constantFrom(...places), fc.jsonValue({ maxDepth: 2 }), (path, value) => {
    const copy = JSON.parse(text);
    path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = value;
    if (refusal(JSON.stringify(copy))) refused++;
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
  expect(refused).toBeGreaterThan(400);
});
