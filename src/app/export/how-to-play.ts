import { isTouchScreen } from '../../dom/media.js';
import { forRulesOf, hasClimbing, isSlingshotGame } from '../../runtime/handling.js';
import { isKeyDriven } from '../../scene/parts.js';
import type { Scene } from '../../scene/scene.js';

/** For someone who was sent the file, and has no help sheet. A touch screen's controls explain themselves. */
export function howToPlay(scene: Scene): string[] {
  const hasPlayer = scene.bodies.some(({ kind }) => kind === 'player');
  const drag = isSlingshotGame(scene) ? 'Drag back from a shot, and let go' : 'Drag a thing to fling it';
  if (isTouchScreen()) return hasPlayer ? [] : [drag];
  const isDriven = scene.joints.some(isKeyDriven);
  const move = hasClimbing(scene) ? 'move and climb' : 'move';
  return [
    ...(hasPlayer
      ? forRulesOf(scene, [
          ['walk', `Arrows or WASD to ${move}`],
          ['jump', 'Space to jump'],
          ['gun', 'Click to shoot'],
        ])
      : [drag]),
    ...(isDriven && !hasPlayer ? ['Arrows or WASD to drive'] : []),
    'R to start again',
  ];
}
