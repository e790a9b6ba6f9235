import {
  CloseCode,
  logger,
  matchMaker,
  ErrorCode,
  ServerError,
  Room as ColyseusRoom,
  type Client,
  type RoomException,
  type RoomMethodName,
} from '@colyseus/core';
import type { PlayerOptions, Room, RoomEvent, RoomView } from '@foi/ai';
import { createClock, FoiError, TICK_SECONDS, type Clock } from '@foi/sim';
import { MESSAGE, ROOM_FAILED } from '../wire/protocol';
import { FoiState } from '../wire/state';
import { viewWriter } from '../wire/write-view';
import { copyFrames, inOneWrite, provideWebSocket, refuseCreation } from './mend-colyseus';
import { packMap } from './pack-map';
import { recordMatch, type MatchFile } from './record-match';
import { Seat } from './seat';
import { checkSettings, createGame, type CheckedSettings, type FoiSettings } from './settings';

/** A throw from these may have left the match half done. From any other, it ends only that call. */
const FATAL: readonly RoomMethodName[] = ['setTimestep', 'setTimeout', 'setInterval'];

/** A Colyseus room that runs one match. If you override one of Colyseus's own hooks, call `super`. */
export abstract class FoiRoom<State extends FoiState = FoiState> extends ColyseusRoom<{ state: State }> {
  /** The match. Every call made on it is replicated and recorded. */
  game!: Room;
  settings!: CheckedSettings;
  /** Its `dropped` counts the ticks that stalls have cost. */
  ticker!: Clock;
  /** The file that the match is recorded to, if any. */
  recordingPath: string | undefined;

  readonly #seats = new Map<string, Seat>();
  /** The connections that have had the map. */
  readonly #mapped = new WeakSet<Client>();
  #events: RoomEvent[] = [];
  #ticksToPatch = 0;
  #view: RoomView | undefined;
  #writeView!: (view: RoomView) => void;
  #file: MatchFile | undefined;
  #isOver = false;

  /** Says what the match is. It is given nothing, so that no client can choose any of it. */
  abstract configure(): FoiSettings | Promise<FoiSettings>;

  /** Called once, before the first tick and the first player. */
  onStart?(): void | Promise<void>;
  onPlayerJoin?(player: number, client: Client): void;
  /** Called while the player is still in the match. */
  onPlayerLeave?(player: number, client: Client): void;
  /** Called after every tick, with what happened in it. */
  onTick?(events: readonly RoomEvent[]): void;
  /** Whether clients are sent an event. Without it, they get all of them. */
  isPublic?(event: RoomEvent): boolean;

  /** What a client's player is added with, or `null` if it only watches. `options` are the client's: check them. */
  playerFor(_client: Client, options: unknown): PlayerOptions | null {
    return (options as { spectate?: unknown } | null)?.spectate === true ? null : this.settings.player;
  }

  /** A client's player, or 0. */
  playerOf({ sessionId }: Pick<Client, 'sessionId'>): number {
    return this.#seats.get(sessionId)?.player ?? 0;
  }

  /** A player's client, while it is connected. */
  clientOf(player: number): Client | undefined {
    return player ? this.clients.find((client) => this.playerOf(client) === player) : undefined;
  }

  override onCreate(options?: unknown): Promise<void>;
  override onCreate(): Promise<void> {
    return this.#create().catch(refuseCreation);
  }

  async #create(): Promise<void> {
    provideWebSocket();
    const settings = (this.settings = checkSettings(await this.configure()));
    if (matchMaker.stats.local.roomCount >= settings.maxRooms)
      throw new ServerError(
        ErrorCode.APPLICATION_ERROR,
        'this server has no space for another room; try later',
      );
    this.game = createGame(settings, this.roomId);
    this.ticker = createClock({ maxCatchUp: settings.maxCatchUp });
    // A subclass may have set these three as fields, as is usual in Colyseus.
    if (this.maxClients === Infinity) this.maxClients = settings.maxClients;
    if (this.maxMessagesPerSecond === Infinity) this.maxMessagesPerSecond = settings.maxMessagesPerSecond;
    const state: unknown = this.state ?? new FoiState();
    if (!(state instanceof FoiState))
      throw new FoiError('bad-argument', "this room's state is not a FoiState; make it with FoiState.extend");
    state.mapFingerprint = settings.map.fingerprint;
    state.walkerRadius = settings.map.navigation.walkerRadius;
    if (settings.tuning?.clientCars?.enabled) state.carTuning = JSON.stringify(settings.tuning);
    this.#writeView = viewWriter(state);
    if (!this.state) this.state = state as this['state'];
    this.#listen();
    if (settings.record !== undefined) this.#file = recordMatch(this.game, settings.record, this.roomId);
    this.recordingPath = this.#file?.path;
    await this.onStart?.();

    this.setTimestep(() => this.#advance(), 1000 * TICK_SECONDS);
    // Patches follow ticks, and not a timer of their own. Set any sooner, this would start another timer.
    this.patchRate = null;
  }

