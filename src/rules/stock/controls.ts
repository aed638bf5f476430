// The stock rules that pass each player's input on to its character.
import type { Controls } from '../characters/character.js';
import type { PlayerInput } from '../input.js';
import { defineRule, type Rule } from '../public/rule.js';

function binding(name: string, controlsOf: (input: PlayerInput) => Controls): Rule {
  return defineRule({
    name,
    before(world, _, { players }): void {
      for (const { id, slot } of world.find('player'))
        if (slot !== undefined) world.drive(id, controlsOf(players[slot] ?? {}));
    },
  });
}

export const walk = binding('walk', ({ move, dash }) => ({ move, dash }));
export const jump = binding('jump', ({ jump }) => ({ jump }));
export const gun = binding('gun', ({ aim, fire }) => ({ aim, fire }));
