// Writing and reading bytes takes 20 KB of code, which a page does not need for its first frame. So it is plugged in.
import { FlingboxError } from '../../error.js';
import type { State } from '../../state/store.js';
import type { CoreRule, GameWorld } from '../world.js';
import type { GameIdentity } from './game.js';

type Codec = {
  write(state: State, game: GameIdentity): Uint8Array;
  read(
    bytes: Uint8Array,
    game: GameIdentity,
    builtIn: readonly CoreRule[],
    ownStates: readonly unknown[],
  ): GameWorld;
};

let plugged: Codec | undefined;

export function plugIn(codec: Codec): void {
  plugged = codec;
}

export function codecIn(): Codec {
  if (plugged) return plugged;
  throw new FlingboxError(
    'the code for saves as bytes loads just after the first frame, and is not here yet',
  );
}
