import { findFreeSpot, type PlayerOptions, type Room, type RoomEvent } from '@foi/ai';
import { buildOf, check, controlsSchema, FoiError, TICKS_PER_SECOND, toTicks } from '@foi/sim';
import { Inbox, RELEASED, type Input } from '../wire/inbox';
import { SeatState } from '../wire/state';
import { Wheel } from './wheel';
import type { CheckedSettings } from './settings';

/** One client's hold on one player: what it presses, and the player's deaths, arrests and returns. */
export class Seat {
  readonly state = new SeatState();
  /** Only where clients may drive cruisers. */
  readonly wheel: Wheel | undefined;
  private readonly inbox = new Inbox();
  /** What the client holds down, to press again after a respawn. */
  private held: Input = {};
  /** The car that the player last started in. */
  private car = 0;
  /** The first tick at which the client may be told of another refusal. */
  private quietUntil = 0;

  /** Without `options`, the client only watches. */
  constructor(
    private readonly game: Room,
    private readonly settings: CheckedSettings,
    private readonly options: PlayerOptions | null,
  ) {
    if (!options) return;
    this.state.player = game.addPlayer(options);
    if (settings.tuning?.clientCars?.enabled) this.wheel = new Wheel(game, this.state.player);
    if (typeof options.car !== 'number') this.car = game.state.bodies.get(this.state.player)?.car ?? 0;
  }

  /** It is 0 too once the game has removed them. */
  get player(): number {
    if (!this.game.state.people.get(this.state.player)) this.state.player = this.state.respawnTick = 0;
    return this.state.player;
  }

  /** Queues a client's message for the next tick. Returns why not, at most once a second. */
  receive(message: unknown): string | undefined {
    try {
      this.queue(message);
    } catch (error) {
      if (!(error instanceof FoiError)) throw error;
      if (this.game.tick < this.quietUntil) return undefined;
      this.quietUntil = this.game.tick + TICKS_PER_SECOND;
      return error.message;
    }
    return undefined;
  }

  private queue(message: unknown): void {
    if (!this.player) throw new FoiError('blocked', 'this client has no player to control');
    const input = check(controlsSchema, message, 'input');
    const { weapons, throwables } = this.settings;
    const { weapon, throw: thrown } = input;
    const mayDraw =
      !weapon || weapon === 'none' || weapon === this.options?.weapon || weapons.includes(weapon);
    const mayThrow = !thrown || throwables.includes(thrown);
    if (!mayDraw) delete input.weapon;
    if (!mayThrow) delete input.throw;
    // The rest still counts, or a refused weapon would leave a key stuck down.
    this.inbox.add(input);
    if (!mayDraw || !mayThrow)
      throw new FoiError('blocked', `this room gives players no ${mayDraw ? thrown : weapon}`);
  }

  beforeTick(): void {
    if (this.wheel && this.player) this.wheel.beforeTick();
    const input = this.inbox.take();
    if (!input && !this.state.respawnTick) return;
    if (!this.player) return;
    Object.assign(this.held, input);
    if (!this.state.respawnTick) this.press(input as Input);
    else if (this.game.tick >= this.state.respawnTick) this.respawn();
  }

  notice(event: RoomEvent): void {
    const { player, respawnTick } = this.state;
    // The game may bring them back sooner.
    if (event.type === 'respawned' && event.id === player && respawnTick) this.resume();
    const isOut =
      (event.type === 'died' && event.id === player) ||
      (event.type === 'arrested' && event.player === player);
    const { respawnSeconds } = this.settings;
    if (!isOut || respawnSeconds === null || !this.player) return;
    this.state.respawnTick = this.game.tick + toTicks(respawnSeconds);
    this.game.setInput(player, { ...RELEASED, handbrake: true, surrender: event.type === 'arrested' });
  }

  /** Lets go of everything, and keeps a car from rolling on. */
  drop(): void {
    this.state.connected = false;
    this.inbox.clear();
    this.held = {};
    this.wheel?.offer(false);
    if (this.player && !this.state.respawnTick) this.press({ ...RELEASED, brake: 1 });
  }

  reconnect(): void {
    this.state.connected = true;
    this.inbox.add({ brake: 0 });
  }

  leave(): void {
    if (this.player) this.game.remove(this.player);
    this.removeCar();
  }

  private press(input: Input): void {
    // The car that a client asks for may have gone since it last heard.
    if (input.car && !this.game.state.cars.get(input.car)) input.car = 0;
    this.game.setInput(this.state.player, input);
  }

  private resume(): void {
    this.state.respawnTick = 0;
    if (this.player) this.press({ ...RELEASED, ...this.held, throw: null });
  }

  /** They come back as they joined, but under the same id. */
  private respawn(): void {
    const { game, player } = this;
    const { at, heading, car, hosted } = this.options as PlayerOptions;
    const model = typeof car === 'number' ? undefined : car;
    try {
      const stream = { randomState: Number.parseInt(game.hash(), 16) | 0 };
      const build = model === undefined ? undefined : buildOf(game.state, model);
      const spot = at ? { ...at, heading } : findFreeSpot(game.state, stream, heading, build);
      const place = { at: spot, heading: spot.heading };
      game.respawn(player, place);
      this.resume();
      game.setStars(player, 0);
      this.removeCar();
      if (model !== undefined) game.setSeat(player, (this.car = game.addCar({ ...place, model, hosted })), 0);
    } catch (error) {
      if (!(error instanceof FoiError && (error.code === 'full' || error.code === 'blocked'))) throw error;
      // With no room for a car they walk, and with none for themselves they wait.
      if (this.state.respawnTick) this.state.respawnTick += TICKS_PER_SECOND;
    }
  }

  private removeCar(): void {
    const seats = this.game.state.cars.get(this.car)?.seats.toJSON();
    if (seats?.every((id) => id === 0)) this.game.remove(this.car);
    this.car = 0;
  }
}
