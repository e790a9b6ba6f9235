// A top-down shooter on a plain WebSocket server. It has its own level, movement, bullets, health and respawns.
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import * as v from 'valibot';
import { WebSocketServer, type WebSocket } from 'ws';
import { PAGE } from './page';

export const TICK_MS = 50;
export const MAX_PLAYERS = 16;
const RESPAWN_MS = 3000;
const GUN = { everyMs: 300, damage: 25, range: 60 };
/** m/s, and metres. */
const SPEED = 5;
const RADIUS = 0.4;

/** The middles of the streets, which run both ways, with a square block between each four. */
export const STREETS = [10, 80, 150, 220, 290];
export const SIZE = 300;
const starts = STREETS.slice(0, -1).map((street) => street + 10);
export const BLOCKS = starts.flatMap((x) => starts.map((z) => ({ x, z, side: 50 })));

const axis = v.optional(v.pipe(v.number(), v.minValue(-1), v.maxValue(1)), 0);
const flag = v.optional(v.boolean(), false);
const aim = v.optional(v.pipe(v.number(), v.finite()), 0);
const keysSchema = v.object({ x: axis, z: axis, aim, fire: flag, handsUp: flag });
const messageSchema = v.pipe(v.string(), v.parseJson(), keysSchema);

export interface Spot {
  x: number;
  z: number;
}

/** Whatever stops a bullet. */
export interface Target extends Spot {
  id: string;
  radius: number;
}

export interface Player extends Target {
  keys: v.InferOutput<typeof keysSchema>;
  health: number;
  /** They can neither move nor shoot. */
  frozen: boolean;
  readyMs: number;
  diedMs: number;
}

interface GameEvents {
  join: [player: Player];
  leave: [player: Player];
  shot: [shooter: Player, end: Spot];
  /** Comes before the damage is done. */
  hit: [shooter: Player, target: Target, damage: number];
  respawn: [player: Player];
  /** Comes after the players have moved, and before the state is sent. */
  tick: [nowMs: number];
}

function isSolid(x: number, z: number, margin: number): boolean {
  const isNear = (at: number, start: number, side: number): boolean =>
    at > start - margin && at < start + side + margin;
  const isOutside = Math.min(x, z) < margin || Math.max(x, z) > SIZE - margin;
  return (
    isOutside || BLOCKS.some((block) => isNear(x, block.x, block.side) && isNear(z, block.z, block.side))
  );
}

export class Game extends EventEmitter<GameEvents> {
  readonly players = new Map<string, Player>();
  /** Things other than players, to draw and to shoot at. */
  mobs: Target[] = [];
  /** Sent with the next state. */
  news: object[] = [];
  private nowMs = 0;
  private joined = 0;
  private readonly http = createServer((_, response) =>
    response.setHeader('content-type', 'text/html').end(PAGE),
  );
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: 256 });

  /** Returns the port. With 0, it is any that is free. */
  async listen(port: number): Promise<number> {
    this.http.on('upgrade', (request, stream, head) =>
      this.sockets.handleUpgrade(request, stream, head, (socket) => this.admit(socket)),
    );
    await once(this.http.listen(port, '127.0.0.1'), 'listening');
    return (this.http.address() as AddressInfo).port;
  }

  async close(): Promise<void> {
    for (const socket of this.sockets.clients) socket.terminate();
    await once(this.http.close(), 'close');
  }

  /** Call it every `TICK_MS`. */
  tick(nowMs: number): void {
    this.nowMs = nowMs;
    for (const player of this.players.values()) {
      if (player.health === 0 && nowMs >= player.diedMs + RESPAWN_MS) this.respawn(player);
      if (player.health === 0 || player.frozen || player.keys.handsUp) continue;
      this.move(player);
      if (player.keys.fire && nowMs >= player.readyMs) this.shoot(player);
    }
    this.emit('tick', nowMs);
    const state = JSON.stringify({ players: [...this.players.values()], mobs: this.mobs, news: this.news });
    for (const socket of this.sockets.clients) socket.send(state);
    this.news = [];
  }

  hurt(player: Player, damage: number): void {
    if (player.health === 0) return;
    player.health = Math.max(player.health - damage, 0);
    if (player.health > 0) return;
    player.diedMs = this.nowMs;
    this.news.push({ type: 'death', id: player.id });
  }

  respawn(player: Player): void {
    Object.assign(player, this.spawnPoint(), { health: 100, frozen: false });
    this.emit('respawn', player);
  }

  /** The first place in a row at the middle crossroads that nobody stands on. */
  private spawnPoint(): Spot {
    const spot = { x: SIZE / 2, z: SIZE / 2 };
    const players = [...this.players.values()];
    while (players.some(({ x, z }) => Math.hypot(x - spot.x, z - spot.z) < 2)) spot.x += 4;
    return spot;
  }

  private admit(socket: WebSocket): void {
    // A bad frame closes its socket, and must not end the server.
    socket.on('error', () => socket.terminate());
    if (this.players.size >= MAX_PLAYERS) return socket.close(1013, 'the game is full');
    const id = `player-${++this.joined}`;
    const keys = v.parse(keysSchema, {});
    const player = {
      id,
      ...this.spawnPoint(),
      radius: RADIUS,
      keys,
      health: 100,
      frozen: false,
      readyMs: 0,
      diedMs: 0,
    };
    this.players.set(id, player);
    this.emit('join', player);
    socket.send(JSON.stringify({ you: id, blocks: BLOCKS }));
    socket.on('message', (data) => {
      const message = v.safeParse(messageSchema, String(data));
      if (message.success) player.keys = message.output;
    });
    socket.on('close', () => {
      this.players.delete(id);
      this.emit('leave', player);
    });
  }

  /** Each axis is tried alone, which slides along walls. */
  private move(player: Player): void {
    const { x, z } = player.keys;
    const stride = (SPEED * TICK_MS) / 1000 / Math.max(Math.hypot(x, z), 1);
    if (!isSolid(player.x + x * stride, player.z, RADIUS)) player.x += x * stride;
    if (!isSolid(player.x, player.z + z * stride, RADIUS)) player.z += z * stride;
  }

  private shoot(player: Player): void {
    player.readyMs = this.nowMs + GUN.everyMs;
    const targets = [...this.players.values()].filter((other) => other !== player && other.health > 0);
    const end = { x: player.x, z: player.z };
    const isStruck = ({ x, z, radius }: Target): boolean => Math.hypot(x - end.x, z - end.z) < radius;
    let struck: Target | undefined;
    for (let flown = 0; flown < GUN.range && !struck && !isSolid(end.x, end.z, 0); flown += 0.2) {
      end.x += 0.2 * Math.sin(player.keys.aim);
      end.z += 0.2 * Math.cos(player.keys.aim);
      struck = targets.find(isStruck) ?? this.mobs.find(isStruck);
    }
    this.news.push({ type: 'shot', from: { x: player.x, z: player.z }, to: end });
    this.emit('shot', player, end);
    if (!struck) return;
    this.emit('hit', player, struck, GUN.damage);
    const victim = this.players.get(struck.id);
    if (victim) this.hurt(victim, GUN.damage);
  }
}
