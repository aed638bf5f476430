import { expect, test } from 'vitest';
import { cuesOf } from '../../src/sound/cues.js';
import { ball, playBodies } from '../support/play.js';

const VIEW = { x: 1000, y: 0, width: 800, height: 600 };
const sized = (x, radius) => ball(x, 100, { shape: { type: 'circle', radius } });
const snapshot = playBodies([sized(100, 10), sized(300, 40)]).snapshot();
const cue = (event, views = [VIEW]) => cuesOf([{ x: 1400, y: 300, ...event }], snapshot, views)[0];

test('a sound is panned across the view, and fades outside it', () => {
  const at = (x) => cue({ type: 'jumped', x });
  expect([1000, 1400, 1600].map(at)).toMatchObject([-0.8, 0, 0.4].map((pan) => ({ pan, gain: 1 })));
  expect(at(2000)).toMatchObject({ pan: 0.8, gain: 0.5 });
  expect(at(2200)).toBeUndefined();
  expect(cue({ type: 'jumped', x: 5400 }, [VIEW, { ...VIEW, x: 5000 }])).toMatchObject({ pan: 0, gain: 1 });
});

test('the ending and an event with no place come from the middle', () => {
  const middle = { gain: 1, pan: 0, rate: 1 };
  expect(cue({ type: 'ended', outcome: 'lost', x: 0 })).toEqual({ name: 'lost', ...middle });
  expect(cue({ type: 'custom', name: 'bell', data: null, x: 0, y: 0 })).toEqual({ name: 'bell', ...middle });
  expect(cue({ type: 'custom', name: 'bell', data: { x: 0, y: 0 }, x: 0, y: 0 })).toBeUndefined();
});

test('a harder impact is louder, and a larger body is lower and louder', () => {
  const impact = (ids, speed) => cue({ type: 'impact', ids, speed });
  const [small, large] = [impact([1], 400), impact([2], 400)];
  expect(impact([1], 800).gain).toBeCloseTo(2 * small.gain);
  expect([small.rate / large.rate, large.gain / small.gain]).toEqual([expect.closeTo(2), expect.closeTo(2)]);
  expect(impact([1, 2], 400)).toEqual(small);
});

test('of one name in a frame only the loudest plays, so an act that is announced twice is heard once', () => {
  const place = { x: 1400, y: 300 };
  const events = [
    ...[400, 900, 500].map((speed) => ({ type: 'impact', ids: [1], speed, ...place })),
    { type: 'pickup', id: 1, ...place },
    { type: 'custom', name: 'pickup', data: place, ...place },
  ];
  expect(cuesOf(events, snapshot, [VIEW])).toEqual([cue(events[1]), cue(events[3])]);
});
