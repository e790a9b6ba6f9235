import type { AnyBrain, RoomEvent } from '@foi/ai';
import { defineFoiRoom, type FoiRoomClass } from '@foi/colyseus';
import { generateCity } from '@foi/maps';
import { compileMap, FoiError, THROWABLES, WEAPONS } from '@foi/sim';
import { accessSync, constants, mkdirSync } from 'node:fs';
import { explaining } from '../files';
import { loadMap } from '../load-map';

export interface MatchFlags {
  map?: string;
  cellSize?: number;
  blocks?: number;
  seed?: string;
  players: number;
  stars: number;
  population?: boolean;
  clientCars?: boolean;
  npcs?: number;
  record?: string;
  maxRooms: number;
}

/** The room that `foi serve` hosts: a sandbox, in which players have a car if there are roads, and every weapon. */
export function defineMatch(flags: MatchFlags, brains: AnyBrain[]): FoiRoomClass {
  const { cellSize, blocks = 6, seed, stars, npcs = 1, record, maxRooms } = flags;
  if (flags.map === undefined && cellSize !== undefined)
    throw new FoiError('bad-argument', '--cell-size is for a grid; give one with --map');
  if (brains.length === 0 && flags.npcs !== undefined)
    throw new FoiError('bad-argument', '--npcs needs brains; give them with --brains');
  const map =
    flags.map === undefined
      ? compileMap(generateCity({ seed: seed ?? 'bay', blocks }))
      : loadMap(flags.map, { cellSize }).map;
  const Base = defineFoiRoom({
    map,
    seed,
    brains,
    record,
    maxRooms,
    population: flags.population,
    tuning: { clientCars: { enabled: flags.clientCars === true } },
    maxClients: flags.players,
    player: map.roads.links.length > 0 ? { car: 'sedan' } : {},
    weapons: WEAPONS.filter((weapon) => weapon !== 'bite'),
    throwables: THROWABLES,
  });
  if (record !== undefined)
    explaining(`cannot record into ${record}`, () => {
      mkdirSync(record, { recursive: true });
      accessSync(record, constants.W_OK);
    });

  return class extends Base {
    override onStart(): void {
      for (const brain of brains) for (let i = 0; i < npcs; i++) this.game.addNpc({ brain });
    }

    override onPlayerJoin(player: number): void {
      if (stars > 0) this.game.setStars(player, stars);
    }

    override onTick(events: readonly RoomEvent[]): void {
      for (const event of events)
        if (event.type === 'respawned' && this.game.scene.actors.get(event.id)?.role === 'player')
          this.onPlayerJoin(event.id);
    }
  };
}
