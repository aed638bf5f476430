// A map joined to its tuning, in a form from which the tuning can be read back after any edit.
import type { MapChoices } from '../../scene/map-choices.js';
import type { SceneMap } from '../../scene/map.js';
import type { Scene } from '../../scene/scene.js';
import type { Level } from '../level.js';
import { sceneOfMap } from '../scene-of-map.js';
import { allWarningsOf } from '../scene-warnings.js';
import { applyChanges, type Unused } from './apply-changes.js';
import { findChanges } from './find-changes.js';
import type { Tuning } from './format.js';
import { PLAYER } from './names.js';

/** What a file holds, before any choice or guess. It is plain JSON. */
export type LevelSource = {
  /** Unknown for a map that came inside a scene. */
  path?: string;
  warnings: string[];
} & ({ kind: 'map'; map: SceneMap; name: string } | { kind: 'text map' | 'scene'; scene: Scene });

export type TunedLevel = Level & {
  source: LevelSource;
  /** Left out for a bare map. */
  tuning?: Tuning;
  /** The scene that the source and the choices give, before the other changes. */
  base: Scene;
  unused?: Unused;
};

export function tuneLevel(source: LevelSource, tuning?: Tuning): TunedLevel {
  const { scene: base, warnings } =
    source.kind === 'map'
      ? sceneOfMap(source.map, source.name, tuning?.choices)
      : { scene: source.scene, warnings: [] };
  if (!tuning)
    return { source, base, scene: base, warnings: [...warnings, ...source.warnings, ...allWarningsOf(base)] };
  const { scene, unused, warnings: stale } = applyChanges(base, tuning);
  const all = new Set([...warnings, ...source.warnings, ...stale, ...allWarningsOf(scene)]);
  return { source, tuning, base, scene, unused, warnings: [...all] };
}

/** The tuning that gives `scene`, which is `level.scene` after any edits. */
export function tuningOf(level: TunedLevel, scene: Scene): Tuning {
  const { source, unused } = level;
  const choices = scene.map?.choices;
  // Undo can bring back a scene from before the last choice.
  const base = scene.map === level.base.map ? level.base : tuneLevel(source, { choices }).base;
  const { removed = [], changed, joints = [], ...rest } = findChanges(base, scene);
  const taken = new Set([...scene.bodies, ...scene.joints, ...scene.spawners].map(({ id }) => id));
  let spareId = [...taken, ...(unused?.joints ?? []).map(({ id }) => Number(id))].reduce(
    (most, id) => Math.max(most, id || 0),
    0,
  );
  const looseJoints = (unused?.joints ?? []).map((joint) =>
    taken.has(Number(joint.id)) ? { ...joint, id: ++spareId } : joint,
  );
  return {
    ...rest,
    choices,
    removed: [...new Set([...removed, ...(unused?.removed ?? [])])],
    changed: { ...unused?.changed, ...changed },
    joints: [...joints, ...looseJoints],
  };
}

/** The level under other choices, with all that was tuned and added in `scene`. */
export function withChoices(level: TunedLevel, scene: Scene, choices: MapChoices): TunedLevel {
  const tuning = tuningOf(level, scene);
  const { [PLAYER]: ofPlayer = {}, ...others } = tuning.changed ?? {};
  const { x, y, ...traits } = ofPlayer;
  const player = scene.bodies.find(({ kind }) => kind === 'player');
  // A player who was moved in the editor marks the start, and is then placed clear of what has become solid.
  const marksStart = player && (x ?? y) !== undefined && choices.start === tuning.choices?.start;
  const start = marksStart ? { x: player.x, y: player.y } : choices.start;
  const changed = Object.keys(traits).length ? { ...others, [PLAYER]: traits } : others;
  return tuneLevel(level.source, { ...tuning, changed, choices: { ...choices, ...(start && { start }) } });
}
