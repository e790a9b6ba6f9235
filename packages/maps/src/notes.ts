const EXAMPLES = 3;

/** Gathers what an import dropped or mended, as one line for each kind of fault. */
export class Notes {
  private readonly kinds = new Map<string, Set<string>>();

  /** `id` is what the source file calls the thing, such as "way 42". */
  add(kind: string, id: string): void {
    this.kinds.set(kind, (this.kinds.get(kind) ?? new Set<string>()).add(id));
  }

  lines(): string[] {
    return [...this.kinds].map(([kind, ids]) => {
      const examples = [...ids].slice(0, EXAMPLES).join(', ');
      return `${kind}: ${ids.size} (${examples}${ids.size > EXAMPLES ? ', …' : ''})`;
    });
  }
}
