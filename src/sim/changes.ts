// The inputs that change a running world rather than play in it.
import { addActor } from '../actors/cast.js';
import { setFlying } from '../actors/flight.js';
import { about, type Stage } from '../actors/stage.js';
import type { Origin } from './actor.js';
import { length } from '../math/point.js';
import { isFixed } from '../scene/body.js';
import { isSideView } from '../scene/view.js';
import type { Settings } from '../scene/settings.js';
import { restoreStage } from './build-stage.js';
import type { CheckedInput } from './input.js';
import { castOf, type Snapshot, takeSnapshot, valuesOf } from './snapshot.js';

/** The settings that bodies are built with. */
function buildOf(settings: Settings): string {
  const { pixelsPerMeter, floorFriction, player, enemy, bullet } = settings;
  return [
    pixelsPerMeter,
    floorFriction,
    isSideView(settings),
    player.radius,
    enemy.radius,
    bullet.radius,
  ].join();
}

/** Returns the stage to go on with, which is a new one if the change needs the world built again. */
function reconfigure(
  stage: Stage,
  { settings, materials = [], rebuild }: CheckedInput,
  from?: Snapshot,
): Stage {
  const before = (from ?? stage).scene;
  const scene = settings ? { ...before, ...settings } : before;
  if (!rebuild && !materials.length && (scene === before || buildOf(scene) === buildOf(before))) {
    if (scene.gravity !== before.gravity) stage.physics.setGravity(scene.gravity);
    stage.scene = scene;
    return stage;
  }
  const restyled = <T extends Origin>(origin: T): T => {
    const material = origin.kind === 'prop' && materials.find(({ id }) => id === origin.id);
    return material ? { ...origin, ...material } : origin;
  };
  const saved = from ?? takeSnapshot(stage, valuesOf(stage));
  const cast = castOf(saved.cast.origins.map(restyled));
  const changed = materials.length
    ? { ...scene, bodies: scene.bodies.map((body) => (isFixed(body) ? restyled(body) : body)) }
    : scene;
  return restoreStage({ ...saved, cast, scene: changed }, stage.physics.terrain);
}

/** With `from`, a rebuild starts from that earlier snapshot in place of the present state. */
export function applyChanges(current: Stage, input: CheckedInput, from?: Snapshot): Stage {
  const stage = reconfigure(current, input, from);
  stage.events = [];
  if (!stage.scene.enemy.asleep) stage.hunting = Math.max(stage.hunting, 0);
  for (const prop of input.add ?? []) {
    const actor = addActor(stage, { ...prop, id: stage.nextId++, kind: 'prop', type: 'dynamic' });
    stage.events.push({ type: 'spawned', ...about(actor) });
  }
  for (const { entity, vx, vy } of input.launch ?? []) {
    const actor = stage.actors.get(entity);
    if (!actor || actor.origin.kind === 'bullet') continue;
    actor.body.setVelocity(vx, vy);
    setFlying(stage, actor, true);
    stage.events.push({ type: 'flung', ...about(actor), speed: length(vx, vy) });
  }
  return stage;
}
