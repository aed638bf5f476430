import type { Editor } from '../../editor/editor.js';
import { shownColorOf } from '../../render/art/acts.js';
import type { SceneBody, SceneProp } from '../../scene/body.js';
import type { Section } from '../../ui/form.js';
import { placeRows } from './place-rows.js';
import { plain, selectionRows } from './rows.js';

export function bodySection(editor: Editor, isEditing: boolean): Section | undefined {
  const body = selectionRows<SceneBody>(editor, 'bodies');
  const prop = selectionRows<SceneProp>(editor, 'bodies', ({ kind }) => kind === 'prop');
  const only =
    editor.selection.size === 1 ? editor.scene.bodies.find(({ id }) => editor.selection.has(id)) : undefined;
  const types = {
    dynamic: 'Dynamic',
    kinematic: 'Kinematic',
    static: 'Static',
    platform: 'One-way platform',
    tree: 'Tree',
  };
  const material = prop && [
    isEditing &&
      plain(prop, 'type', 'Type', {
        tip: 'Dynamic is pushed about, kinematic keeps to its own course, and static never moves',
        choices: types,
      }),
    plain(prop, 'density', 'Density (kg/m²)', { tip: 'A denser body is heavier', range: [0.05, 20, 0.05] }),
    plain(prop, 'friction', 'Friction', { tip: '0 slides like ice', range: [0, 2, 0.01] }),
    plain(prop, 'bounce', 'Bounce', {
      tip: 'The share of its speed that it keeps in a bounce',
      range: [0, 1, 0.01],
    }),
    plain(prop, 'damping', 'Damping (1/s)', {
      tip: 'How quickly it slows down by itself',
      range: [0, 10, 0.05],
    }),
    plain(prop, 'sensor', 'Sensor', { tip: 'A sensor stops nothing' }),
    prop('Colour', shownColorOf, (one, color) => ({ ...one, color })),
  ];
  return (
    body && {
      title: 'Body',
      open: true,
      rows: [
        plain(body, 'name', 'Name', { isText: true }),
        ...(material ?? []),
        ...(only && isEditing ? placeRows(editor, only) : []),
      ],
    }
  );
}
