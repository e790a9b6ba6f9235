const MAX_LINES = 12;

/** Indented lines for a message, cut short if there are many. */
export function list(lines: readonly string[]): string {
  const more = lines.length > MAX_LINES ? [`and ${lines.length - MAX_LINES} more`] : [];
  return [...lines.slice(0, MAX_LINES), ...more].map((line) => `\n  ${line}`).join('');
}
