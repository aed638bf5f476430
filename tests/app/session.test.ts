import { expect, test, vi } from 'vitest';
import { Session } from '../../src/app/session.js';
import { poseAt } from '../../src/sim/snapshot.js';
import { cameraAt } from '../support/cameras.js';
import { ball, sceneWith } from '../support/play.js';

// With the clock stopped, no frame runs out of time however busy the machine is.
vi.spyOn(performance, 'now').mockReturnValue(0);
const gliding = () => new Session(sceneWith([ball(100, 100, { vx: 600 })], { floorFriction: 0 }));

test('a body at 600 px/s moves a centered camera 4.167 px in every frame at 144 Hz', () => {
  const [session, camera] = [gliding(), cameraAt(0, { mode: 'centered' })];
  const centers = Array.from({ length: 200 }, () => {
    session.advance(1 / 144, () => ({}));
    camera.update(poseAt(session.moment, 1), 1 / 144);
    return camera.center.x;
  });
  for (let frame = 4; frame < 200; frame++) expect(centers[frame] - centers[frame - 1]).toBeCloseTo(4.167, 3);
});

test.each([
  [30, 1, 60],
  [144, 1, 60],
  [60, 0.25, 15],
])('a second at %i Hz and speed %d is %i ticks', (rate, speed, ticks) => {
  const session = Object.assign(gliding(), { speed });
  for (let frame = 0; frame < rate; frame++) session.advance(1 / rate, () => ({}));
  expect(session.simulation.tick).toBe(ticks);
});
