// A level file's changes, made to the scene that its map gives today.
import { DataError, FlingboxError, type Path } from '../../error.js';
import { bodySchema, type SceneBody } from '../../scene/body.js';
import { checkBody } from '../../scene/check-body.js';
import { jointSchema, type SceneJoint } from '../../scene/joint.js';
import { checkChange } from '../../scene/parse.js';
import { nextIdIn, type Scene, sceneSchema } from '../../scene/scene.js';
import { parseWith } from '../../scene/schema-errors.js';
import { NOT_SETTINGS, settingsIn } from './find-changes.js';
import type { Tuning } from './format.js';
import { namesOfBodies, namesOfTiles } from './names.js';
import { tilesOfPainted } from './painted.js';
import { type Patch, withPatch } from './patch.js';

/** The changes that have nothing to apply to. They are kept, since the map may get it back. */
export type Unused = Required<Pick<Tuning, 'removed' | 'changed' | 'joints'>>;

type Outcome = { unused: Unused; warnings: string[] };
type BodyReader = (fields: Record<string, unknown>, place: Path) => SceneBody;

const GONE = 'the map no longer gives that body';

function withSettings(base: Scene, settings: Patch): Scene {
  const stray = Object.keys(settings).find((key) => NOT_SETTINGS.includes(key));
  if (stray) throw new DataError(['settings', stray], 'is not a setting');
  const fields = { version: base.version, ...withPatch(settingsIn(base), settings) };
  return parseWith(sceneSchema, fields, ['settings']);
}

function bodyReader(base: Scene, { warnings }: Outcome): BodyReader {
  const tileNames = namesOfTiles(base);
  return ({ ...fields }, place) => {
    const picture = fields.picture as { tile?: unknown } | null | undefined;
    if (typeof picture?.tile === 'string') {
      const tile = tileNames.indexOf(picture.tile);
      if (tile >= 0) fields.picture = { ...picture, tile };
      else {
        delete fields.picture;
        warnings.push(`A body is drawn plainly: the map no longer uses its tile, ${picture.tile}.`);
      }
    }
    const body = parseWith(bodySchema, fields, place);
    checkBody(body, place);
    return body;
  };
}

/** The map's own bodies that are left, by name. */
function changedBodies(
  base: Scene,
  tuning: Tuning,
  read: BodyReader,
  outcome: Outcome,
): Map<string, SceneBody> {
  const { unused, warnings } = outcome;
  const names = namesOfBodies(base);
  const bodies = new Map(base.bodies.map((body) => [names.get(body.id) ?? '', body]));
  for (const [name, patch] of Object.entries(tuning.changed ?? {})) {
    const body = bodies.get(name);
    try {
      if (!body) throw new FlingboxError(GONE);
      bodies.set(name, read({ ...withPatch(body, patch), id: body.id }, []));
    } catch (error) {
      if (!(error instanceof FlingboxError)) throw error;
      unused.changed[name] = patch;
      warnings.push(`The change to "${name}" no longer applies: ${error.message}.`);
    }
  }
  for (const name of new Set(tuning.removed)) {
    if (bodies.delete(name)) continue;
    unused.removed.push(name);
    warnings.push(`The removal of "${name}" no longer applies: ${GONE}.`);
  }
  return bodies;
}

/** Added things keep their ids, which recordings name, until the map's own bodies need them. */
function idShift(base: Scene, { bodies = [], joints = [], spawners = [] }: Tuning): number {
  const taken = new Set(base.bodies.map(({ id }) => id));
  const ids = [...bodies, ...joints, ...spawners].map(({ id }) => id).filter((id) => typeof id === 'number');
  if (!ids.some((id) => taken.has(id))) return 0;
  return nextIdIn(base) - ids.reduce((least, id) => Math.min(least, id));
}

export function applyChanges(base: Scene, tuning: Tuning): Outcome & { scene: Scene } {
  const outcome: Outcome = { unused: { removed: [], changed: {}, joints: [] }, warnings: [] };
  const read = bodyReader(base, outcome);
  const ofMap = changedBodies(base, tuning, read, outcome);
  const shift = idShift(base, tuning);
  const shifted = <Item extends { id: number }>(item: Item): Item => ({ ...item, id: item.id + shift });
  const added = (tuning.bodies ?? []).map((fields, at) => shifted(read(fields, ['bodies', at])));
  const addedIds = new Set(added.map(({ id }) => id));
  const idOf = (reference: unknown): number | undefined => {
    if (typeof reference !== 'number') return ofMap.get(String(reference))?.id;
    return addedIds.has(reference + shift) ? reference + shift : undefined;
  };

  const joints = (tuning.joints ?? []).flatMap((fields, at): SceneJoint[] => {
    const ends = ['a', 'b'].filter((end) => end in fields);
    const joined = (find: (reference: unknown) => unknown): Patch =>
      ({ ...fields, ...Object.fromEntries(ends.map((end) => [end, find(fields[end])])) }) as Patch;
    const lost = ends.find((end) => idOf(fields[end]) === undefined);
    if (!lost) return [shifted(parseWith(jointSchema, joined(idOf), ['joints', at]))];
    outcome.unused.joints.push(joined((end) => (typeof end === 'number' ? end + shift : end)));
    outcome.warnings.push(`The joint to ${JSON.stringify(fields[lost])} no longer applies: ${GONE}.`);
    return [];
  });
  const follow = tuning.follow?.flatMap((reference) => {
    const id = idOf(reference);
    if (!id) outcome.warnings.push(`The camera cannot follow ${JSON.stringify(reference)}: ${GONE}.`);
    return id ?? [];
  });

  const scene: Scene = {
    ...withSettings(base, tuning.settings ?? {}),
    ...(base.nextId && { nextId: base.nextId }),
    follow: follow ?? base.follow,
    bodies: [...ofMap.values(), ...added],
    joints,
    spawners: parseWith(sceneSchema.shape.spawners, tuning.spawners, ['spawners']).map(shifted),
    ...(base.tiles && { tiles: base.tiles }),
    ...(base.map && { map: base.map }),
    ...(tuning.images && { images: tuning.images }),
  };
  if (tuning.painted) scene.tiles = tilesOfPainted({ ...scene, tiles: tuning.painted }, tuning.painted);
  checkChange(base, scene);
  return { ...outcome, scene };
}
