import { Box3, BufferGeometry, Sphere, Vector3 } from 'three';

/** Splits a list of triangles into squares that share its buffers, so that those out of sight are not drawn. */
export function tilesOf(whole: BufferGeometry, side: number): BufferGeometry[] {
  const { position } = whole.attributes;
  const tiles = new Map<number, { corners: number[]; box: Box3 }>();
  const at = new Vector3();
  for (let first = 0; first < position.count; first += 3) {
    const key = Math.floor(position.getX(first) / side) * 2 ** 16 + Math.floor(position.getZ(first) / side);
    const tile = tiles.get(key) ?? { corners: [], box: new Box3() };
    tiles.set(key, tile);
    for (let corner = first; corner < first + 3; corner++) {
      tile.corners.push(corner);
      // A cutaway may bring any corner down to the ground.
      tile.box.expandByPoint(at.fromBufferAttribute(position, corner)).expandByPoint(at.setY(0));
    }
  }
  return [...tiles.values()].map(({ corners, box }) => {
    const tile = new BufferGeometry().setIndex(corners);
    return Object.assign(tile, {
      attributes: whole.attributes,
      boundingSphere: box.getBoundingSphere(new Sphere()),
    });
  });
}
