// The inputs that change a running world rather than play in it.
import { addActor } from '../actors/cast.js';
import { setFlying } from '../actors/flight.js';
import { about, type Origin, type Stage } from '../actors/stage.js';
import { length } from '../math/point.js';
import { isFixed } from '../scene/body.js';
import { isSideView, type Settings } from '../scene/settings.js';
import { restoreStage } from './build-stage.js';
import type { CheckedInput } from './input.js';
import { castOf, takeSnapshot } from './snapshot.js';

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
function reconfigure(stage: Stage, { settings, materials = [], rebuild }: CheckedInput): Stage {
  const before = stage.scene;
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
  const cast = castOf(Array.from(stage.actors.values(), ({ origin }) => restyled(origin)));
  const changed = materials.length
    ? { ...scene, bodies: scene.bodies.map((body) => (isFixed(body) ? restyled(body) : body)) }
    : scene;
  const rebuilt = restoreStage({ ...takeSnapshot(stage, cast), scene: changed }, stage.physics.terrain);
  rebuilt.castChanges += stage.castChanges + 1;
  return rebuilt;
}

export function applyChanges(current: Stage, input: CheckedInput): Stage {
  const stage = reconfigure(current, input);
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
