// The jump arcs over the picture while editing.
import type { Camera } from '../../camera/camera.js';
import { type Arc, JumpArcs } from '../../editor/jump-arc.js';
import { FlingboxError } from '../../error.js';
import { distance, type Point } from '../../math/point.js';
import { box, type Brush, fill, label, oval, path, stroke } from '../../render/art/brush.js';
import { COLORS, INK } from '../../render/art/palette.js';
import { halfHeightOf, playersOf, settingsOfCharacter } from '../../scene/parts.js';
import type { Scene } from '../../scene/scene.js';
import type { CharacterSettings } from '../../scene/settings.js';
import { viewOf } from '../../scene/view.js';
import type { Command } from '../../ui/command.js';
import type { App } from '../app.js';
import { isSameWorld } from '../document/compare.js';

/** Screen pixels that a press may move and still be a tap. */
const TAP_SLACK = 8;

/** A point to jump from, with its arcs as they were last worked out. */
type Spot = Point & { arcs?: Arc[] };

function drawTag(brush: Brush, text: string, { x, y }: Point): void {
  const width = 7 * text.length + 8;
  box(brush, x - width / 2, y - 10, width, 20, 7);
  fill(brush, INK);
  label(brush, text, { x, y: y + 0.5 }, '#fff');
}

/** The line is the way of the player's feet, since those have to clear a ledge. */
function drawArc(
  brush: Brush,
  camera: Camera,
  { points, lands, usesMoves }: Arc,
  player: CharacterSettings,
): void {
  const { radius } = player;
  const half = halfHeightOf(player);
  const feetAt = ({ x, y }: Point): Point => camera.worldToScreen({ x, y: y + half });
  const [start, end] = [points[0], points[points.length - 1]];
  path(brush, points.map(feetAt));
  stroke(brush, INK, 5);
  stroke(brush, usesMoves ? COLORS.amber : COLORS.cream, 2.5);
  for (const { x, y } of (lands ? [start, end] : [start]).map((point) => camera.worldToScreen(point))) {
    oval(brush, x, y, radius * camera.zoom, half * camera.zoom);
    stroke(brush, INK, 4);
    stroke(brush, COLORS.player, 2);
  }
  const top = points.reduce((highest, point) => (point.y < highest.y ? point : highest));
  drawTag(brush, `↑ ${Math.round(start.y - top.y)} px`, { x: feetAt(top).x, y: feetAt(top).y - 16 });
  const across = `${end.x < start.x ? '←' : '→'} ${Math.round(Math.abs(end.x - start.x))} px`;
  if (lands) drawTag(brush, across, { x: feetAt(end).x, y: feetAt(end).y + 16 });
}

/** Shows the jump from under the mouse, and from the last tap, where it stays while a setting is changed. */
class JumpGuide {
  isOn = false;
  #pinned?: Spot;
  #hovered?: Spot;
  #made?: { scene: Scene; jumps?: JumpArcs };

  constructor(private readonly app: App) {
    const { controls, rig, surface } = app.runtime;
    const { overlay, signal } = surface;
    let pressed: Point | undefined;
    const pin = (event: PointerEvent): void => {
      const pointer = controls.pointers.pointerOf(event);
      if (pressed && distance(pressed, pointer.screen) <= TAP_SLACK) this.#pinned = rig.worldAt(pointer);
    };
    // Not as a gizmo's press, since the tool in hand gets the same tap.
    overlay.addEventListener(
      'pointerdown',
      (event) => (pressed = controls.pointers.pointerOf(event).screen),
      {
        signal,
      },
    );
    overlay.addEventListener('pointerup', pin, { signal });
    app.gizmos.push({ draw: (brush, { camera }) => this.isOn && this.applies && this.#draw(brush, camera) });
    app.doc.opened.listen(({ isReload }) => isReload || this.#pinToPlayer());
  }

  get applies(): boolean {
    return this.app.runtime.session.isEditing && viewOf(this.app.doc.scene) === 'side';
  }

  toggle(): void {
    this.isOn = !this.isOn;
    this.#made = undefined;
    this.#pinToPlayer();
  }

  #pinToPlayer(): void {
    const player = this.app.doc.scene.bodies.find(({ kind }) => kind === 'player');
    this.#pinned = player && { x: player.x, y: player.y };
  }

  #followScene(): void {
    const { scene } = this.app.doc;
    if (this.#made && isSameWorld(this.#made.scene, scene)) return;
    this.#made = { scene };
    for (const spot of [this.#pinned, this.#hovered]) delete spot?.arcs;
    try {
      this.#made.jumps = new JumpArcs(scene);
    } catch (error) {
      if (!(error instanceof FlingboxError)) throw error;
      this.app.notices.show('info', `The jump cannot be shown here: ${error.message}`);
    }
  }

  #followMouse(): void {
    const { controls, rig, surface } = this.app.runtime;
    const { hover, busy } = controls.pointers;
    const point = hover && !busy && surface.overlay.matches(':hover') ? rig.worldAt(hover) : undefined;
    if (!point || !this.#hovered || distance(point, this.#hovered) > 0) this.#hovered = point;
  }

  #draw(brush: Brush, camera: Camera): void {
    this.#followScene();
    this.#followMouse();
    const spots = [this.#pinned, this.#hovered].flatMap((spot) => spot ?? []);
    for (const spot of spots) spot.arcs ??= this.#made?.jumps?.from(spot);
    const { scene } = this.app.doc;
    const player = settingsOfCharacter(playersOf(scene).at(0) ?? { kind: 'player' }, scene);
    brush.save();
    for (const spot of spots) {
      brush.globalAlpha = spot === this.#pinned && this.#hovered?.arcs?.length ? 0.45 : 1;
      for (const arc of spot.arcs?.toReversed() ?? []) drawArc(brush, camera, arc, player);
    }
    brush.restore();
  }
}

export function addJumpGuide(app: App): Command {
  const guide = new JumpGuide(app);
  return {
    label: 'Show the jump arc',
    word: 'Jump arc',
    icon: 'arc',
    key: 'J',
    run: () => guide.toggle(),
    isOn: () => guide.isOn && guide.applies,
    isEnabled: () => guide.applies,
  };
}
