import { Editor, type Host, type Pointer, type Tool } from '../../editor/editor.js';
import { emptyScene, sceneOfMoment } from '../../editor/scenes.js';
import { boxTool, circleTool, closePolygon, polygonTool } from '../../editor/tools/draw.js';
import { jointTool } from '../../editor/tools/joint.js';
import { type PaintMode, paintTool } from '../../editor/tools/paint.js';
import { type Placeable, placeTool } from '../../editor/tools/place.js';
import { handleAt, selectTool } from '../../editor/tools/select.js';
import { liveChange } from '../../editor/live-change.js';
import { describeFault } from '../../geometry/validity.js';
import type { Point } from '../../math/point.js';
import type { SceneJoint } from '../../scene/joint.js';
import type { Scene } from '../../scene/scene.js';
import { poseAt } from '../../sim/snapshot.js';
import { Cell } from '../../tiles/grid.js';
import type { Game, Layer } from '../game.js';
import type { Gesture, Spot } from '../pointers.js';
import type { App } from '../start.js';
import { addEditBar } from './edit-bar.js';
import { drawEditing, drawSketch, drawTrail } from './marks.js';
import { slingshotLayer } from './slingshot-layer.js';

/** Screen pixels by which a press may miss. */
const SLACK = { mouse: 7, touch: 13 };
const TRAIL_TICKS = 180;

function hostOf(game: Game): Host {
  return {
    get scene(): Scene {
      return game.session.scene;
    },
    set scene(scene: Scene) {
      const change = game.session.editing ? undefined : liveChange(game.session.scene, scene);
      if (!change) game.setEditing(true);
      game.revise(scene);
      if (change && Object.keys(change).length) game.send(change);
    },
    get drop(): Host['drop'] {
      return game.session.editing ? undefined : (prop): void => game.send({ add: [prop] });
    },
  };
}

/** The editor, joined to the pointer and the picture. */
export class Workbench {
  readonly editor: Editor;
  readonly choices = {
    paint: 'wall' as keyof typeof Cell,
    stroke: 'brush' as PaintMode,
    place: 'player' as Placeable,
    joint: 'hinge' as SceneJoint['type'],
  };
  showsTrail = false;
  #trail: (Point & { tick: number })[] = [];
  #slack = SLACK.mouse;
  #seen?: Pick<Game, 'opened' | 'tool'>;

  constructor(private readonly app: App) {
    const { game, shell } = app;
    const refuse = (cause: string): void =>
      void app.notices.show('info', `That change is too large: ${cause}.`);
    this.editor = new Editor(Object.assign(hostOf(game), { refuse }));
    game.layers.unshift(
      this.#layer(),
      slingshotLayer(game, () => game.tool === 'sling'),
    );
    addEditBar(app, this);
    shell.watch(() => {
      this.#catchUp();
      const held = [...game.hands.holds].at(-1)?.entity;
      if (held && this.watched !== held) [this.editor.selection, this.#trail] = [new Set([held]), []];
      this.#extendTrail();
    });
  }

  /** The one selected id, if only one is. */
  get watched(): number | undefined {
    return this.editor.selection.size === 1 ? [...this.editor.selection][0] : undefined;
  }

  async startEmpty(view: 'above' | 'side'): Promise<void> {
    const { game, opener } = this.app;
    const scene = emptyScene(view);
    await opener.open(() => Promise.resolve({ scene, warnings: [] }));
    game.setTool(view === 'side' ? 'box' : 'paint');
    game.setEditing(true);
    if (view === 'side') game.director.lookAt({ x: 0, y: scene.bounds.height });
  }

  keepMoment(): void {
    const { game } = this.app;
    const kept = sceneOfMoment(game.session.scene, game.session.moment.now);
    game.setEditing(true);
    this.editor.apply(kept);
  }

  closePolygon(): void {
    closePolygon(this.editor);
    this.#reportFault();
  }

  /** Drops what belonged to the last scene or tool. A press can come before the next frame, so it asks too. */
  #catchUp(): void {
    const { opened, tool } = this.app.game;
    if (this.#seen?.opened !== opened) this.editor.forget();
    else if (this.#seen.tool !== tool && this.editor.sketch.path) this.editor.cancel();
    this.#seen = { opened, tool };
  }

  #reportFault(): void {
    const { fault } = this.editor.sketch;
    if (fault)
      this.app.notices.show('info', `That cannot be a body: ${describeFault(fault)}. Draw it again.`);
  }

  #tool(): Tool | undefined {
    const { paint, stroke, place, joint } = this.choices;
    const tools = {
      select: selectTool,
      box: boxTool,
      circle: circleTool,
      polygon: polygonTool,
      paint: paintTool(Cell[paint], stroke),
      place: placeTool(place),
      joint: jointTool(joint),
      hand: undefined,
      sling: undefined,
    };
    return tools[this.app.game.tool];
  }

  #pointerAt(spot: Spot): Pointer {
    const { director } = this.app.game;
    return {
      ...director.worldAt(spot),
      shift: spot.shift,
      slack: this.#slack / director.cameraOf(spot).zoom,
    };
  }

  #extendTrail(): void {
    const { moment, editing } = this.app.game.session;
    const pose = this.showsTrail && !editing && this.watched !== undefined && poseAt(moment, this.watched);
    const { tick } = moment.now;
    this.#trail = pose
      ? [...this.#trail.filter((old) => old.tick < tick && old.tick > tick - TRAIL_TICKS), { ...pose, tick }]
      : [];
  }

  #layer(): Layer {
    const { editor } = this;
    const { game } = this.app;
    return {
      press: (spot): Gesture | undefined => {
        const tool = this.#tool();
        if (!tool) return undefined;
        if (spot.button === 'right') return game.session.editing ? game.panning.pan(spot) : undefined;
        this.#slack = SLACK[spot.touch ? 'touch' : 'mouse'];
        this.#catchUp();
        editor.press(tool, this.#pointerAt(spot));
        return {
          move: (next) => editor.move(this.#pointerAt(next)),
          end: (last, cancelled): void => {
            if (cancelled) return void editor.cancel();
            editor.release(this.#pointerAt(last));
            this.#reportFault();
          },
        };
      },
      cursor: (spot) =>
        game.tool === 'select'
          ? handleAt(editor, this.#pointerAt(spot))
            ? 'pointer'
            : 'default'
          : this.#tool() && 'crosshair',
      draw: (brush, { camera }): void => {
        const { hover } = game.pointers;
        if (game.session.editing)
          drawEditing(brush, camera, editor, game.tool === 'select' ? this.#slack / camera.zoom : undefined);
        drawSketch(brush, camera, editor, hover && editor.snap(game.director.worldAt(hover)));
        drawTrail(brush, camera, this.#trail);
      },
    };
  }
}
