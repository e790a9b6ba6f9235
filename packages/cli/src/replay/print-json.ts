import type { Terminal } from '../terminal';

/** Prints data that may hold text from a file. JSON alone leaves some control characters as they are. */
export function printJson(terminal: Terminal, data: unknown): void {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  terminal.out(`${JSON.stringify(data).replace(/\p{Cc}/gu, escape)}\n`);
}
