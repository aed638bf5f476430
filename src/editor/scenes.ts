// Scenes that the editor makes whole.
import { safePlaceIn } from '../physics/character/hop.js';
import { keysOf } from '../rules/readings.js';
import { wordOf } from '../scene/act-data.js';
import type { Act, SceneBody } from '../scene/body.js';
import { fixedBodyOf, isFixed } from '../scene/parts.js';
import { createScene } from '../scene/parse.js';
import type { Scene } from '../scene/scene.js';
import { STANDARD_TILE } from '../scene/layout.js';
import { Field, motionAt, type Snapshot, valueAt } from '../rules/snapshot.js';
import { remove } from './edits.js';
import { keptOnPath, pathOf, withPathAlong } from './paths.js';

export function emptyScene(view: 'above' | 'side'): Scene {
  const [columns, count] = view === 'side' ? [60, 16] : [32, 20];
  const isWall = (row: number): boolean =>
    row >= count - (view === 'side' ? 2 : 1) || (view === 'above' && row === 0);
  const rows = Array.from({ length: count }, (_, row) =>
    isWall(row) ? '#'.repeat(columns) : view === 'side' ? '' : `#${'.'.repeat(columns - 2)}#`,
  );
  const bounds = { x: 0, y: 0, width: columns * STANDARD_TILE, height: count * STANDARD_TILE };
  return createScene({
    bounds,
    ...(view === 'side' && { gravity: 1200, substeps: 4 }),
    tiles: { rows },
    camera: { margin: '35%', halfLife: 0.1 },
  });
}

/** A scene starts with no key in hand. So one that a door still needs is laid on the player, who takes it at once. */
function heldKeys(scene: Scene, left: SceneBody[], snapshot: Snapshot): SceneBody[] {
  const ids = new Set(left.map(({ id }) => id));
  const held = snapshot.players.flatMap(({ origin, state }) =>
    keysOf(snapshot, state.slot).map((word) => ({ word, player: left.find(({ id }) => id === origin.id) })),
  );
  return held.flatMap(({ word, player }) => {
    const fits = (body: SceneBody, act: Act): boolean =>
      body.kind === 'prop' && body.acts === act && wordOf(body, 'key') === word;
    const key = scene.bodies.find((body) => fits(body, 'key') && !ids.has(body.id));
    if (!player || !key || !left.some((body) => fits(body, 'door'))) return [];
    ids.add(key.id);
    return [withPathAlong({ ...key, x: player.x, y: player.y }, key)];
  });
}

/** `scene` with its bodies and joints as they are in a snapshot of its run. Bullets are left out. */
export function sceneOfMoment(scene: Scene, snapshot: Snapshot): Scene {
  const moving = snapshot.cast.flatMap((origin, index): SceneBody[] => {
    if (origin.kind === 'bullet') return [];
    const now = motionAt(snapshot, index);
    const { spin = 0, ...motion } = now;
    const path = pathOf(origin);
    if (origin.kind === 'prop')
      return [path ? keptOnPath(origin, path, now) : { ...origin, ...motion, spin }];
    // A scene starts on the ground, so a player over a tree goes to its last clear place.
    const hop = snapshot.players.find((player) => player.origin === origin)?.state;
    const landing = hop?.airborne && safePlaceIn(hop);
    const hp = valueAt(snapshot, index, Field.hp);
    return [{ ...origin, ...motion, vx: 0, vy: 0, ...landing, ...(hp ? { hp } : {}) }];
  });
  // The scene may have a change of material that the run has not played yet.
  const fixed = snapshot.scene.bodies
    .filter(isFixed)
    .map((body) => ({ ...(fixedBodyOf(scene, body.id) ?? body), x: body.x, y: body.y }));
  const left = [...fixed, ...moving];
  const bodies = [...left, ...heldKeys(scene, left, snapshot)];
  const staying = new Set([...bodies, ...snapshot.scene.joints].map(({ id }) => id));
  const gone = [...scene.bodies, ...scene.joints].map(({ id }) => id).filter((id) => !staying.has(id));
  const map = snapshot.hasChangedObjects ? snapshot.scene.map : undefined;
  return { ...remove(scene, new Set(gone)), bodies, ...(map && { map }) };
}
