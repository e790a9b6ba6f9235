import { expect, test } from 'vitest';
import { bundle } from './bundle';

test('the client bundles for a browser, with nothing of Node or the server', async () => {
  const { metafile } = await bundle('colyseus/src/client.ts', {
    platform: 'browser',
    write: false,
    metafile: true,
  });
  const inputs = Object.keys(metafile.inputs);
  expect(inputs.some((path) => path.includes('@colyseus/sdk'))).toBe(true);
  expect(
    inputs.filter((path) => /@colyseus\/core\/|packages\/(replay|colyseus\/src\/room)\//.test(path)),
  ).toEqual([]);
});
