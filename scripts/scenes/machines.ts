// Built with the editor's own tools, so that it holds nothing that a user could not make.
import { Editor, type Tool } from '../../src/editor/editor.js';
import { changeIn } from '../../src/editor/edits.js';
import { emptyScene } from '../../src/editor/scenes.js';
import { boxTool, circleTool } from '../../src/editor/tools/draw.js';
import { jointTool } from '../../src/editor/tools/joint.js';
import { paintTool } from '../../src/editor/tools/paint.js';
import { PROP_COLORS } from '../../src/render/art/palette.js';
import type { SceneProp } from '../../src/scene/body.js';
import type { SceneJoint } from '../../src/scene/joint.js';
import type { Scene } from '../../src/scene/scene.js';
import { Cell } from '../../src/tiles/grid.js';

const FLOOR = 768;

export function machines(): Scene {
  const editor = new Editor({ scene: emptyScene('side') });
  const use = (tool: Tool, x: number, y: number, toX = x, toY = y): number => {
    const end = { x: toX, y: toY, shift: false, slack: 3 };
    editor.press(tool, { ...end, x, y });
    editor.move(end);
    editor.release(end);
    return [...editor.selection][0];
  };
  const inspect = (list: 'bodies' | 'joints', change: Partial<SceneProp> | Partial<SceneJoint>): void =>
    editor.apply({
      ...editor.scene,
      [list]: changeIn<{ id: number }>(editor.scene[list], editor.selection, (item) => ({
        ...item,
        ...change,
      })),
    });
  const box = (
    x: number,
    y: number,
    width: number,
    height: number,
    material: Partial<SceneProp> = {},
  ): number => {
    const id = use(boxTool, x, y, x + width, y + height);
    inspect('bodies', material);
    return id;
  };
  const ball = (x: number, y: number, radius: number, material: Partial<SceneProp>): void => {
    use(circleTool, x, y, x + radius, y);
    inspect('bodies', material);
  };

  for (const [from, to] of [
    [0, 700],
    [1220, 3839],
  ])
    use(paintTool(Cell.wall, 'rectangle'), from, FLOOR, to, 900);

  box(215, FLOOR - 104, 78, 42, { color: '#bfe6ff', density: 0.3 });
  const car = box(170, FLOOR - 70, 190, 36, { name: 'Car', color: '#ff5d4f' });
  for (const x of [225, 283]) use(jointTool('weld'), x, FLOOR - 66);
  for (const x of [205, 325]) {
    ball(x, FLOOR - 27, 26, { color: '#6a7099', friction: 1.5, density: 2 });
    use(jointTool('wheel'), x, FLOOR - 27);
  }

  for (let plank = 0; plank < 8; plank++)
    box(704 + plank * 64 + 1, FLOOR + 1, 62, 14, { density: 4, friction: 1 });
  for (let pin = 0; pin <= 8; pin++) use(jointTool('hinge'), 704 + pin * 64, FLOOR + 8);
  for (const [post, plank] of [
    [690, 864],
    [1230, 1056],
  ])
    use(jointTool('rope'), post, FLOOR - 190, plank, FLOOR + 8);
  for (const post of [684, 1224])
    box(post, FLOOR - 200, 12, 200, { type: 'static', sensor: true, color: '#9c6437' });

  for (let storey = 0; storey < 4; storey++) {
    const top = FLOOR - (storey + 1) * 87;
    for (const x of [1560, 1640]) box(x, top + 14.5, 16, 72, { density: 0.25 });
    box(1548, top, 120, 14, { density: 0.25, color: PROP_COLORS[storey] });
  }

  box(2250, FLOOR - 56, 420, 14, { name: 'Seesaw', color: '#5fb4ff' });
  use(jointTool('hinge'), 2460, FLOOR - 49);
  box(2448, FLOOR - 44, 24, 44, { type: 'static', sensor: true });
  box(2256, FLOOR - 101, 44, 44);

  for (let at = 0; at < 5; at++) {
    const x = 2950 + at * 56.5;
    const [ballX, ballY] = at ? [x, FLOOR - 200] : [x - 192, FLOOR - 296];
    ball(ballX, ballY, 28, { color: PROP_COLORS[at], bounce: 1, friction: 0 });
    use(jointTool('rope'), x, FLOOR - 440, ballX, ballY);
  }
  box(2910, FLOOR - 450, 306, 14, { type: 'static' });

  box(3400, FLOOR - 330, 240, 16, { color: '#ffc24a' });
  use(jointTool('hinge'), 3520, FLOOR - 322);
  inspect('joints', { motor: { speed: 1.5, power: 1500, keys: 'always' } });
  ball(520, FLOOR - 230, 24, { color: '#57d9b0' });
  use(jointTool('spring'), 500, FLOOR - 420, 520, FLOOR - 230);

  return {
    ...editor.scene,
    name: 'Machines',
    follow: [car],
    camera: { ...editor.scene.camera, lookAhead: { x: 0.4, y: 0 } },
  };
}
