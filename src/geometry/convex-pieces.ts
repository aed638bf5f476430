import earcut from 'earcut';
import type { Point } from '../math/point.js';
import { sideOf, signedArea } from './polygon.js';
import { withoutRepeats } from './validity.js';

/**
 * Cuts a simple outline into convex pieces, clockwise on screen, that cover it exactly:
 * triangles first, then joined across each cut for as long as the result stays convex.
 */
export function convexPieces(outline: readonly Point[], maxCorners: number): Point[][] {
  const corners = withoutRepeats(outline);
  const pointsOf = (piece: number[]): Point[] => piece.map((corner) => corners[corner]);
  const edgeKey = (from: number, to: number): number => from * corners.length + to;
  const pieces = new Set<number[]>();
  const pieceByEdge = new Map<number, number[]>();

  const indices = earcut(corners.flatMap(({ x, y }) => [x, y]));
  for (let at = 0; at < indices.length; at += 3) {
    const triangle = indices.slice(at, at + 3);
    if (signedArea(pointsOf(triangle)) < 0) triangle.reverse();
    let piece = triangle;
    triangle.forEach((from, side) => {
      const to = triangle[(side + 1) % 3];
      const neighbour = pieceByEdge.get(edgeKey(to, from));
      if (!neighbour || !pieces.has(neighbour)) return;
      const joined = [...startingAt(piece, to).slice(0, -1), ...startingAt(neighbour, from).slice(0, -1)];
      if (joined.length > maxCorners || turnsOf(pointsOf(joined)).includes(-1)) return;
      pieces.delete(neighbour);
      piece = joined;
    });
    pieces.add(piece);
    piece.forEach((from, side) => pieceByEdge.set(edgeKey(from, piece[(side + 1) % piece.length]), piece));
  }

  return [...pieces]
    .map(pointsOf)
    .map((points) => {
      const turns = turnsOf(points);
      return points.filter((_, at) => turns[at] > 0);
    })
    .filter((points) => points.length >= 3);
}

function startingAt(piece: number[], corner: number): number[] {
  const at = piece.indexOf(corner);
  return [...piece.slice(at), ...piece.slice(0, at)];
}

function turnsOf(points: Point[]): number[] {
  const count = points.length;
  return points.map((point, at) => sideOf(points[(at + count - 1) % count], point, points[(at + 1) % count]));
}
