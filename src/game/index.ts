import type { FetchOptions } from '../levels/fetch-level.js';
import type { Level } from '../levels/level.js';
import type { Game, GameOptions } from '../runtime/game.js';

export type {
  AnimatedObject,
  SheetSprite,
  SpriteClip,
  SpriteImage,
  SpriteMaker,
  Sprites,
} from '../render/own/sprites.js';
export type { ActionBinding, Actions } from '../runtime/controls/actions.js';
export type { LevelSource } from '../runtime/games/levels.js';
export type { GameParts } from '../runtime/runtime.js';
export type { Sounds, SoundSource } from '../sound/sounds.js';
export type { FetchOptions, Game, GameOptions };

/** Opens any level from a server, with the tilesets and images that it names. */
export async function fetchLevel(url: string | URL, options?: FetchOptions): Promise<Level> {
  return (await import('../levels/fetch-level.js')).fetchLevelAt(
    new URL(url, globalThis.document?.baseURI),
    options,
  );
}

/** Plays a scene, or levels in sequence, inside an element. It resolves once the images have loaded, just before the first frame. */
export async function mountGame(element: HTMLElement, options: GameOptions): Promise<Game> {
  // pixi needs a browser as soon as it is imported, and a server that renders pages imports this entry too.
  const [{ startGame }, online] = await Promise.all([
    import('../runtime/game.js'),
    options?.online === undefined ? undefined : import('../runtime/online/online-progress.js'),
  ]);
  return startGame(element, options, fetchLevel, online?.OnlineProgress);
}
