// A map joined to its tuning, in a form from which the tuning can be read back after any edit.
import { DataError } from '../../error.js';
import type { MapChoices } from '../../scene/map-choices.js';
import type { SceneMap } from '../../scene/map.js';
import { nextIdIn, type Scene, withIdsReserved } from '../../scene/scene.js';
import type { Level } from '../level.js';
import { sceneOfMap } from '../scene-of-map.js';
import { allWarningsOf } from '../scene-warnings.js';
import { applyChanges, type Unused } from './apply-changes.js';
import { findChanges, settingsIn } from './find-changes.js';
import { mapValuesUnder, withoutOutdated } from './later-changes.js';
import { PLAYER } from './names.js';
import { entryOfOpen, lostParts, splitSettings, tuningOfPart, withPart } from './parts.js';
import { isEqual, joinPatches, stillTrue } from './patch.js';
import type { Tuning } from './tuning.js';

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
  /** Whether later changes to the map have replaced some of `tuning`. */
  isOutdated?: boolean;
};

function mapOf(source: LevelSource): SceneMap | undefined {
  return source.kind === 'map' ? source.map : undefined;
}

function baseOf(source: LevelSource, choices: MapChoices | undefined): Level {
  if (source.kind === 'map') return sceneOfMap(source.map, source.name, choices);
  return { scene: source.kind === 'scene' ? source.scene : withIdsReserved(source.scene), warnings: [] };
}

/** A refusal names its place in the whole tuning. */
function inPart<Result>(source: LevelSource, tuning: Tuning, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const entry = entryOfOpen(mapOf(source), tuning);
    if (!(error instanceof DataError) || entry === undefined) throw error;
    const [field, setting] = error.path;
    const own = tuning.parts?.[entry] ?? {};
    const isOwn = field === 'settings' ? setting in (own.settings ?? {}) : field in own;
    throw isOwn ? new DataError(['parts', entry, ...error.path], error.message.replace(/^.*?: /, '')) : error;
  }
}

export function tuneLevel(source: LevelSource, tuning?: Tuning): TunedLevel {
  const stored = tuning && tuningOfPart(mapOf(source), tuning);
  const chosen = baseOf(source, stored?.choices);
  if (!stored)
    return {
      source,
      base: chosen.scene,
      scene: chosen.scene,
      warnings: [...chosen.warnings, ...source.warnings, ...allWarningsOf(chosen.scene)],
    };
  const current = withoutOutdated(chosen.scene, stored);
  const { scene: base, warnings } =
    current.choices === stored.choices ? chosen : baseOf(source, current.choices);
  const { scene, unused, warnings: stale } = inPart(source, tuning, () => applyChanges(base, current));
  const lost = lostParts(mapOf(source), tuning).map(
    (name) => `The edits to "${name}" no longer apply: the project has no such part.`,
  );
  const all = new Set([...warnings, ...source.warnings, ...stale, ...lost, ...allWarningsOf(scene)]);
  return { source, tuning, base, scene, unused, isOutdated: !isEqual(current, stored), warnings: [...all] };
}

/** The level with another tuning of its open part. The other parts keep theirs. */
export function tunePart(
  { source, tuning = {} }: Pick<TunedLevel, 'source' | 'tuning'>,
  ofPart: Tuning,
): TunedLevel {
  return tuneLevel(source, withPart(mapOf(source), tuning, ofPart));
}

/** As `tuningOf`, for the open part alone. */
export function partTuningOf(level: TunedLevel, scene: Scene): Tuning {
  const { source, unused } = level;
  const choices = scene.map?.choices;
  // Undo can bring back a scene from before the last choice.
  const base = scene.map === level.base.map ? level.base : baseOf(source, choices).scene;
  const { settings = {}, removed = [], changed, joints = [], ...rest } = findChanges(base, scene);
  const taken = new Set([...scene.bodies, ...scene.joints, ...scene.spawners].map(({ id }) => id));
  let spareId = [...taken, ...(unused?.joints ?? []).map(({ id }) => Number(id))].reduce(
    (most, id) => Math.max(most, id || 0),
    nextIdIn(base) - 1,
  );
  const looseJoints = (unused?.joints ?? []).map((joint) =>
    taken.has(Number(joint.id)) ? { ...joint, id: ++spareId } : joint,
  );
  const stored = tuningOfPart(mapOf(source), level.tuning ?? {});
  // A tuned value stays when a guess comes to equal it, since another part or a later map is guessed anew.
  const feel = stillTrue(splitSettings(stored.settings).feel, settingsIn(scene));
  const tuning = {
    ...rest,
    choices,
    settings: joinPatches(feel, settings),
    removed: [...new Set([...removed, ...(unused?.removed ?? [])])],
    changed: { ...unused?.changed, ...changed },
    joints: [...joints, ...looseJoints],
  };
  return { ...tuning, was: mapValuesUnder(base, tuning, stored.was) };
}

/** The tuning that gives `scene`, which is `level.scene` after any edits. */
export function tuningOf(level: TunedLevel, scene: Scene): Tuning {
  return withPart(mapOf(level.source), level.tuning ?? {}, partTuningOf(level, scene));
}

/** The level under other choices, with all that was tuned and added in `scene`. */
export function withChoices(level: TunedLevel, scene: Scene, choices: MapChoices): TunedLevel {
  const tuning = partTuningOf(level, scene);
  // Another part has yet to be read, and this one stays just as it is.
  if (choices.part !== tuning.choices?.part) return tunePart(level, { ...tuning, choices });
  const { [PLAYER]: ofPlayer = {}, ...others } = tuning.changed ?? {};
  const { x, y, ...traits } = ofPlayer;
  const player = scene.bodies.find(({ kind }) => kind === 'player');
  // A player who was moved in the editor marks the start, and is then placed clear of what has become solid.
  const marksStart = player && (x ?? y) !== undefined && isEqual(choices.start, tuning.choices?.start);
  const start = marksStart ? { x: player.x, y: player.y } : choices.start;
  const changed = Object.keys(traits).length ? { ...others, [PLAYER]: traits } : others;
  // What a choice changes is no change to the map, so it outdates nothing.
  const bodies = Object.entries(tuning.was?.bodies ?? {}).filter(([name]) => level.unused?.changed[name]);
  const was = { bodies: Object.fromEntries(bodies) };
  const next = tunePart(level, { ...tuning, changed, was, choices: { ...choices, ...(start && { start }) } });
  if (choices.view === tuning.choices?.view || next.scene.gravity !== next.base.gravity) return next;
  // The gravity that comes with a view is not tuned.
  const settings = Object.entries(next.tuning?.settings ?? {}).filter(([key]) => key !== 'gravity');
  return { ...next, tuning: { ...next.tuning, settings: Object.fromEntries(settings) } };
}
