export interface Terminal {
  out(text: string): void;
  err(text: string): void;
}

/** Text from a file or a flag, made safe to print: on one line, with nothing that a terminal would obey. */
export function oneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ').trim();
}
