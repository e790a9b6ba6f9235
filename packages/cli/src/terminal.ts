export interface Terminal {
  out(text: string): void;
  err(text: string): void;
  /** Shows a line in place of the last, where somebody is watching. An empty one wipes it. */
  progress?(text: string): void;
}

/** Text from a file or a flag, made safe to print: on one line, with nothing that a terminal would obey. */
export function oneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ').trim();
}

/** Prints lines that may hold text from a file. Each keeps its indent. */
export function printLines(terminal: Terminal, lines: readonly string[]): void {
  terminal.out(lines.map((line) => `${/^ */.exec(line)?.[0]}${oneLine(line)}\n`).join(''));
}
