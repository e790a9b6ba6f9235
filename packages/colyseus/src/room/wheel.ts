import type { ClientUpdate, Room } from '@foi/ai';

/** One client's part in driving the cruisers that pursue its player. It gets none until it asks. */
export class Wheel {
  private isWilling = false;
  private isDriving = false;
  private report: unknown;
  private hadNews = false;

  constructor(
    private readonly game: Room,
    private readonly player: number,
  ) {
    game.setConnected(player, false);
  }

  offer(isWilling: boolean): void {
    this.isWilling = isWilling;
  }

  /** Only the last report before a tick is looked at, however many come. */
  receive(report: unknown): void {
    this.report = report;
  }

  beforeTick(): void {
    const { game, player, report } = this;
    if (this.isWilling !== this.isDriving) game.setConnected(player, (this.isDriving = this.isWilling));
    this.report = undefined;
    if (report !== undefined && this.isDriving) game.reportCars(player, report);
  }

  /** What to send with a patch. Of the empty updates between pursuits, only the first is sent. */
  news(): ClientUpdate | undefined {
    if (!this.isDriving || !this.game.state.people.get(this.player)) return undefined;
    const update = this.game.clientUpdate(this.player);
    const { hadNews } = this;
    this.hadNews = update.records.length > 0 || update.cars.length > 0;
    return hadNews || this.hadNews ? update : undefined;
  }
}
