import { check, FoiError } from '@foi/sim';
import { SaxesParser } from 'saxes';
import * as v from 'valibot';

/** The longest text that any importer reads. */
export const MOST_CHARACTERS = 200_000_000;

export function refuse(message: string): never {
  throw new FoiError('bad-map', message);
}

/** Words from a file, short enough for a message. */
export function quote(words: string): string {
  return JSON.stringify(words.length > 60 ? `${words.slice(0, 60)}…` : words);
}

/** The first characters after any byte-order mark and blank lines. */
export function startOf(text: string): string {
  return text.trimStart().slice(0, 40);
}

/** Refuses text that is too long, or is not text at all, before any work is spent on it. */
export function checkText(input: unknown, subject: string, most = MOST_CHARACTERS): string {
  const text = check(v.string(), input, `${subject} text`);
  if (text.length > most) {
    const size = `${text.length} characters, over the limit of ${most}`;
    throw new FoiError('too-large', `${subject} text has ${size}; crop it`);
  }
  const start = text.slice(0, 40);
  if (start.includes('OSMHeader'))
    refuse(`${subject} text is PBF, not XML; convert it with "osmium cat in.pbf -o out.osm"`);
  if (['PK\x03\x04', '\x1f\ufffd', 'BZh'].some((mark) => start.startsWith(mark)))
    refuse(`${subject} text is a zip, gzip or bzip2 archive; unpack it first`);
  if (start.includes('\0')) refuse(`${subject} text is UTF-16 or binary; save it as UTF-8 text`);
  return text;
}

export function parseJson(text: string, subject: string): unknown {
  try {
    // Spaces in place of a byte-order mark keep the engine's positions right.
    return JSON.parse(text.replace(/^\ufeff+/, (marks) => ' '.repeat(marks.length)));
  } catch (error) {
    const cause = (error as Error).message.replace(/\s+/g, ' ').slice(0, 140);
    refuse(`${subject} text is broken or cut-off JSON (${cause}); mend it or save the file again`);
  }
}

/** Runs an XML parser over the text, once `listen` has given it handlers. */
export function parseXml(text: string, subject: string, listen: (parser: SaxesParser) => void): void {
  const parser = new SaxesParser();
  listen(parser);
  parser.on('error', ({ message }) => {
    const cause = message.replace(/^[\d:]+ |\.$/g, '').slice(0, 100);
    const cure = 'mend it or export the file again';
    refuse(`${subject} line ${parser.line} is broken or cut-off XML (${cause}); ${cure}`);
  });
  // XML allows nothing before its declaration, but pasted text often starts with a blank line.
  const xml = text.trimStart();
  parser.line = text.slice(0, text.length - xml.length).split('\n').length;
  parser.write(xml).close();
}
