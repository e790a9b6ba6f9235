// All that the shooter needs to have police. Its players stay its own; the officers and their cars are foi's.
import { createRoom, type Room, type RoomEvent } from '@foi/ai';
import { compileMap, createClock } from '@foi/sim';
import { BLOCKS, SIZE, STREETS, type Game, type Player } from './game';

// prettier-ignore
const map = compileMap({
  format: 'foi-map',
  version: 1,
  bounds: { minX: 0, minZ: 0, maxX: SIZE, maxZ: SIZE },
  roads: STREETS.flatMap((at) => [
    { points: STREETS.map((along) => [at, along] as const), width: 14 },
    { points: STREETS.map((along) => [along, at] as const), width: 14 },
  ]),
  buildings: BLOCKS.map(({ x, z, side }) => ({
    footprint: [[x, z], [x + side, z], [x + side, z + side], [x, z + side]],
  })),
});

export function addPolice(game: Game, seed = 0): Room {
  const room = createRoom({ map, seed });
  const clock = createClock();
  const players = new Map<number, Player>();
  const idOf = (name: string): number => [...players].find(([, { id }]) => id === name)?.[0] ?? Number(name);

  game.on('join', (player) => {
    const at = { x: player.x, z: player.z };
    players.set(room.addPlayer({ at, hosted: true, weapon: 'pistol' }), player);
  });
  game.on('leave', (player) => {
    room.remove(idOf(player.id));
    players.delete(idOf(player.id));
  });
  game.on('respawn', ({ id, x, z }) => room.respawn(idOf(id), { at: { x, z } }));
  game.on('shot', ({ id }, to) => {
    room.reportShot(idOf(id), { to });
    // Officers count only the shots that they hear, so a neighbour phones in the first.
    if (!room.view().wanted.some(({ player }) => player === idOf(id))) room.reportCrime(idOf(id), 'shooting');
  });
  game.on('hit', (shooter, target, damage) => room.damage(idOf(target.id), damage, { by: idOf(shooter.id) }));

  game.on('tick', (nowMs) => {
    for (const [id, { x, z, keys, health }] of players) {
      room.setPose(id, { x, z, heading: keys.aim });
      room.setInput(id, { surrender: keys.handsUp });
      room.setStatus(id, { health });
    }
    for (let due = clock.advance(nowMs); due > 0; due--) room.step().forEach(answer);
    game.mobs = room
      .view()
      .actors.filter(({ police, car, health }) => police && !car && health > 0)
      .map(({ id, x, z, kind }) => ({ id: String(id), x, z, radius: kind === 'car' ? 1.5 : 0.4 }));
  });

  function answer(event: RoomEvent): void {
    if (event.type === 'shot' && !players.has(event.by)) game.news.push(event);
    const id =
      'target' in event ? event.target : 'player' in event ? event.player : 'id' in event && event.id;
    const player = players.get(id || 0);
    if (!id || !player) return;
    // A hit whose cause is the host is one of the game's own, which it has counted already.
    if (event.type === 'hit' && event.cause !== 'host') {
      game.hurt(player, event.damage);
      room.setStatus(id, { health: player.health, down: event.downSeconds });
      if (event.downSeconds) player.frozen = true;
    }
    if (event.type === 'gotUp') player.frozen = false;
    if (event.type === 'starsChanged') game.news.push({ type: 'stars', id: player.id, stars: event.stars });
    if (event.type === 'arrested') {
      game.news.push({ type: 'arrest', id: player.id });
      game.respawn(player);
    }
  }
  return room;
}
