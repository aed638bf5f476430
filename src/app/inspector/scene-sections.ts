import type { Editor } from '../../editor/editor.js';
import { withField } from '../../editor/edits.js';
import { withMapHeight } from '../../editor/resize.js';
import { clamp } from '../../math/point.js';
import { hasRule } from '../../scene/parts.js';
import type { Scene, StockRule } from '../../scene/scene.js';
import { settingsOf, unitOf } from '../../scene/settings.js';
import { MAX_SUBSTEPS } from '../../scene/solver-limits.js';
import { openEdgesOf } from '../../scene/view.js';
import type { Section } from '../../ui/form.js';
import { sceneCharacterSections } from './character-sections.js';
import { ANY, dataRow, type Extras, plain, type Row, rowsOn } from './rows.js';

/** A label and a tip for each. */
const STOCK_RULES: Record<StockRule, string[]> = {
  walk: ['Walk', 'The move keys move a player'],
  jump: ['Jump', 'The jump key makes a player jump'],
  gun: ['Gun', 'A player aims and shoots'],
  chase: ['Chase', 'Enemies go for the nearest player'],
  bite: ['Bite', 'Enemies hurt a player in their range'],
  fall: ['Fall', 'What leaves by an open edge is removed, and a player starts again'],
  spawn: ['Spawn', 'Spawners add enemies'],
  slingshot: ['Slingshot', 'With targets and no player, each shot flies once'],
  ending: ['Ending', 'The game is lost when the last player is dead'],
};

function withRule(scene: Scene, rule: StockRule, runs: boolean): Scene {
  const without = [...(scene.without ?? []).filter((one) => one !== rule), ...(runs ? [] : [rule])];
  return withField(scene, 'without', without.length ? without : undefined);
}

export function sceneSections(editor: Editor, open: boolean): Section[] {
  const scene = rowsOn(
    editor,
    () => editor.scene,
    (change) => change(editor.scene),
  );
  const part = <Key extends 'bullet' | 'bounds'>(key: Key): Row<Scene[Key]> =>
    rowsOn(
      editor,
      () => editor.scene[key],
      (change) => ({ ...editor.scene, [key]: change(editor.scene[key]) }),
    );
  const bullet = part('bullet');
  const bounds = part('bounds');
  const upTo = (most: number, least = 0): Extras => ({
    range: [least, clamp(most * unitOf(editor.scene), 2, 1e5), unitOf(editor.scene) < 1 ? 0.1 : 1],
  });
  return [
    {
      title: 'Scene',
      open,
      rows: [
        plain(scene, 'name', 'Scene name', { isText: true }),
        plain(scene, 'gravity', 'Gravity (px/s²)', {
          ...upTo(4000),
          tip: 'At 0 the scene is top-down',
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
          tip: 'In top-down view, how quickly loose things slow down',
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
      title: 'Stock rules',
      rows: (Object.entries(STOCK_RULES) as [StockRule, string[]][]).map(([rule, [label, tip]]) =>
        scene(
          label,
          (one) => hasRule(one, rule),
          (one, runs) => withRule(one, rule, runs),
          { tip },
        ),
      ),
    },
    ...sceneCharacterSections(editor, 'player'),
    ...sceneCharacterSections(editor, 'enemy'),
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
