import { expect } from 'vitest';
import { findRoute, replay } from '../../src/index.js';
import { createScene } from '../../src/scene/parse.js';

const zone = (acts, more = {}) => ({
  type: 'static',
  sensor: true,
  shape: { type: 'box', width: 32, height: 32 },
  acts,
  ...more,
});
const TILE = { type: 'box', width: 64, height: 64 };
const LEGEND = {
  P: { kind: 'player' },
  E: { kind: 'enemy' },
  X: zone('goal', { name: 'exit' }),
  o: zone('pickup', { name: 'coin' }),
  K: zone('key'),
  D: { type: 'static', shape: TILE, acts: 'door' },
  H: zone('ladder', { shape: TILE }),
  '^': zone('hazard', { shape: TILE }),
  Z: zone('spring'),
  S: zone(undefined, { name: 'switch' }),
  G: { type: 'static', shape: TILE, name: 'gate' },
};

/** One character is a tile of 64 px, or a body at that tile's middle. */
export function drawn(rows, settings = {}, legend = {}) {
  const kinds = { ...LEGEND, ...legend };
  const bodies = rows
    .flatMap((row, y) => [...row].map((symbol, x) => ({ symbol, x: 64 * x + 32, y: 64 * y + 32 })))
    .filter(({ symbol }) => symbol in kinds)
    .map(({ symbol, x, y }, at) => ({ id: at + 1, kind: 'prop', x, y, ...kinds[symbol] }));
  return createScene({
    bounds: { x: 0, y: 0, width: 64 * rows[0].length, height: 64 * rows.length },
    tiles: { rows: rows.map((row) => row.replace(/[^#T=]/g, '.')) },
    bodies,
    ...settings,
  });
}

export const drawnFromSide = (rows, legend = {}, settings = {}) =>
  drawn(rows, { gravity: 1800, ...settings }, legend);

/** Finds a route, and returns its replay, which has to match and win. */
export function won(scene, options = {}) {
  const result = findRoute(scene, { budget: 20_000, ...options });
  expect(result.summary).toMatch(/^Found a way/);
  const played = replay(result.recording, { rules: options.rules });
  expect(played.difference).toBeUndefined();
  expect(played.simulation.outcome).toBe('won');
  const custom = played.events.flatMap((event) => (event.type === 'custom' ? event.name : []));
  return { ...played, result, custom };
}

/** The search has to try all its places in vain. */
export function notWon(scene, options = {}) {
  const result = findRoute(scene, { budget: 100_000, ...options });
  expect([result.recording, result.ended]).toEqual([undefined, 'places']);
  return result;
}
