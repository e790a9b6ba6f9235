/**
 * A zone is a set of gates: those that all have to be open for a walker to stand somewhere.
 * Zone 0 is the empty set.
 */
export class Zones {
  readonly gates: number[][] = [[]];
  private readonly byName = new Map<string, number>([['', 0]]);

  /** The zone of these gates, which are in rising order. */
  of(gates: number[]): number {
    const name = gates.join();
    let zone = this.byName.get(name);
    if (zone === undefined) {
      zone = this.gates.push(gates) - 1;
      this.byName.set(name, zone);
    }
    return zone;
  }

  /** The zone reached from `zone` by stepping over the border of `border`. */
  across(zone: number, border: number): number {
    if (zone === border) return 0;
    if (zone === 0 || border === 0) return zone + border;
    const [a, b] = [this.gates[zone], this.gates[border]];
    return this.of(
      [...a, ...b].filter((gate) => a.includes(gate) !== b.includes(gate)).sort((p, q) => p - q),
    );
  }
}
