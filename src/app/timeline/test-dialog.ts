import { addStyles, button, el, setText } from '../../dom/elements.js';
import { levelFileBeside, stringifyLevelFile } from '../../levels/level-file/format.js';
import { tuneLevel, tuningOf } from '../../levels/level-file/tuned-level.js';
import { fileNameOf } from '../../levels/paths.js';
import type { Tape } from '../../replay/tape.js';
import { type Checks, findChecks } from '../../replay/test-checks.js';
import { testSource } from '../../replay/test-source.js';
import { parseScene } from '../../scene/parse.js';
import type { Scene } from '../../scene/scene.js';
import { stringifyScene } from '../../scene/stringify.js';
import { showDialog } from '../../ui/dialog.js';
import { download } from '../../ui/download.js';
import type { App } from '../app.js';
import { isSameWorld } from '../document/compare.js';
import { BUILT_IN_SCENES, loadBuiltIn } from '../files/built-in-scenes.js';
import { levelOfMap } from '../files/opened-level.js';
import type { SourceFile } from '../files/opened.js';
import { fileOf, recordingOf } from './recording-file.js';
import styles from './test-dialog.css?inline';

/** Milliseconds of work after which the page gets a turn. */
const BREATH = 30;

type LevelFile = { path: string; text: string };

async function sourceFileOf({ doc, opener }: App): Promise<SourceFile | undefined> {
  const entry = BUILT_IN_SCENES.find(({ id }) => id === doc.builtIn);
  if (!entry) return opener.sourceFile;
  const { scene } = await loadBuiltIn(entry.id);
  return { path: `node_modules/flingbox/public/scenes/${entry.file}`, scene };
}

/** Undefined if the dialog closes first. */
async function checksOf(
  app: App,
  tape: Tape,
  dialog: HTMLDialogElement,
  status: Element,
): Promise<Checks | undefined> {
  const work = findChecks(tape, app.runtime.session.run.rules);
  let breathed = performance.now();
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    if (performance.now() - breathed < BREATH) continue;
    setText(status, `Replaying the run to see which checks hold… ${Math.floor(100 * step.value)}%`);
    await new Promise((resolve) => setTimeout(resolve));
    if (!dialog.open || app.shell.signal.aborted) return undefined;
    breathed = performance.now();
  }
}

/** The level file that gives this scene from the open map, if one does. Unlike a scene's file, it follows the map's edits. */
function levelFileOf({ opener }: App, scene: Scene): LevelFile | undefined {
  const mapPath = opener.level?.source.kind === 'text map' ? opener.level.source.path : opener.files.map;
  const level = mapPath && scene.map ? levelOfMap(opener.level, scene.map, scene.name) : opener.level;
  if (!level || !mapPath) return undefined;
  const tuning = tuningOf(level, scene);
  if (!isSameWorld(parseScene(tuneLevel(level.source, tuning).scene), scene)) return undefined;
  return { path: levelFileBeside(mapPath), text: stringifyLevelFile(fileNameOf(mapPath), tuning) };
}

function whereText(file: SourceFile | undefined, isInFile: boolean, levelFile?: LevelFile): string {
  if (levelFile)
    return 'The level file holds the acts and tuning of this run. Save it beside your map, and the test notices when either changes.';
  if (isInFile) return 'The test loads your level’s file, so it notices when that changes.';
  const why = file
    ? `This scene has been changed since it came from ${file.path}`
    : 'No known file holds this scene';
  return `${why}, so the test loads it from a file of its own. Use that file as your level from now on.`;
}

/** A test asserts what is showing, so it stops at the cursor. */
export async function exportTest(app: App): Promise<void> {
  const { session } = app.runtime;
  session.pause();
  const cut = session.run.cut();
  const tape = { ...cut, scene: { ...cut.scene, name: session.scene.name } };
  const recording = recordingOf(tape, session.scene);
  const { stem, name, text } = fileOf(recording);
  const file = await sourceFileOf(app);
  const scene = parseScene(tape.scene);
  const isInFile = !!file && isSameWorld(parseScene(file.scene), scene);
  const levelFile = isInFile ? undefined : levelFileOf(app, scene);
  const needsScene = !isInFile && !levelFile;
  const sceneName = `${stem}.scene.json`;

  const path = el('input', { type: 'text', value: (levelFile ?? file)?.path, spellcheck: 'false' });
  const hash = el('input', { type: 'checkbox' });
  const status = el('p');
  const code = el('textarea', { class: 'fb-code', readonly: true, wrap: 'off', 'aria-label': 'The test' });
  const save = (fileName: string, content: () => string): HTMLButtonElement =>
    button(`Save ${fileName}`, () => download(fileName, content()), { class: 'fb-plain fb-primary' });
  const saveTest = save(`${stem}.test.ts`, () => code.value);
  saveTest.disabled = true;
  const dialog = showDialog(
    app.shell,
    'This run as a Vitest test',
    el(
      'p',
      {},
      `Save ${needsScene ? 'all three files' : 'the test and the recording'} side by side in a project that has flingbox installed, and run `,
      el('kbd', {}, 'npx vitest'),
      `. ${whereText(file, isInFile, levelFile)}`,
    ),
    el(
      'div',
      'fb-test-options',
      !needsScene && el('label', {}, 'Level, from your project’s folder', path),
      el('label', {}, hash, 'Also check the exact hash'),
    ),
    status,
    code,
    el(
      'div',
      'fb-row',
      saveTest,
      save(name, () => text),
      levelFile && save(fileNameOf(levelFile.path), () => levelFile.text),
      needsScene && save(sceneName, () => stringifyScene(parseScene(recording.scene))),
    ),
  );
  addStyles(styles, app.shell.signal);

  const checks = await checksOf(app, tape, dialog, status);
  if (!checks) return;
  const write = (): void => {
    const level = { path: needsScene ? sceneName : path.value, isBeside: needsScene };
    code.value = testSource(tape, checks, { recording: name, level, withHash: hash.checked });
  };
  write();
  dialog.addEventListener('input', write);
  saveTest.disabled = false;
  status.hidden = !checks.leftOut;
  setText(
    status,
    `The test leaves out ${checks.leftOut} of its checks, which a far-off change to the level could upset.`,
  );
}
