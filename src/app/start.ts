import { FlingboxError, messageOf } from '../error.js';
import { emptyTape } from '../replay/tape.js';
import { Timeline } from '../replay/timeline.js';
import type { RunKind } from '../runtime/run.js';
import { type GameParts, NO_RENDERER, Runtime } from '../runtime/runtime.js';
import { centerCard } from '../ui/dialog.js';
import { Notices } from '../ui/notices.js';
import { createShell, type Shell } from '../ui/shell.js';
import type { App } from './app.js';
import { createCommands } from './commands/all.js';
import { OpenDocument } from './document/open-document.js';
import { watchDrops } from './files/file-drop.js';
import { loadCodecsOnUse } from './files/lazy-codecs.js';
import { Opener } from './files/opener.js';
import { fillBars } from './layout/bars.js';
import { addPolygonLab } from './polygon-lab/launch.js';
import { addFocusRing } from './stage/focus-ring.js';
import { hooksOf } from './stage/hooks.js';
import { addStageMessages } from './stage/messages.js';
import { TargetPicker } from './stage/target-picker.js';
import { addWelcome } from './stage/welcome.js';
import { addTimelineBar } from './timeline/timeline-bar.js';
import { Toolbox } from './toolbox.js';

/** The sandbox records every run. It can open any scene, so it goes on without a game's rules where they cannot start. */
function recordedRuns(notices: Notices): RunKind<Timeline> {
  return {
    start(scene, rules): Timeline {
      notices.clear('rules');
      try {
        return new Timeline(emptyTape(scene, rules), rules);
      } catch (error) {
        if (!rules.length || !(error instanceof FlingboxError)) throw error;
        const timeline = new Timeline(emptyTape(scene));
        notices.show('error', `${error.message}. This run goes without your rules.`, undefined, 'rules');
        return timeline;
      }
    },
  };
}

function showNoRenderer(shell: Shell): void {
  const advice =
    'It needs WebGL. Turn on hardware acceleration in the browser’s settings, or try another browser.';
  shell.bar.hidden = shell.rail.hidden = true;
  shell.stage.append(centerCard('Flingbox cannot draw here', advice));
}

/** Builds the app, showing nothing yet. With `wholePage` it takes keys even while nothing has the focus. */
export async function startApp(parent: HTMLElement, wholePage: boolean, game: GameParts = {}): Promise<App> {
  const lifetime = new AbortController();
  const shell = createShell(parent, lifetime.signal);
  const notices = new Notices();
  const options = { ...game, signal: shell.signal, scope: shell.root, wholePage };
  const runtime = await Runtime.create(shell.stage, recordedRuns(notices), options).catch(
    (error: unknown) => {
      if (messageOf(error).startsWith(NO_RENDERER)) showNoRenderer(shell);
      else lifetime.abort();
      throw error;
    },
  );
  const hasOwnCode = !!game.rules?.length || Object.keys({ ...game.sprites, ...game.sounds }).length > 0;
  runtime.renderer.mayHaveSigns = !hasOwnCode;
  const doc = new OpenDocument(runtime);
  const app: App = {
    shell,
    notices,
    runtime,
    doc,
    opener: new Opener(notices, doc, lifetime.signal),
    toolbox: new Toolbox(runtime, doc),
    targetPicker: new TargetPicker(runtime, doc),
    gizmos: [],
    shows: { guides: true, debug: false },
    commands: {},
    wholePage,
    hasOwnCode,
    grab: game.grab,
    destroy: () => lifetime.abort(),
  };
  const commands = createCommands(app);
  addTimelineBar(app, { ...commands.time, exportTest: commands.recording.test });
  fillBars(app, commands);
  addStageMessages(app, commands.keyPointer);
  addWelcome(app);
  addFocusRing(runtime.surface);
  addPolygonLab(app);
  watchDrops(
    shell,
    (files) => void app.opener.openFiles(files),
    (files, at) => commands.editor.use((bench) => bench.dropPicture(files, at)),
  );
  loadCodecsOnUse(wholePage ? window : shell.root, shell.signal);
  runtime.start(hooksOf(app));
  return app;
}
