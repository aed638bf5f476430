import { expect, test, vi } from 'vitest';
import { Session } from '../../src/runtime/session.js';
import { poseAt } from '../../src/rules/snapshot.js';
import { cameraAt } from '../support/cameras.js';
import { ball, sceneWith } from '../support/play.js';
import { PLAIN_RUNS } from '../../src/runtime/run.js';
import { Timeline } from '../../src/replay/timeline.js';
import { emptyTape } from '../../src/replay/tape.js';

// With the clock stopped, no frame runs out of time however busy the machine is.
vi.spyOn(performance, 'now').mockReturnValue(0);
const gliding = () => new Session(sceneWith([ball(100, 100, { vx: 600 })], { floorFriction: 0 }), PLAIN_RUNS);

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

class ShortTimeline extends Timeline {
  get isFull() {
    return this.cursor >= 50;
  }
}
const RECORDED = { start: (scene) => new ShortTimeline(emptyTape(scene)) };
const modeOf = (session) =>
  ['isPaused', 'isEditing', 'isWatching', 'isReplaying'].filter((is) => session[is]);
const play = (session, ticks) => session.advance(ticks / 60, () => ({}));

test('a pause lasts through a restart, but not through editing', () => {
  const session = gliding();
  session.pause();
  session.start(session.scene);
  expect(modeOf(session)).toEqual(['isPaused']);
  session.edit();
  session.pause();
  play(session, 5);
  expect([modeOf(session), session.simulation.tick]).toEqual([['isEditing'], 0]);
  session.start(session.scene);
  expect(modeOf(session)).toEqual([]);
});

test('a full run pauses, and its recording is sought, watched to its end and taken over', () => {
  const session = new Session(gliding().scene, RECORDED);
  play(session, 60);
  expect([modeOf(session), session.run.cursor]).toEqual([['isPaused'], 50]);

  session.start(session.scene, new Timeline(session.run.cut()));
  session.seek(20);
  expect([session.goal, session.run.cursor]).toEqual([20, 0]);
  play(session, 1);
  expect([session.goal, session.run.cursor]).toEqual([undefined, 20]);
  session.resume();
  play(session, 60);
  expect([modeOf(session), session.run.cursor]).toEqual([['isPaused', 'isWatching', 'isReplaying'], 50]);

  session.seek(10);
  session.takeOver();
  session.resume();
  play(session, 5);
  expect([modeOf(session), session.run.length]).toEqual([[], 15]);
});
