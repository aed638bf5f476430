// What a game's own sprites are.
import type { Container, Texture } from 'pixi.js';
import type { Entity } from '../../rules/entity.js';

/** A URL, or a picture that is at hand. It is stretched over the body's bounds. */
export type SpriteImage = string | HTMLImageElement | HTMLCanvasElement | ImageBitmap | Texture;

export type AnimatedObject = {
  object: Container;
  /** Runs before each frame. `seconds` is the simulation's time, so it stops and rewinds with the game. */
  update?(entity: Entity, seconds: number): void;
};

/** Runs once for each body. What it returns moves and turns with that body, and is destroyed when the body goes. */
export type SpriteMaker = (entity: Entity) => Container | AnimatedObject;

/** Frames by their numbers from 0. For a clip that the JSON has, `frames` may be left out. */
export type SpriteClip = readonly number[] | { frames?: readonly number[]; fps?: number; loop?: boolean };

/** A sprite sheet. Sizes are in the picture's pixels. */
export type SheetSprite = {
  /** The URL of Aseprite's or TexturePacker's JSON, or that JSON itself. With `frame`, the URL of a picture. */
  sheet: string | object;
  /** The picture's URL, in place of the one that the JSON names. */
  image?: string;
  /** Cuts the picture into a grid. A number is the side of a square. */
  frame?: number | { width: number; height: number; margin?: number; spacing?: number };
  clips?: Readonly<Record<string, SpriteClip>>;
  /** World pixels for each of the picture's. By default it fits the body. */
  scale?: number;
  /** The point of a frame that lies at a character's feet, or at a prop's centre. */
  anchor?: { x: number; y: number };
};

/** By name, tag, act or kind, in any letter case. A bare pixi object serves one body, and is never destroyed. */
export type Sprites = Readonly<Record<string, SpriteImage | SheetSprite | SpriteMaker | Container>>;

// For the folders that do not import pixi.
export type { Container };
