import { defineRule, type Entity, type RuleWorld } from 'flingbox';
import { SLING, STONE } from './level.js';

/** A shot is over once its stone has been slower than `slow` px/s for `rest` ticks, or after `longest` ticks. */
const SHOT = { slow: 60, rest: 60, longest: 360 };

export const isLoaded = ({ name, x }: Entity): boolean => name === 'stone' && Math.abs(x - SLING.x) < 1;

/** Puts a spare stone on the sling. With none left, the game is lost. */
function load(world: RuleWorld): void {
  const [spare] = world.find('spare');
  if (!spare) return world.end('lost');
  world.remove(spare.id);
  world.add({ name: 'stone', shape: STONE, ...SLING, density: 6, bounce: 0.2, damping: 0.2 });
}

/** One stone at a time, until the spares run out. The targets' own act wins the game. */
export const shots = defineRule({
  name: 'shots',
  start: () => ({ flown: 0, rested: 0 }),
  after(world, state) {
    if (world.outcome) return;
    const [stone] = world.find('stone');
    if (!stone) return load(world);
    if (isLoaded(stone)) return;
    state.flown++;
    state.rested = Math.abs(stone.vx) + Math.abs(stone.vy) < SHOT.slow ? state.rested + 1 : 0;
    if (state.rested < SHOT.rest && state.flown < SHOT.longest) return;
    world.remove(stone.id);
    state.flown = state.rested = 0;
  },
});
