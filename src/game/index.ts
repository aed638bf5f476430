import type { Game, GameOptions } from '../runtime/game.js';

export type { Game, GameOptions };

/** Plays a scene inside an element, which needs a height. It resolves when the game is ready for its first frame. */
export async function mountGame(element: HTMLElement, options: GameOptions): Promise<Game> {
  // pixi needs a browser as soon as it is imported, and a server that renders pages imports this entry too.
  return (await import('../runtime/game.js')).startGame(element, options);
}
