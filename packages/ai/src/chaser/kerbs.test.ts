import { createRoom } from '@foi/ai';
import { generateCity } from '@foi/maps';
import { between, compileMap } from '@foi/sim';
import { expect, test } from 'vitest';

test('drivers who all need a place to park take turns to search, and each gets one', () => {
  const map = compileMap(generateCity({ blocks: 4 }));
  const room = createRoom({ map });
  const { footprint, height } = map.data.buildings[0];
  const [x, z] = between(footprint[0], footprint[2], 0.5);
  room.addPlayer({ at: { x, y: height, z }, hosted: true });
  for (let i = 0; i < 90; i++) room.addChaser({ car: 'sedan', profile: { like: 'brawler', tracks: true } });

  const nodes = Array.from({ length: 70 }, () => (room.step(), room.scene.npc.kerbNodes));
  expect(nodes.reduce((sum, each) => sum + each)).toBeGreaterThan(5000);
  expect(Math.max(...nodes)).toBeLessThan(2500);
  expect(room.scene.chasers.rows.filter(({ kerbForX }) => kerbForX === 0)).toHaveLength(0);
});
