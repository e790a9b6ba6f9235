import { PerspectiveCamera } from 'three';
import { expect, test } from 'vitest';
import { EffectsLayer } from './effects-layer';

const view = { actors: [], clouds: [], fires: [], strips: [], items: [] };
const shot = { type: 'shot', tick: 60, lethal: true, from: { x: 0, y: 1, z: 0 }, to: { x: 9, y: 1, z: 0 } };

/** Returns a function that draws a frame, and gives where every shape in it is. */
function watch(isLifted = false) {
  const layer = new EffectsLayer({ camera: new PerspectiveCamera(), isLifted: () => isLifted });
  layer.reset({ map: { geometry: { gates: [] } } });
  return (seconds, more = {}) => {
    layer.update({ view, events: [], seconds, hasJumped: false, ...more });
    const meshes = layer.object.getObjectsByProperty('isInstancedMesh', true);
    return meshes.flatMap((mesh) => [...mesh.instanceMatrix.array.slice(0, 16 * mesh.count)]);
  };
}

test('a shot stands still in a pause, and fades as the match goes on', () => {
  const draw = watch();
  const first = draw(1.05, { events: [shot] });
  expect(first).not.toEqual([]);
  expect(draw(1.05)).toEqual(first);
  expect(draw(1.1)).not.toEqual(first);
  expect(draw(2)).toEqual([]);
});

test('nothing lingers across a jump', () => {
  const draw = watch();
  draw(1.05, { events: [shot] });
  expect(draw(0.5, { hasJumped: true })).toEqual([]);
});

test('nothing is drawn on a floor that is lifted away', () => {
  expect(watch(true)(1.05, { events: [shot] })).toEqual([]);
});

test('there is room for any number of effects', () => {
  const one = watch()(1.05, { events: [shot] });
  expect(watch()(1.05, { events: Array(300).fill(shot) })).toHaveLength(300 * one.length);
});
