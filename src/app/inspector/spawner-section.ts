import type { Editor } from '../../editor/editor.js';
import type { Spawner } from '../../scene/scene.js';
import type { Section } from '../../ui/form.js';
import { plain, selectionRows } from './rows.js';

export function spawnerSection(editor: Editor): Section | undefined {
  const row = selectionRows<Spawner>(editor, 'spawners');
  return (
    row && {
      title: 'Spawner',
      open: true,
      rows: [
        plain(row, 'every', 'Every (s)', { tip: 'The time between two new enemies', range: [0.1, 20, 0.1] }),
        plain(row, 'limit', 'Up to (enemies)', { range: [0, 200, 1] }),
      ],
    }
  );
}
