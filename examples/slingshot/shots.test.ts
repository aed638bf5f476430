import { Recorder, replay } from 'flingbox';
import { expect, test } from 'vitest';
import { scene } from './level.js';
import { isLoaded, shots } from './shots.js';

/** Launches a stone at each velocity in turn, and plays until the game is decided or waits for another. */
function play(...velocities: [vx: number, vy: number][]): Recorder {
  const recorder = new Recorder(scene, { rules: [shots] });
  const { simulation } = recorder;
  const settle = (): void => {
    while (!simulation.outcome && !simulation.find('stone').some(isLoaded)) recorder.step();
  };
  settle();
  for (const [vx, vy] of velocities) {
    const [stone] = simulation.find('stone');
    recorder.step({ launch: [{ entity: stone.id, vx, vy }] });
    settle();
  }
  return recorder;
}

test('two good shots win, and the run replays exactly', () => {
  const recorder = play([1300, -20], [1300, -20]);
  expect(recorder.simulation.outcome).toBe('won');
  expect(replay(recorder.recording(), { rules: [shots] }).difference).toBeUndefined();
});

test('the third miss loses', () => {
  const miss: [number, number] = [-300, -300];
  expect(play(miss, miss).simulation.outcome).toBeUndefined();
  expect(play(miss, miss, miss).simulation.outcome).toBe('lost');
});
