// How each kind of actor looks, as sprites that are made once and then only moved.
import { type Container, Sprite } from 'pixi.js';
import type { Origin } from '../scene/origin.js';
import { hasRule, settingsOfCharacter } from '../scene/parts.js';
import type { SceneCharacter, SceneProp } from '../scene/body.js';
import type { Scene } from '../scene/scene.js';
import { Field, Flag, type Moment, type Snapshot, valueAt, valueOf } from '../rules/snapshot.js';
import { FIGURE_RADIUS, playerFigure } from './art/figures.js';
import { COLORS, INK, playerColor } from './art/palette.js';
import { colorOf } from './art/props.js';
import { unitOf } from '../scene/settings.js';
import type { Atlas } from './atlas.js';
import type { Costumes } from './costumes.js';
import { blockSprite, figurePicture, figureSprite, propSprite } from './sprites.js';
import type { MapArt } from './terrain/map-art.js';
import { lookOf } from './look.js';

export type DrawGroups = Record<
  'fixed' | 'shadows' | 'props' | 'enemies' | 'bullets' | 'player' | 'bars',
  Container
>;
/** `isOwn` tells the bodies that a game draws with sprites of its own. */
export type Wardrobe = { atlas: Atlas; costumes: Costumes; art?: MapArt; isOwn(origin: Origin): boolean };
/** `lit` has the ids of the active checkpoints and switches. */
type ViewKit = Wardrobe & {
  groups: DrawGroups;
  scene: Scene;
  withShadows: boolean;
  lit: number[];
  players: Snapshot['players'];
};

export type ActorView = {
  sprites: Sprite[];
  /** `index` is the actor's place in the cast of the moment's newer snapshot. */
  place(x: number, y: number, angle: number, moment: Moment, index: number): void;
};

/** At the standard size, in pixels. */
const BAR = { width: 44, height: 6, gap: 10 };
const SHADOW_ALPHA = 0.22;
/** An open door leaves a ghost, to show where it will shut. */
const OPEN_DOOR_ALPHA = 0.22;
/** For a switch with a picture, which has no other to change to. */
const PRESSED_TINT = '#7f9f8c';
/** Ticks for which a hit shows. */
const FLASH_TICKS = 6;
const BULLET_RADIUS = 5;

/** The ids that only one of the lists has. */
export function switchedBetween(before: number[], now: number[]): number[] {
  return [...before, ...now].filter((id) => before.includes(id) !== now.includes(id));
}

/** A user's picture comes first, then a map's tile, then the art of an act, and then the plain shape. */
export function dressedSprite(
  prop: SceneProp,
  scene: Scene,
  { atlas, costumes, art }: Wardrobe,
  isOn = false,
): Sprite {
  const image = costumes.imageSprite(atlas, prop, scene);
  const picture = image ?? (prop.picture && art?.spriteOf(atlas, prop.picture));
  const dressed = picture ?? costumes.actSprite(atlas, prop, scene, isOn);
  const sprite =
    dressed ?? Object.assign(propSprite(atlas, prop.shape, unitOf(scene)), { tint: colorOf(prop) });
  if (picture && isOn && prop.acts === 'switch') sprite.tint = PRESSED_TINT;
  if (prop.sensor && prop.acts === 'door') sprite.alpha = OPEN_DOOR_ALPHA;
  else if (prop.sensor && !image && !(dressed && prop.acts)) sprite.alpha = 0.5;
  return sprite;
}

function propView(prop: SceneProp, kit: ViewKit): ActorView {
  const { groups, scene, withShadows } = kit;
  const unit = unitOf(scene);
  const sprite = groups.props.addChild(dressedSprite(prop, scene, kit, kit.lit.includes(prop.id)));
  const { texture, scale, anchor } = sprite;
  const shadow = withShadows
    ? new Sprite({ texture, scale, anchor, tint: INK, alpha: SHADOW_ALPHA })
    : undefined;
  if (shadow) groups.shadows.addChild(shadow);
  return {
    sprites: shadow ? [sprite, shadow] : [sprite],
    place(x: number, y: number, angle: number): void {
      sprite.position.set(x, y);
      sprite.rotation = angle;
      if (!shadow) return;
      shadow.position.set(x + 3 * unit, y + 5 * unit);
      shadow.rotation = angle;
    },
  };
}

function bulletView(origin: Origin, { atlas, groups, scene }: ViewKit): ActorView {
  const sprite = groups.bullets.addChild(figureSprite(atlas, 'bullet', scene.bullet.radius / BULLET_RADIUS));
  sprite.rotation = origin.angle;
  return {
    sprites: [sprite],
    place(x: number, y: number): void {
      sprite.position.set(x, y);
      // It starts at the shooter's centre, and should seem to come out of the muzzle.
      sprite.alpha = Math.hypot(x - origin.x, y - origin.y) > 1.5 * scene.player.radius ? 1 : 0;
    },
  };
}

