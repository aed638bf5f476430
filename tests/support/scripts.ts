// Rules that do set things at set ticks, and a check that a run survives being rolled back.
import { expect } from 'vitest';
import { Simulation } from '../../src/index.js';
import { sceneWith, slab } from './play.js';

/** The floor's top is at y = 1000, and the floor is the last body. */
export const sideScene = (bodies, more = {}) =>
  sceneWith([...bodies, slab(2000, 1050, 4000, 100)], { gravity: 1800, ...more });
export const hero = (x, y = 978, more = {}) => ({ kind: 'player', x, y, ...more });
export const entity = (sim, id) => sim.entities().find((one) => one.id === id);

/** `steps` has a function of the world and a state for each tick that matters, and `every` for all ticks. */
export function scripted(scene, steps, phase = 'before') {
  const rule = {
    name: 'script',
    start: () => ({}),
    [phase]: (world, state) => void [steps[world.tick], steps.every].forEach((step) => step?.(world, state)),
  };
  return () => new Simulation(scene, { rules: [rule] });
}

/** What a function of a rule's world gives after some ticks. */
export function ask(scene, question, ticks = 0, input = {}) {
  let answer;
  const sim = scripted(scene, { [ticks]: (world) => (answer = question(world)) })();
  for (let tick = 0; tick <= ticks; tick++) sim.step(input);
  return answer;
}

/** Runs it, and then again from saves: in the same simulation back and forth, and from bytes in a new one. Returns it at the end. */
export function expectRollback(create, ticks, input = {}) {
  const sim = create();
  const marks = [];
  for (let tick = 0; tick < ticks; tick++) {
    const mark = { saved: sim.save(), events: sim.step(input) };
    marks.push({ ...mark, hash: sim.hash() });
  }
  const end = sim.save();
  const replay = (one, from) => {
    for (let tick = from; tick < Math.min(from + 25, ticks); tick++) {
      expect(one.step(input)).toEqual(marks[tick].events);
      expect(one.hash(), `tick ${tick}, from ${from}`).toBe(marks[tick].hash);
    }
  };
  for (const from of [0, 0.7, 0.1, 0.5, 0.25, 0.9].map((share) => Math.floor(share * ticks))) {
    sim.restore(marks[from].saved);
    replay(sim, from);
    const fresh = create();
    fresh.restore(marks[from].saved.toBytes());
    replay(fresh, from);
  }
  sim.restore(end);
  return sim;
}
