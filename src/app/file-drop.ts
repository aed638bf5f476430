import { centerCard } from '../ui/dialog.js';
import { el } from '../ui/dom.js';
import type { Shell } from '../ui/shell.js';

export function watchDrops(shell: Shell, open: (files: File[]) => void): void {
  const { root, signal } = shell;
  const card = centerCard('Drop to open', 'A scene or a text map');
  card.classList.add('fb-drop');
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
  const onDragOver = (event: DragEvent): void => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    if (!card.isConnected) shell.stage.append(card);
  };
  const onDrop = (event: DragEvent): void => {
    card.remove();
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    open([...event.dataTransfer.files]);
  };
  root.addEventListener('dragover', onDragOver, { signal });
  root.addEventListener('dragleave', () => card.remove(), { signal });
  root.addEventListener('drop', onDrop, { signal });
}

export function pickFiles(open: (files: File[]) => void): void {
  const input = el('input', { type: 'file', multiple: true });
  input.addEventListener('change', () => input.files?.length && open([...input.files]));
  input.click();
}