function characterView(
  character: SceneCharacter,
  { atlas, costumes, groups, scene, withShadows, players }: ViewKit,
): ActorView {
  const { id, kind } = character;
  const slot = players.find(({ origin }) => origin.id === id)?.state.slot ?? 0;
  const { radius, hp: fullHp } = settingsOfCharacter(character, scene);
  const size = radius / FIGURE_RADIUS;
  const isPlayer = kind === 'player';
  const group = isPlayer ? groups.player : groups.enemies;
  const image = costumes.imageSprite(atlas, character, scene);
  const body = group.addChild(image ?? figureSprite(atlas, kind, size));
  const { x: scaleX, y: scaleY } = body.scale;
  const figureScale = figurePicture(atlas, kind).unit * size;
  const faceArt = hasRule(scene, 'gun') ? 'playerFace' : 'unarmedFace';
  const face = isPlayer && !image ? group.addChild(figureSprite(atlas, faceArt, size)) : undefined;
  if (slot && !image) body.texture = atlas.picture(`player ${slot}`, () => playerFigure(slot)).texture;
  const [awake, asleep] = [body.texture, figurePicture(atlas, 'sleepingEnemy').texture];
  const casts = isPlayer ? lookOf(scene).shadows : withShadows;
  const shadow = casts ? groups.shadows.addChild(figureSprite(atlas, 'disc', size)) : undefined;
  if (shadow) Object.assign(shadow, { tint: INK, alpha: 1.3 * SHADOW_ALPHA });
  // Among several players, each has a bar of its own colour.
  const barColors = isPlayer && players.length > 1 ? [INK, playerColor(slot)] : ['#e5484d', '#1fae55'];
  const [emptyBar, healthBar] = barColors.map(blockSprite);
  groups.bars.addChild(emptyBar, healthBar);
  emptyBar.setSize(BAR.width * size, BAR.height * size);
  let lastHp: number | undefined;
  let hitTick = -Infinity;

  function place(x: number, y: number, angle: number, { before, now, alpha }: Moment, index: number): void {
    const hp = valueAt(now, index, Field.hp);
    if (hp !== lastHp) healthBar.setSize(Math.min(hp / fullHp, 1) * BAR.width * size, BAR.height * size);
    if (hp < (lastHp ?? hp)) hitTick = now.tick;
    lastHp = hp;
    const flash = now.tick < hitTick ? 0 : Math.max(1 - (now.tick - hitTick) / FLASH_TICKS, 0);
    const to = valueAt(now, index, Field.lift);
    const from = before.cast === now.cast ? valueAt(before, index, Field.lift) : valueOf(before, id, 'lift');
    const lift = from + (to - from) * alpha;
    const grown = 1 + lift / (24 * radius) + (isPlayer ? 0 : 0.2 * flash);
    const walking = valueAt(now, index, Field.vx) !== 0 || valueAt(now, index, Field.vy) !== 0;
    const squash = walking && !lift ? 0.04 * Math.sin((now.tick + alpha) * 0.4 + id) : 0;
    const mirror = !face && Math.cos(valueAt(now, index, Field.angle)) < 0 ? -1 : 1;

    body.position.set(x, y - lift);
    body.scale.set(mirror * scaleX * grown * (1 + squash), scaleY * grown * (1 - squash));
    const livingTint = flash ? COLORS.coral : 0xffffff;
    body.tint = hp === 0 ? 0x777788 : livingTint;
    if (!isPlayer && !image) body.texture = valueAt(now, index, Field.flags) & Flag.asleep ? asleep : awake;
    face?.position.set(x, y - lift);
    face?.scale.set(figureScale * grown);
    if (face) face.rotation = angle;
    shadow?.position.set(x + 2 * size, y + 8 * size);
    const spread = (figureScale * 1.35) / (1 + lift / (14 * radius));
    shadow?.scale.set(spread, spread * 0.85);
    emptyBar.position.set(x - (BAR.width * size) / 2, y - lift - radius - (BAR.gap + BAR.height) * size);
    healthBar.position.copyFrom(emptyBar.position);
  }

  return { sprites: [body, emptyBar, healthBar, face, shadow].filter((sprite) => !!sprite), place };
}

export function createActorView(origin: Origin, kit: ViewKit): ActorView {
  if (kit.isOwn(origin)) return { sprites: [], place: () => {} };
  if (origin.kind === 'prop') return propView(origin, kit);
  return origin.kind === 'bullet' ? bulletView(origin, kit) : characterView(origin, kit);
}
