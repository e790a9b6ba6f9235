import { span, type Vec2 } from '../math/plane';
import type { Network, Piece } from './join';

/** A stretch of road from one junction to the next. A one-way street runs from `from` to `to`. */
export interface Chain {
  from: number;
  to: number;
  points: Vec2[];
  width: number;
  oneWay: boolean;
}

/** The cosine of the sharpest bend inside a chain. A sharper one is a junction, so that routes pay for it. */
const GENTLE_BEND = 0.85;

export function chainPieces({ nodes, pieces }: Network): Chain[] {
  const piecesAt = nodes.map((): Piece[] => []);
  for (const piece of pieces) for (const node of [piece.from, piece.to]) piecesAt[node].push(piece);
  const beyond = (piece: Piece, node: number): number => (piece.from === node ? piece.to : piece.from);

  function runsThrough(node: number): boolean {
    if (piecesAt[node].length !== 2) return false;
    const [one, other] = piecesAt[node];
    if (one.road.width !== other.road.width || one.road.oneWay !== other.road.oneWay) return false;
    if (one.road.oneWay && (one.from === node) === (other.from === node)) return false;
    const [a, b, c] = [nodes[beyond(one, node)], nodes[node], nodes[beyond(other, node)]];
    return (
      (b[0] - a[0]) * (c[0] - b[0]) + (b[1] - a[1]) * (c[1] - b[1]) > GENTLE_BEND * span(a, b) * span(b, c)
    );
  }

  const unchained = new Set(pieces);

  /** The nodes met going on from `node`, which `piece` has just reached. */
  function follow(piece: Piece, node: number): number[] {
    const met = [node];
    while (runsThrough(node)) {
      const [one, other] = piecesAt[node];
      piece = one === piece ? other : one;
      if (!unchained.delete(piece)) break;
      node = beyond(piece, node);
      met.push(node);
    }
    return met;
  }

  const chains: Chain[] = [];
  for (const piece of pieces) {
    if (!unchained.delete(piece)) continue;
    const ahead = follow(piece, piece.to);
    const all = [...follow(piece, piece.from).reverse(), ...ahead];
    const { width, oneWay } = piece.road;
    chains.push({
      from: all[0],
      to: all[all.length - 1],
      points: all.map((node) => nodes[node]),
      width,
      oneWay,
    });
  }
  return chains;
}
