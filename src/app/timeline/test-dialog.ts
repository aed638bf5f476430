import { addStyles, button, el, setText } from '../../dom/elements.js';
import { fileNameOf } from '../../levels/paths.js';
import type { Tape } from '../../replay/tape.js';
import { type Checks, findChecks } from '../../replay/test-checks.js';
import { testSource } from '../../replay/test-source.js';
import { parseScene } from '../../scene/parse.js';
import { stringifyScene } from '../../scene/stringify.js';
import { showDialog } from '../../ui/dialog.js';
import { download } from '../../ui/download.js';
import type { App } from '../app.js';
import { BUILT_IN_SCENES, loadBuiltIn } from '../files/built-in-scenes.js';
import { levelOfMap } from '../files/opened-level.js';
import type { SourceFile } from '../files/opened.js';
import { fileOf, recordingOf } from './recording-file.js';
import styles from './test-dialog.css?inline';
import { type OpenMap, type TestLevel, testLevelOf } from './test-level.js';

/** Milliseconds of work after which the page gets a turn. */
const BREATH = 30;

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

function openMapOf({ opener: { level, files }, doc: { scene } }: App): OpenMap | undefined {
  if (level?.source.kind === 'text map' && level.source.path) return { path: level.source.path, level };
  if (!files.map || !scene.map) return undefined;
  return { path: files.map, level: levelOfMap(level, scene.map, scene.name, files) };
}

function whereText(file: SourceFile | undefined, level: TestLevel | undefined): string {
  if (level?.text)
    return 'The level file holds your acts and tuning as they are now. Save it beside your map, and the test notices when either changes.';
  if (level) return 'The test loads your level’s file, so it notices when that changes.';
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
  const level = testLevelOf(tape.scene, session.scene, file, openMapOf(app));
  const needsScene = !level;
  const sceneName = `${stem}.scene.json`;

  const path = el('input', { type: 'text', value: level?.path, spellcheck: 'false' });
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
      `. ${whereText(file, level)}`,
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
      !!level?.text && save(fileNameOf(level.path), () => level.text ?? ''),
      needsScene && save(sceneName, () => stringifyScene(parseScene(recording.scene))),
    ),
  );
  addStyles(styles, app.shell.signal);

  const checks = await checksOf(app, tape, dialog, status);
  if (!checks) return;
  const write = (): void => {
    const loaded = { path: needsScene ? sceneName : path.value, isBeside: needsScene, start: level?.start };
    code.value = testSource(tape, checks, { recording: name, level: loaded, withHash: hash.checked });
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
