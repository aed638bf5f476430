import { el } from '../../dom/elements.js';
import { centerCard } from '../../ui/dialog.js';
import type { Shell } from '../../ui/shell.js';
import type { NamedFile } from './bundle.js';

/** A whole game's folder may be dropped, and these hold no levels. */
const SKIPPED_FOLDERS = /^(\.|node_modules$)/;

/** Only a sprite sheet's JSON has this, within `HEAD` bytes. */
const SHEET_FRAME = /"frame"\s*:\s*{\s*"[xywh]"/;
const HEAD = 100_000;

async function filesIn(entry: FileSystemEntry): Promise<NamedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  if (SKIPPED_FOLDERS.test(entry.name)) return [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: NamedFile[][] = [];
  // A reader hands out a folder's entries a hundred at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (!batch.length) return files.flat();
    files.push(...(await Promise.all(batch.map(filesIn))));
  }
}

function named(file: File): NamedFile {
  return { path: file.webkitRelativePath || file.name, file };
}

export function watchDrops(
  shell: Shell,
  open: (files: Promise<NamedFile[]>) => void,
  takePicture: (files: NamedFile[], at: MouseEvent) => void,
): void {
  const { root, signal } = shell;
  const card = centerCard(
    'Drop to open',
    'A Tiled or LDtk map with its files, a folder, a zip, a scene or a text map. Or a picture or a sprite sheet, on a body',
  );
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
    const files = [...event.dataTransfer.files];
    if (files.length === 1 && files[0].type.startsWith('image/')) return takePicture(files.map(named), event);
    const found = [...event.dataTransfer.items].map(async (item) => {
      const entry = item.webkitGetAsEntry();
      if (entry?.isDirectory) return filesIn(entry);
      const file = item.getAsFile();
      return file ? [named(file)] : [];
    });
    const openAll = (): void => open(Promise.all(found).then((lists) => lists.flat()));
    const json = files.length <= 2 && files.find(({ name }) => /\.json$/i.test(name));
    if (!json) return openAll();
    json
      .slice(0, HEAD)
      .text()
      .then((head) => (SHEET_FRAME.test(head) ? takePicture(files.map(named), event) : openAll()), openAll);
  };
  root.addEventListener('dragover', onDragOver, { signal });
  root.addEventListener('dragleave', () => card.remove(), { signal });
  root.addEventListener('drop', onDrop, { signal });
}

export function pickFiles(open: (files: NamedFile[]) => unknown, wholeFolder = false): void {
  const input = el('input', { type: 'file', multiple: true, webkitdirectory: wholeFolder });
  input.addEventListener('change', () => input.files?.length && open([...input.files].map(named)));
  input.click();
}
