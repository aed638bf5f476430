// Facts about a scene's parts. They stand apart from the schemas, so that `flingbox/physics` needs no validator.
import { withoutUndefined } from '../encoding/plain-data.js';
import { capsuleCorners, type Shape } from '../geometry/shape.js';
import type { SceneBody, SceneCharacter, SceneProp } from './body.js';
import type { SceneJoint } from './joint.js';
import type { Origin } from './origin.js';
import type { Scene, StockRule } from './scene.js';
import type { CharacterSettings, Settings } from './settings.js';

export const MAX_PLAYERS = 8;

export function isCharacter(origin: Origin): origin is SceneCharacter {
  return origin.kind === 'player' || origin.kind === 'enemy';
}

/** A scene's players, by slot. */
export function playersOf({ bodies }: { bodies: readonly SceneBody[] }): SceneCharacter[] {
  return bodies.filter((body): body is SceneCharacter => body.kind === 'player').sort((a, b) => a.id - b.id);
}

/** Its own, over the scene's for its kind. An enemy jumps as the player does, unless it is told otherwise. */
export function settingsOfCharacter(
  { kind, settings }: Pick<SceneCharacter, 'kind' | 'settings'>,
  scene: Pick<Settings, 'player' | 'enemy'>,
): CharacterSettings {
  const { jumpSpeed, jumpGravity, jumpHeight } = scene.player;
  const { rangeX, rangeY, damage, asleep } = scene.enemy;
  const borrowed = { jumpSpeed, jumpGravity, jumpHeight, rangeX, rangeY, damage, asleep };
  return { ...borrowed, ...scene[kind], ...withoutUndefined(settings) };
}

/** Whether a stock rule runs in a scene. */
export function hasRule({ without }: Pick<Scene, 'without'>, rule: StockRule): boolean {
  return !without?.includes(rule);
}

export function shapeOf(body: Origin, settings: Settings): Shape {
  if (body.kind === 'prop') return body.shape;
  if (body.kind === 'bullet') return { type: 'circle', radius: settings.bullet.radius };
  const { radius = settings[body.kind].radius, height = settings[body.kind].height } = body.settings ?? {};
  const half = halfHeightOf({ radius, height });
  return half > radius
    ? { type: 'polygon', points: capsuleCorners(radius, half) }
    : { type: 'circle', radius };
}

/** From a character's centre to its feet. */
export function halfHeightOf({ radius, height = 0 }: { radius: number; height?: number }): number {
  return Math.max(radius, height / 2);
}

export function isFixed(body: Origin): body is SceneProp {
  return body.kind === 'prop' && body.type !== 'dynamic' && body.type !== 'kinematic';
}

/** Nothing could climb a solid ladder, or get into solid water. */
export function isSensor({ sensor, acts }: SceneProp): boolean {
  return sensor || acts === 'ladder' || acts === 'water' || acts === 'switch';
}

/** Whether the joint spans a gap, rather than pinning its bodies together at one point. */
export function isSpan({ type }: Pick<SceneJoint, 'type'>): boolean {
  return type === 'spring' || type === 'rope';
}

/** Whether the joint has a motor that the move keys run. */
export function isKeyDriven({ motor }: SceneJoint): boolean {
  return !!motor && motor.keys !== 'always';
}

const fixedById = new WeakMap<readonly SceneBody[], Map<number, SceneProp>>();

/** A scene is never changed in place, so its list is indexed only once. */
export function fixedBodyOf({ bodies }: { bodies: readonly SceneBody[] }, id: number): SceneProp | undefined {
  let index = fixedById.get(bodies);
  if (!index) fixedById.set(bodies, (index = new Map(bodies.filter(isFixed).map((prop) => [prop.id, prop]))));
  return index.get(id);
}

const drivenByJoints = new WeakMap<readonly SceneJoint[], Set<number>>();

/** The ids of the bodies that the move keys drive: those at such a motor, and all that is pinned to them. */
export function drivenIn(scene: {
  joints: readonly SceneJoint[];
  bodies: readonly SceneBody[];
}): ReadonlySet<number> {
  const { joints } = scene;
  let driven = drivenByJoints.get(joints);
  if (driven) return driven;
  const moving = ({ a, b }: SceneJoint): number[] => [a ?? b, b].filter((id) => !fixedBodyOf(scene, id));
  const pins = new Map<number, number[]>();
  for (const ends of joints.filter((joint) => !isSpan(joint)).map(moving))
    for (const id of ends) pins.set(id, [...(pins.get(id) ?? []), ...ends]);
  driven = new Set(joints.filter(isKeyDriven).flatMap(moving));
  for (const id of driven) for (const other of pins.get(id) ?? []) driven.add(other);
  drivenByJoints.set(joints, driven);
  return driven;
}
