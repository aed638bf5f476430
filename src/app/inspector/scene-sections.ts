import type { Editor } from '../../editor/editor.js';
import { withMapHeight } from '../../editor/resize.js';
import { clamp } from '../../math/point.js';
import type { Scene } from '../../scene/scene.js';
import { settingsOf, unitOf } from '../../scene/settings.js';
import { MAX_SUBSTEPS } from '../../scene/solver-limits.js';
import { openEdgesOf } from '../../scene/view.js';
import type { Field, Section } from '../../ui/form.js';
import { ANY, dataRow, type Extras, plain, type Row, rowsOn } from './rows.js';

export function sceneSections(editor: Editor, open: boolean): Section[] {
  const scene = rowsOn(
    editor,
    () => editor.scene,
    (change) => change(editor.scene),
  );
  const part = <Key extends 'player' | 'enemy' | 'bullet' | 'bounds'>(key: Key): Row<Scene[Key]> =>
    rowsOn(
      editor,
      () => editor.scene[key],
      (change) => ({ ...editor.scene, [key]: change(editor.scene[key]) }),
    );
  const player = part('player');
  const enemy = part('enemy');
  const bullet = part('bullet');
  const bounds = part('bounds');
  const upTo = (most: number, least = 0): Extras => ({
    range: [least, clamp(most * unitOf(editor.scene), 2, 1e5), unitOf(editor.scene) < 1 ? 0.1 : 1],
  });
  const character = <T extends Scene['player' | 'enemy']>(row: Row<T>): Field[] => [
    plain(row, 'radius', 'Radius (px)', upTo(64, 1)),
    plain(row, 'hp', 'Health (hp)', { range: [1, 500, 1] }),
    plain(row, 'speed', 'Speed (px/s)', upTo(900)),
  ];
  return [
    {
      title: 'Scene',
      open,
      rows: [
        plain(scene, 'name', 'Scene name', { isText: true }),
        plain(scene, 'gravity', 'Gravity (px/s²)', {
          ...upTo(4000),
          tip: 'At 0 the scene is seen from above',
        }),
        plain(bounds, 'width', 'Map width (px)', ANY),
        scene('Map height (px)', (one) => one.bounds.height, withMapHeight, {
          ...ANY,
          tip: 'In side view this adds or cuts sky, by whole rows of tiles',
        }),
        plain(scene, 'pixelsPerMeter', 'Scale (px/m)', {
          tip: 'How many pixels make a metre of the physics',
          range: [1, 120, 0.5],
        }),
        plain(scene, 'floorFriction', 'Floor friction (1/s)', {
          tip: 'Seen from above, how quickly loose things slow down',
          range: [0, 10, 0.1],
        }),
        scene(
          'Quality (substeps)',
          (one) => settingsOf(one).substeps,
          (one, substeps) => ({ ...one, substeps }),
          {
            range: [1, MAX_SUBSTEPS, 1],
            tip: 'More steps in a tick hold chains and welds better, and cost as much more',
          },
        ),
        scene(
          'Bounce from (px/s)',
          (one) => settingsOf(one).bounceSpeed,
          (one, bounceSpeed) => ({ ...one, bounceSpeed }),
          { ...upTo(120), tip: 'Things that meet more slowly do not bounce' },
        ),
        plain(scene, 'peaceful', 'Peaceful', { tip: 'The player takes no damage' }),
        dataRow(scene, 'Scene data (JSON)'),
      ],
    },
    {
      title: 'Edges',
      rows: (['top', 'right', 'bottom', 'left'] as const).map((side) =>
        scene(
          `Open ${side}`,
          (one) => openEdgesOf(one)[side],
          (one, isOpen) => ({ ...one, edges: { ...one.edges, [side]: isOpen ? 'open' : 'closed' } }),
          { tip: 'What passes an open edge is removed, and the player returns to its start' },
        ),
      ),
    },
    {
      title: 'Player',
      rows: [
        ...character(player),
        plain(player, 'jumpHeight', 'Side jump (px)', {
          ...upTo(600),
          tip: 'How high the player jumps in side view',
        }),
        plain(player, 'jumpSpeed', 'Hop (px/s)', {
          ...upTo(1200),
          tip: 'Seen from above, how fast the jump over trees takes off',
        }),
        plain(player, 'jumpGravity', 'Hop fall (px/s²)', {
          ...upTo(4000, 1),
          tip: 'Seen from above, how hard that jump is pulled down',
        }),
      ],
    },
    {
      title: 'Enemies',
      rows: [
        ...character(enemy),
        plain(enemy, 'rangeX', 'Range x (px)', {
          ...upTo(300),
          tip: 'How near an enemy must be to bite, across',
        }),
        plain(enemy, 'rangeY', 'Range y (px)', {
          ...upTo(300),
          tip: 'How near an enemy must be to bite, up and down',
        }),
        plain(enemy, 'damage', 'Bite (hp/s)', { range: [0, 100, 0.5] }),
        plain(enemy, 'asleep', 'Wait for a move', {
          tip: 'Enemies sleep until the player moves or one is hurt',
        }),
      ],
    },
    {
      title: 'Bullets',
      rows: [
        plain(bullet, 'radius', 'Radius (px)', upTo(20, 0.5)),
        plain(bullet, 'speed', 'Speed (px/s)', upTo(3000, 1)),
        plain(bullet, 'interval', 'Interval (s)', {
          tip: 'The time between two shots',
          range: [0.02, 1, 0.01],
        }),
        plain(bullet, 'damage', 'Damage (hp)', { range: [0, 200, 1] }),
        plain(bullet, 'mass', 'Mass (kg)', { range: [0, 5, 0.05] }),
      ],
    },
  ];
}
