import { check, FoiError, isRecord } from '@foi/sim';
import { CAR_SUFFIX } from '../names';
import { SCENARIO_LIMITS, type Scenario } from './scenario';
import { commandSchema, expectationSchema, scenarioSchema } from './schema';
import { ANY_NAME, quote, substitute, type Lookup } from './substitute';
import { timelineOf } from './timeline';

const LINE_END = /\r\n?|\n/;

/** Reads a scenario file's text, or throws a `FoiError` that names the first fault and its place. */
export function parseScenario(text: string): Scenario {
  if (typeof text !== 'string')
    throw new FoiError('bad-argument', 'parseScenario takes text; decode the file as UTF-8 first');
  if (text.length > SCENARIO_LIMITS.characters) {
    const size = `${text.length} characters, over the limit of ${SCENARIO_LIMITS.characters}`;
    throw new FoiError('too-large', `the scenario has ${size}; move its map to a file, or shorten it`);
  }
  return checkScenario(readJson(text.replace(/^\ufeff/, '')));
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new FoiError('bad-argument', `the scenario is not JSON: ${explain(error as Error, text)}`);
  }
}

/** Engines word these errors differently, and not all give a position. */
function explain({ message }: Error, text: string): string {
  if (text.trim() === '') return 'it is empty';
  if (text.includes('\0')) return 'it is binary or UTF-16; save it as UTF-8';
  const position = positionIn(text, message);
  const isCut = /^Unexpected (end of|EOF)/i.test(message) || position >= text.trimEnd().length;
  if (isCut) return `it is cut short, at line ${text.split(LINE_END).length}`;
  const cause = message.replace(/( in JSON)? at position [^]*|, (\.\.\.)?"[^]*/, '').replace(/\s+/g, ' ');
  if (Number.isNaN(position)) return cause;
  const lines = text.slice(0, position).split(LINE_END);
  return `${cause} at line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
}

/** V8 gives a position, or else quotes the ten characters on each side of it. Otherwise NaN. */
function positionIn(text: string, message: string): number {
  const [, cut, quoted] = /^Unexpected token '[^]', (\.\.\.)?"([^]*)"\.* is not/.exec(message) ?? [];
  if (quoted === undefined) return Number(/ at position (\d+)/.exec(message)?.[1]);
  return cut ? text.indexOf(quoted) + 10 : quoted.length < text.length ? quoted.length - 10 : NaN;
}

/** Returns `data` if it is a sound scenario. Its map is checked when it runs. */
export function checkScenario(data: unknown): Scenario {
  checkFormat(data);
  checkDepth(data, []);
  check(scenarioSchema, substitute(scenarioSchema, data, 'scenario', ANY_NAME), 'scenario');
  checkNames(data as Scenario);
  return data as Scenario;
}

function checkFormat(data: unknown): void {
  const { format, version } = isRecord(data) ? data : ({} as Record<string, unknown>);
  if (format !== 'foi-scenario') {
    const found = typeof format === 'string' ? `its format is ${quote(format)}` : 'it names no format';
    const cure = 'a scenario is an object with "format": "foi-scenario"';
    throw new FoiError('bad-argument', `this is not a scenario: ${found}; ${cure}`);
  }
  if (typeof version === 'number' && version > 1)
    throw new FoiError(
      'bad-argument',
      `the scenario is version ${version}, and this foi reads 1; upgrade foi`,
    );
}

function checkDepth(value: unknown, keys: string[]): void {
  if (typeof value !== 'object' || value === null) return;
  if (keys.length >= SCENARIO_LIMITS.depth) {
    const place = quote(keys.slice(0, 3).join('.'));
    throw new FoiError(
      'too-large',
      `the scenario is nested over ${keys.length} deep in ${place}; flatten it`,
    );
  }
  for (const [key, member] of Object.entries(value)) {
    keys.push(key);
    checkDepth(member, keys);
    keys.pop();
  }
}

/** Every name is given once, and before it is used. */
function checkNames(scenario: Scenario): void {
  const given = new Set<string>();
  const mustKnow = (name: string, path: string): void => {
    if (given.has(name.endsWith(CAR_SUFFIX) ? name.slice(0, -CAR_SUFFIX.length) : name)) return;
    const known = given.size > 0 ? `, or use ${[...given].slice(0, 12).map(quote).join(', ')}` : '';
    const cure = `name something with "as" first${known}`;
    throw new FoiError('unknown-id', `${path} is ${quote(name)}, which names nothing by then; ${cure}`);
  };
  const lookup: Lookup = {
    id: (name, path) => (mustKnow(name, path), ANY_NAME.id(name, path)),
    point: (name, path) => (mustKnow(name, path), ANY_NAME.point(name, path)),
  };
  for (const { command, path } of timelineOf(scenario)) {
    substitute(commandSchema, command, path, lookup);
    if (command.as === undefined) continue;
    if (given.has(command.as))
      throw new FoiError(
        'bad-argument',
        `${path}.as gives the name ${quote(command.as)} again; pick another`,
      );
    given.add(command.as);
  }
  scenario.expect?.forEach((each, i) => substitute(expectationSchema, each, `scenario.expect[${i}]`, lookup));
}
