import { Editor, type Host, type Pointer, type Tool } from '../../editor/editor.js';
import { liveChange } from '../../editor/live-change.js';
import { emptyScene, sceneOfMoment } from '../../editor/scenes.js';
import { boxTool, circleTool, closePolygon, polygonTool } from '../../editor/tools/draw.js';
import { jointTool } from '../../editor/tools/joint.js';
import { paintTool } from '../../editor/tools/paint.js';
import { pathTool } from '../../editor/tools/path.js';
import { pieceTool } from '../../editor/tools/pieces.js';
import { placeTool } from '../../editor/tools/place.js';
import { handleAt, selectTool } from '../../editor/tools/select.js';
import { describeFault } from '../../geometry/validity.js';
import type { Point } from '../../math/point.js';
import type { Rect } from '../../math/rect.js';
import type { Gesture, ScreenPointer } from '../../runtime/controls/pointers.js';
import type { Scene } from '../../scene/scene.js';
import type { View } from '../../scene/view.js';
import { poseAt } from '../../rules/snapshot.js';
import { Cell } from '../../tiles/grid.js';
import { Slingshot } from '../../runtime/controls/slingshot.js';
import type { App } from '../app.js';
import type { NamedFile } from '../files/bundle.js';
import type { Gizmo } from '../../runtime/gizmo.js';
import type { Choices } from './choices.js';
import { Drops } from './drops.js';
import { addEditBar } from './edit-bar.js';
import { drawEditing, drawSketch, drawTrail } from './marks.js';
import { dropPicture } from './pictures.js';
import { TemporaryThings } from './temporary-things.js';

/** Screen pixels by which a press may miss. */
const SLACK = { mouse: 7, touch: 13 };
const TRAIL_TICKS = 180;

function hostOf(app: App, drops: Drops): Host {
  return {
    get scene(): Scene {
      return app.doc.scene;
    },
    set scene(scene: Scene) {
      if (app.room?.refuses('opener')) return;
      const change = app.runtime.session.isEditing ? undefined : liveChange(app.doc.scene, scene);
      if (!change) app.toolbox.setEditing(true);
      app.doc.revise(scene);
      if (change && Object.keys(change).length) app.runtime.send(change);
    },
    get playground(): Drops | undefined {
      return app.runtime.session.isEditing ? undefined : drops;
    },
    get view(): Rect {
      return app.runtime.rig.camera.view;
    },
    lookAt: (point) => app.runtime.rig.lookAt(point),
    tell: (message) => void app.notices.show('info', message),
  };
}

function placingTool(what: Choices['place']): Tool {
  if (what === 'path') return pathTool;
  const isPiece = what !== 'player' && what !== 'enemy' && what !== 'spawner' && what !== 'room';
  return isPiece ? pieceTool(what) : placeTool(what);
}

/** The editor, joined to the pointer and the picture. */
export class Workbench {
  readonly editor: Editor;
  readonly choices: Choices = { paint: 'wall', stroke: 'brush', place: 'player', joint: 'hinge' };
  showsTrail = false;
  #trail: (Point & { tick: number })[] = [];
  #slack = SLACK.mouse;
  readonly #drops: Drops;

