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

/** By name, tag, act or kind, in any letter case. A bare pixi object serves one body, and is never destroyed. */
export type Sprites = Readonly<Record<string, SpriteImage | SpriteMaker | Container>>;

// For the folders that do not import pixi.
export type { Container };