  override onJoin(client: Client, options?: unknown): void | Promise<void> {
    copyFrames(client);
    const seat = new Seat(this.game, this.settings, this.playerFor(client, options));
    this.#seats.set(client.sessionId, seat);
    this.state.seats.set(client.sessionId, seat.state);
    if (seat.player) this.onPlayerJoin?.(seat.player, client);
    // So that the first state that the client gets has its player in it.
    this.#mirror();
  }

  override onDrop(client: Client, code?: number): void | Promise<void> {
    const seat = this.#seats.get(client.sessionId);
    const { reconnectSeconds } = this.settings;
    if (!seat || this.#isOver || code === CloseCode.SERVER_SHUTDOWN) return;
    seat.drop();
    // Colyseus calls `onLeave` if it does not come back.
    if (reconnectSeconds > 0) this.allowReconnection(client, reconnectSeconds).catch(() => undefined);
  }

  override onReconnect(client: Client): void | Promise<void> {
    copyFrames(client);
    this.#seats.get(client.sessionId)?.reconnect();
  }

  override onLeave(client: Client, code?: number): void | Promise<void>;
  override onLeave(client: Client): void {
    const seat = this.#seats.get(client.sessionId);
    if (!seat || this.#isOver) return;
    try {
      if (seat.player) this.onPlayerLeave?.(seat.player, client);
    } finally {
      this.#seats.delete(client.sessionId);
      this.state.seats.delete(client.sessionId);
      seat.leave();
    }
  }

  override onDispose(): void | Promise<void> {
    this.#isOver = true;
    this.#file?.close();
  }

  /** The recording is closed at once, since disposal waits for Redis, which may be down. */
  override disconnect(closeCode?: number): Promise<unknown> {
    const closing = super.disconnect(closeCode);
    this.#file?.close();
    return closing;
  }

  override onUncaughtException(error: RoomException, method: RoomMethodName): void {
    if (FATAL.includes(method)) this.#fail(error.cause);
    // Colyseus reports these itself, and refuses the client.
    else if (!['onCreate', 'onAuth', 'onJoin'].includes(method))
      logger.error(`room ${this.roomId} threw in ${method}:`, error.cause);
  }

  #listen(): void {
    const seatOf = (client: Client): Seat | undefined => this.#seats.get(client.sessionId);
    this.onMessage(MESSAGE.input, (client, message) => {
      const refusal = seatOf(client)?.receive(message);
      if (refusal) client.send(MESSAGE.refused, refusal);
    });
    this.onMessage(MESSAGE.drive, (client, will) => seatOf(client)?.wheel?.offer(will === true));
    this.onMessage(MESSAGE.poses, (client, report) => seatOf(client)?.wheel?.receive(report));
    this.onMessage(MESSAGE.map, (client, _, context) => {
      if (this.#mapped.has(client)) return context.reject('this connection has had the map');
      this.#mapped.add(client);
      return packMap(this.settings.map);
    });
  }

  #advance(): void {
    try {
      for (let due = this.ticker.advance(performance.now()); due > 0 && !this.#isOver; due--) this.#tick();
      if (this.#ticksToPatch <= 0 && !this.#isOver) this.#patch();
    } catch (error) {
      this.#fail(error);
    }
  }

  #tick(): void {
    for (const seat of this.#seats.values()) seat.beforeTick();
    const events = this.game.step();
    this.#ticksToPatch--;
    for (const event of events) {
      if (this.isPublic?.(event) ?? true) this.#events.push(event);
      for (const seat of this.#seats.values()) seat.notice(event);
    }
    const result: unknown = this.onTick?.(events);
    // Left alone, an async hook that threw would end the process.
    if (result instanceof Promise) result.catch((error) => this.#fail(error));
  }

  #patch(): void {
    const { patchTicks } = this.settings;
    this.#ticksToPatch = patchTicks + (this.#ticksToPatch % patchTicks);
    this.#mirror();
    inOneWrite(this.clients, () => {
      for (const client of this.clients) {
        const update = this.#seats.get(client.sessionId)?.wheel?.news();
        if (update) client.send(MESSAGE.cars, update);
      }
      if (this.#events.length > 0) this.broadcast(MESSAGE.events, this.#events);
      this.#events = [];
      this.broadcastPatch();
    });
    if (this.#file?.hasStopped) this.#file.close();
  }

  #mirror(): void {
    this.#writeView((this.#view = this.game.view(undefined, this.#view)));
  }

  /** Ends this room alone. The cause goes to the log, and not to the clients. */
  #fail(cause: unknown): void {
    if (this.#isOver) return;
    this.#isOver = true;
    logger.error(`room ${this.roomId} failed at tick ${this.game?.tick}:`, cause);
    Promise.resolve()
      .then(() => this.disconnect(ROOM_FAILED))
      .catch((error) => logger.error(`room ${this.roomId} could not close:`, error));
  }
}