  constructor(private readonly app: App) {
    const { doc, toolbox, shell, runtime, notices } = app;
    this.#drops = new Drops(runtime, (message) => notices.show('info', message, undefined, 'replay'));
    this.editor = new Editor(hostOf(app, this.#drops));
    // A shot during a replay would replace the rest of it, so there a drag pans.
    const slings = (): boolean => toolbox.tool === 'sling' && !runtime.session.isReplaying;
    app.gizmos.unshift(this.#gizmo(), new Slingshot(runtime, slings));
    addEditBar(app, this);
    const temporary = new TemporaryThings(app, this.editor);
    this.#drops.undone.listen(() => temporary.forget());
    doc.opened.listen(() => this.editor.forget());
    doc.leavingEditor.listen(() => this.editor.letGo());
    toolbox.toolChanged.listen(() => {
      if (this.editor.sketch.path) this.editor.cancel();
    });
    shell.watch(() => {
      const held = [...app.runtime.controls.pointerInput.holds].at(-1)?.entity;
      if (held && this.watched !== held) {
        this.editor.selection = new Set([held]);
        this.#trail = [];
      }
      this.#extendTrail();
    });
  }

  /** The one selected id, if only one is. */
  get watched(): number | undefined {
    return this.editor.selection.size === 1 ? [...this.editor.selection][0] : undefined;
  }

  async startEmpty(view: View): Promise<void> {
    const { app } = this;
    const scene = emptyScene(view);
    await app.opener.open(() => Promise.resolve({ scene, warnings: [] }));
    app.toolbox.setTool(view === 'side' ? 'box' : 'paint');
    app.toolbox.setEditing(true);
    if (view === 'side') app.runtime.rig.lookAt({ x: 0, y: scene.bounds.height });
  }

  keepMoment(): void {
    const { app } = this;
    const kept = sceneOfMoment(app.doc.scene, app.runtime.session.moment.now);
    app.toolbox.setEditing(true);
    this.editor.apply(kept);
  }

  dropPicture(files: NamedFile[], at: MouseEvent): Promise<unknown> {
    if (this.app.room?.refuses('opener')) return Promise.resolve();
    return dropPicture(this.app, this.editor, files, at);
  }

  closePolygon(): void {
    closePolygon(this.editor);
    this.#reportFault();
  }

  #reportFault(): void {
    const { fault, isFreehand } = this.editor.sketch;
    const advice = isFreehand ? 'Draw it again' : 'Undo the last corners, or draw it again';
    if (fault) this.app.notices.show('info', `That cannot be a body: ${describeFault(fault)}. ${advice}.`);
  }

  #tool(): Tool | undefined {
    const { paint, stroke, place, joint } = this.choices;
    const tools = {
      select: selectTool,
      box: boxTool,
      circle: circleTool,
      polygon: polygonTool,
      paint: paintTool(Cell[paint], stroke),
      place: placingTool(place),
      joint: jointTool(joint),
      hand: undefined,
      sling: undefined,
    };
    return tools[this.app.toolbox.tool];
  }

  #pointerAt(pointer: ScreenPointer): Pointer {
    const { rig } = this.app.runtime;
    return {
      ...rig.worldAt(pointer),
      shift: pointer.shift,
      slack: this.#slack / rig.cameraOf(pointer).zoom,
    };
  }

  #extendTrail(): void {
    const { moment, isEditing } = this.app.runtime.session;
    const pose = this.showsTrail && !isEditing && this.watched !== undefined && poseAt(moment, this.watched);
    const { tick } = moment.now;
    this.#trail = pose
      ? [...this.#trail.filter((old) => old.tick < tick && old.tick > tick - TRAIL_TICKS), { ...pose, tick }]
      : [];
  }

  #gizmo(): Gizmo {
    const { editor } = this;
    const { app } = this;
    return {
      press: (pointer): Gesture | undefined => {
        const tool = this.#tool();
        if (!tool) return undefined;
        if (pointer.button === 'right')
          return app.runtime.session.isEditing ? app.runtime.controls.panning.pan(pointer) : undefined;
        if (this.#drops.isRefused()) return undefined;
        this.#slack = SLACK[pointer.touch ? 'touch' : 'mouse'];
        editor.press(tool, this.#pointerAt(pointer));
        return {
          move: (next) => editor.move(this.#pointerAt(next)),
          end: (last, cancelled): void => {
            if (cancelled) return void editor.cancelGesture();
            editor.release(this.#pointerAt(last));
            this.#reportFault();
          },
        };
      },
      cursor: (pointer): string | undefined => {
        if (app.toolbox.tool !== 'select') return this.#tool() && 'crosshair';
        return handleAt(editor, this.#pointerAt(pointer)) ? 'pointer' : 'default';
      },
      draw: (brush, { camera }): void => {
        const { hover } = app.runtime.controls.pointers;
        if (app.runtime.session.isEditing)
          drawEditing(
            brush,
            camera,
            editor,
            app.toolbox.tool === 'select' ? this.#slack / camera.zoom : undefined,
          );
        drawSketch(brush, camera, editor, hover && editor.snap(app.runtime.rig.worldAt(hover)));
        drawTrail(brush, camera, this.#trail);
      },
    };
  }
}
