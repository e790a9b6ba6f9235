import { CloseCode, type Room } from '@colyseus/sdk';
import type { ClientUpdate, RoomEvent, RoomView } from '@foi/ai';
import type { Controls, MapData } from '@foi/sim';
import { MESSAGE, ROOM_FAILED } from '../wire/protocol';
import { readView } from '../wire/read-view';
import type { FoiState } from '../wire/state';
import { Sender } from './sender';

/** `left` is by the client's wish or the room's. `lost` is a connection that could not be got back. */
export type Ending = 'left' | 'shutdown' | 'failed' | 'lost';

const ENDINGS: Record<number, Ending> = {
  [CloseCode.CONSENTED]: 'left',
  [CloseCode.SERVER_SHUTDOWN]: 'shutdown',
  [ROOM_FAILED]: 'failed',
};

export interface SeatView {
  sessionId: string;
  /** 0 for a client that only watches. */
  player: number;
  connected: boolean;
  /** When a dead or arrested player comes back, or 0. */
  respawnTick: number;
}

export interface MatchEvents {
  /** A patch has come, with the events since the last. */
  update(events: readonly RoomEvent[]): void;
  /** The server did not take an input. It says so at most once a second. */
  refused(message: string): void;
  /** For `driveCars`. */
  cars(update: ClientUpdate): void;
  /** The connection has gone, and the client is trying to get it back. */
  drop(): void;
  reconnect(): void;
  end(ending: Ending): void;
}

/** Long enough for a large map on a slow link. */
const MAP_MILLISECONDS = 60_000;

/** A client's side of one match. */
export class Match {
  /** Set once the match is over for this client. */
  ending: Ending | undefined;
  private readonly listeners = new Map<keyof MatchEvents, Set<(detail: never) => void>>();
  private readonly sender: Sender;
  private events: RoomEvent[] = [];
  private latest: RoomView | undefined;
  private mapData: Promise<MapData> | undefined;

  /** `room` is the SDK's own, for your own messages and state. */
  constructor(readonly room: Room<unknown, FoiState>) {
    this.sender = new Sender(room as Room);
    // The SDK gives up at once on a connection under five seconds old.
    room.reconnection.minUptime = 0;
    room.onMessage(MESSAGE.events, (events: RoomEvent[]) => (this.events = this.events.concat(events)));
    room.onMessage(MESSAGE.refused, (message: string) => this.emit('refused', message));
    room.onMessage(MESSAGE.cars, (update: ClientUpdate) => this.emit('cars', update));
    room.onStateChange(() => {
      const { events } = this;
      this.events = [];
      this.latest = undefined;
      this.emit('update', events);
    });
    room.onDrop(() => this.emit('drop'));
    room.onReconnect(() => {
      this.sender.resend();
      this.emit('reconnect');
    });
    room.onLeave((code) => {
      this.sender.stop();
      this.emit('end', (this.ending = ENDINGS[code] ?? 'lost'));
    });
  }

  /** The id of the actor that this client controls, or 0 if it only watches. */
  get player(): number {
    return this.room.state.seats.get(this.room.sessionId)?.player ?? 0;
  }

  /** Everybody in the room. */
  get seats(): SeatView[] {
    return Array.from(this.room.state.seats, ([sessionId, seat]) => ({ sessionId, ...seat.toJSON() }));
  }

  /** The room at the last patch. A patch makes a new one, so old ones can be kept. */
  view(): RoomView {
    return (this.latest ??= readView(this.room.state));
  }

  /** Presses controls, which are held until changed. Call it as often as you like. A bad one throws a `FoiError`. */
  setInput(controls: Partial<Controls>): void {
    this.sender.add(controls);
  }

  /** The room's map, to give to `compileMap`. It is fetched once. */
  map(): Promise<MapData> {
    return (this.mapData ??= this.fetchMap().catch((error: unknown) => {
      this.mapData = undefined;
      throw error;
    }));
  }

  /** Returns a function that ends it. */
  on<Name extends keyof MatchEvents>(name: Name, listener: MatchEvents[Name]): () => void {
    const listeners = this.listeners.get(name) ?? new Set();
    this.listeners.set(name, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  /** Gives up the seat. While the connection is down it can only stop trying, and the seat runs out by itself. */
  async leave(): Promise<void> {
    const { room } = this;
    if (this.ending) return;
    room.reconnection.enabled = false;
    if (room.connection.isOpen) return void (await room.leave());
    room.onLeave.invoke(CloseCode.CONSENTED);
    // A try that is already on its way may yet get through.
    room.onReconnect(() => queueMicrotask(() => void room.leave()));
  }

  private async fetchMap(): Promise<MapData> {
    const bytes = await this.room.request(MESSAGE.map, undefined, { timeout: MAP_MILLISECONDS });
    const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
    return (await new Response(text).json()) as MapData;
  }

  private emit<Name extends keyof MatchEvents>(name: Name, ...[detail]: Parameters<MatchEvents[Name]>): void {
    for (const listener of this.listeners.get(name) ?? []) listener(detail as never);
  }
}
