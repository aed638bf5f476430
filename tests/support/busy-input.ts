import type { Input, Simulation } from '../../src/index.js';
import { createRandom } from '../../src/math/random.js';

const SHAPES = [
  { type: 'circle', radius: 14 },
  { type: 'box', width: 36, height: 20 },
] as const;

/** A restless player. Call it once a tick: the same seed and the same world give the same inputs. */
export function busyInput(seed: number): (simulation: Pick<Simulation, 'tick' | 'entities'>) => Input {
  const random = createRandom(seed);
  const within = (reach: number) => (random() * 2 - 1) * reach;
  const pick = <Item>(items: readonly Item[]): Item | undefined => items[Math.floor(random() * items.length)];
  let held: Input = {};
  let hand: { id: number; entity: number; x: number; y: number; vx: number; vy: number } | undefined;

  return (simulation) => {
    const { tick } = simulation;
    const once: Input = {};
    // Listing the entities of a crowded scene is slow, so choices are made three times a second.
    if (tick % 20 === 0) {
      const entities = simulation.entities();
      const target = pick(entities.filter(({ kind }) => kind !== 'bullet'));
      const centre = entities.find(({ kind }) => kind === 'player') ?? target ?? { x: 0, y: 0 };
      held = {
        move: { x: within(1.2), y: within(1.2) },
        aim: { x: centre.x + within(400), y: centre.y + within(400) },
        fire: random() < 0.6,
        jump: random() < 0.3,
      };
      if (tick % 60 === 40) hand = undefined;
      if (target && tick % 60 === 0)
        hand = { id: tick, entity: target.id, x: target.x, y: target.y, vx: within(900), vy: within(900) };
      if (target && tick % 120 === 40)
        once.launch = [{ entity: target.id, vx: within(1500), vy: within(1500) }];
      if (tick % 240 === 100) {
        const place = { x: centre.x + within(120), y: centre.y + within(120) };
        once.add = [{ shape: pick(SHAPES) ?? SHAPES[0], ...place, spin: within(20) }];
      }
    }
    if (hand) {
      hand.x += hand.vx / 180;
      hand.y += hand.vy / 180;
      const { vx, vy, ...grab } = hand;
      once.grabs = [{ ...grab, velocity: { x: vx, y: vy } }];
    }
    return { ...held, ...once };
  };
}
