/** m/s below which a body counts as standing. */
const STANDING = 0.5;

/** What the hunters of some rooms did, so that an idle room cannot win. */
export class Tally {
  paths = 0;
  shots = 0;
  private readonly modes = new Map<string, number>();
  private readonly speeds = { people: [] as number[], cars: [] as number[] };
  private seeing = 0;

  /** Notes what one hunter is doing now. */
  sample(mode: string, drives: boolean, speed: number, seesTarget: boolean): void {
    this.modes.set(mode, (this.modes.get(mode) ?? 0) + 1);
    this.speeds[drives ? 'cars' : 'people'].push(speed);
    if (seesTarget) this.seeing++;
  }

  /** Whether most were on the move, over the whole run and in its last quarter, and some fought. */
  get isBusy(): boolean {
    const spans = Object.values(this.speeds).flatMap((speeds) => [speeds, lastQuarter(speeds)]);
    return this.shots > 0 && spans.every((speeds) => movingShare(speeds) > 0.7);
  }

  /** Two lines. `seconds` is the play of all the rooms, added up. */
  describe(who: string, seconds: number): string[] {
    const samples = this.speeds.people.length + this.speeds.cars.length;
    const modes = [...this.modes]
      .filter(([, count]) => count >= samples / 200)
      .sort((a, b) => b[1] - a[1])
      .map(([mode, count]) => `${mode} ${percent(count / samples)}`);
    const rates = `${Math.round(this.paths / seconds)} paths and ${Math.round(this.shots / seconds)} shots a second`;
    const motion = Object.entries(this.speeds).map(
      ([kind, speeds]) =>
        `${kind} at ${mean(speeds)} m/s (${mean(lastQuarter(speeds))} in the last quarter), ${percent(movingShare(speeds))} moving`,
    );
    return [
      `${who}: ${modes.join(', ')}; ${percent(this.seeing / samples)} see a player; ${rates}`,
      `${who}: ${motion.join('; ')}`,
    ];
  }
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;
const mean = (values: number[]): string =>
  (values.reduce((sum, value) => sum + value, 0) / values.length).toFixed(1);
const lastQuarter = (values: number[]): number[] => values.slice(Math.floor(0.75 * values.length));
const movingShare = (speeds: number[]): number =>
  speeds.filter((speed) => speed > STANDING).length / speeds.length;
