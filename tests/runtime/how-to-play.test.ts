import { expect, test, vi } from 'vitest';
import { howToPlay } from '../../src/runtime/games/how-to-play.js';
import { parseScene } from '../../src/scene/parse.js';
import { crate, sceneWith } from '../support/play.js';

vi.stubGlobal('matchMedia', () => ({ matches: false }));

test.each([
  [{}, ['Fling']],
  [{ grab: false }, []],
  [{ grab: false, move: 'Steer the crane' }, ['Steer the crane']],
])('a game with no player and %j lists only the controls that work', (parts, expected) => {
  const rows = howToPlay(parseScene(sceneWith([crate(100, 100)])), [], false, undefined, parts);
  expect(rows.map(([does]) => does)).toEqual([...expected, 'Pause', 'Restart']);
});
