// Reads and changes the open map's choices.
import { FlingboxError, reasonOf } from '../../error.js';
import { classesOf } from '../../levels/guess/class-key.js';
import { kindsIn } from '../../levels/kinds.js';
import { lostParts } from '../../levels/level-file/parts.js';
import { withProposedActs } from '../../levels/level-file/proposed-acts.js';
import {
  partTuningOf,
  type TunedLevel,
  tuneLevel,
  tunePart,
  withChoices,
} from '../../levels/level-file/tuned-level.js';
import { layerKeys, type MapChoices } from '../../scene/map-choices.js';
import type { MapLayer, SceneMap } from '../../scene/map.js';
import { checkChange } from '../../scene/parse.js';
import { sideViewGravity } from '../../scene/settings.js';
import type { View } from '../../scene/view.js';
import type { App } from '../app.js';
import { levelOfMap } from '../files/opened-level.js';

type LayerChoice = NonNullable<MapChoices['layers']>[string];
export type ActChoice = NonNullable<LayerChoice['acts']>;

export function levelOf({ opener, doc }: App, map: SceneMap): TunedLevel {
  return levelOfMap(opener.level, map, doc.scene.name, opener.files);
}

/** A scene from before there were choices has only its layers' switches, which then count as chosen. */
export function choicesOf(app: App, map: SceneMap): MapChoices {
  if (map.choices || app.opener.level?.source.kind === 'map') return map.choices ?? {};
  const guessed = levelOf(app, map).base.map?.layers ?? [];
  const isSolid = (layer: MapLayer): boolean => layer.type !== 'image' && layer.solid;
  const layers: Record<string, LayerChoice> = {};
  layerKeys(map.layers).forEach((key, at) => {
    const solid = isSolid(map.layers[at]);
    if (solid !== isSolid(guessed[at])) layers[key] = { solid: solid ? 'solid' : 'none' };
  });
  return { layers };
}

/** Restarts with some choices changed. It throws, and changes nothing, if a scene cannot hold the result. */
export function choose(app: App, change: MapChoices, scene = app.doc.scene): void {
  if (!scene.map) return;
  const choices = withoutEmpty({ ...choicesOf(app, scene.map), ...change });
  app.opener.retune(withChoices(levelOf(app, scene.map), scene, choices));
}

/** Returns whether the change was made. */
export function attempt({ notices }: App, change: () => void): boolean {
  try {
    change();
    return true;
  } catch (error) {
    if (!(error instanceof FlingboxError)) throw error;
    notices.show('info', `A scene cannot hold that: ${reasonOf(error)}.`);
    return false;
  }
}

/** The gravity follows the view. `sideGravity` is what the side view last had, which it gets back. */
export function chooseView(app: App, view: View, more: MapChoices = {}, sideGravity?: number): void {
  const { doc } = app;
  const gravity = view === 'side' ? doc.scene.gravity || (sideGravity ?? sideViewGravity(doc.scene)) : 0;
  const scene = { ...doc.scene, gravity };
  if (scene.map) return choose(app, { ...more, view }, scene);
  checkChange(doc.scene, scene);
  doc.restart(scene);
}

export function withoutEmpty<Fields extends object>(fields: Fields): Fields {
  const used = Object.entries(fields).filter(([, value]) => value && JSON.stringify(value) !== '{}');
  return Object.fromEntries(used) as Fields;
}

/** A field that is undefined goes back to its guess. */
export function chooseForLayer(app: App, key: string, change: LayerChoice): void {
  const { map } = app.doc.scene;
  const { layers = {} } = map ? choicesOf(app, map) : {};
  choose(app, { layers: withoutEmpty({ ...layers, [key]: withoutEmpty({ ...layers[key], ...change }) }) });
}

export function chooseForClass(app: App, name: string, acts: ActChoice | undefined): void {
  const classes = withoutEmpty({ ...app.doc.scene.map?.choices?.classes, [name]: acts });
  choose(app, { classes: classes as MapChoices['classes'] });
}

export function chooseForKind(app: App, name: string, choice: 'solid' | 'open' | undefined): void {
  const kinds = withoutEmpty({ ...app.doc.scene.map?.choices?.kinds, [name]: choice });
  choose(app, { kinds: kinds as MapChoices['kinds'] });
}

function choicesInUse(map: SceneMap): MapChoices {
  const { layers = {}, classes = {}, kinds = {} } = map.choices ?? {};
  const only = <Value>(chosen: Record<string, Value>, known: string[]): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(chosen).filter(([name]) => known.includes(name) || map.parts?.defined.includes(name)),
    );
  return withoutEmpty({
    ...map.choices,
    layers: only(layers, layerKeys(map.layers)),
    classes: only(classes, [...classesOf(map).keys()]),
    kinds: map.parts ? kinds : only(kinds, kindsIn(map)),
  });
}

/** Whether the map has lost something that a choice or a change names. */
export function hasLeftovers({ opener }: App, map: SceneMap): boolean {
  const count = ({ layers = {}, classes = {}, kinds = {} }: MapChoices = {}): number =>
    [layers, classes, kinds].flatMap(Object.keys).length;
  const { removed = [], changed = {}, joints = [] } = opener.level?.unused ?? {};
  const unused =
    removed.length +
    Object.keys(changed).length +
    joints.length +
    lostParts(map, opener.level?.tuning ?? {}).length;
  return unused > 0 || count(choicesInUse(map)) < count(map.choices);
}

export function forgetLeftovers(app: App, map: SceneMap): void {
  const level = { ...levelOf(app, map), unused: undefined };
  const { source, tuning = {} } = level;
  const lost = lostParts(map, tuning);
  const parts = Object.fromEntries(
    Object.entries(tuning.parts ?? {}).filter(([name]) => !lost.includes(name)),
  );
  const ofPart = { ...partTuningOf(level, app.doc.scene), choices: choicesInUse(map) };
  app.opener.retune(tunePart({ source, tuning: { ...tuning, parts } }, ofPart));
}

/** Back to the map as it first opens. Other parts keep their own edits. */
export function discardChanges(app: App, map: SceneMap): void {
  const level = levelOf(app, map);
  const { choices } = withProposedActs(tuneLevel(level.source)).tuning ?? {};
  app.opener.retune(tunePart(level, { choices: withoutEmpty({ ...choices, part: map.choices?.part }) }));
}
