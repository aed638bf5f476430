import { Simulation } from '../../src/index.js';
import { busyInput } from './busy-input.js';
import { ball, builtIn } from './play.js';

/** Adds, moves and removes things, and keeps state of the kinds that a careless format loses. */
export const meddler = {
  name: 'meddler',
  start() {
    const twice = { count: 0 };
    return { twice, again: [twice], zero: -0, text: 'é😀', added: [] };
  },
  after(world, state) {
    state.twice.count += state.again[0].count ? 1 : 2;
    const { x, y, width, height } = world.bounds;
    const point = { x: x + width * world.random(), y: y + height * world.random() };
    if (world.tick % 17 === 0)
      state.added.push(world.add(ball(point.x, point.y, { type: world.tick % 2 ? 'static' : 'dynamic' })));
    if (world.tick % 41 === 40) world.remove(state.added.shift());
    if (world.tick === 30)
      for (const { id } of world.find('player')) world.configure(id, { speed: 300, radius: 15 });
  },
};

const CHANGES = {
  20: { settings: { floorFriction: 0.4, enemy: { radius: 16 } } },
  40: { materials: [2, 3, 4].map((id) => ({ id, density: 4, bounce: 0.5 })), players: [{}, { join: true }] },
  60: { remove: [6, 7, 9] },
};

/** `step` plays one more busy tick, and `inputs` has all so far. */
export async function busyGame(file, seed, ticks, changes = CHANGES) {
  const scene = await builtIn(file);
  const start = () => new Simulation(scene, { rules: [meddler] });
  const [sim, nextInput, inputs] = [start(), busyInput(seed), []];
  const step = () => sim.step(inputs[inputs.push({ ...nextInput(sim), ...changes[sim.tick] }) - 1]);
  while (sim.tick < ticks) step();
  return { scene, start, sim, inputs, step };
}
