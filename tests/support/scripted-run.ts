import { createHash } from 'node:crypto';
import { busyInput } from './busy-input.js';

const TICKS = 600;
const HASH_EVERY = 100;

/** What a busy player never does: the inputs that change the world itself, by tick. */
function changesOf(scene) {
  const prop = scene.bodies.find(({ kind, type }) => kind === 'prop' && type === 'dynamic');
  return {
    215: { settings: { pixelsPerMeter: 1.1 * scene.pixelsPerMeter } },
    330: { settings: { player: { speed: 1.25 * scene.player.speed }, enemy: { asleep: false } } },
    445: { settings: { floorFriction: 0.8 } },
    530: prop && { materials: [{ id: prop.id, density: 3, bounce: 0.5 }] },
  };
}

/** Plays a scene busily. Gives the hash after every 100 ticks, and last a digest of all the events. */
export function scriptedRun(simulation, scene, seed) {
  const nextInput = busyInput(seed);
  const changes = changesOf(scene);
  const events = createHash('sha256');
  const hashes = [];
  while (simulation.tick < TICKS) {
    const { tick } = simulation;
    // Motors idle for a while, and the jump key is let go early.
    const rest = tick % 150 >= 110 && { move: undefined, jump: tick % 150 < 114 };
    for (const event of simulation.step({ ...nextInput(simulation), ...rest, ...changes[tick] }))
      events.update(JSON.stringify([tick, Object.entries(event).sort()]));
    if (simulation.tick % HASH_EVERY === 0) hashes.push(simulation.hash());
  }
  return [...hashes, events.digest('hex').slice(0, 16)];
}
