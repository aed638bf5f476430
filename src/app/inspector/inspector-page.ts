import { el, setText } from '../../dom/elements.js';
import { allWarningsOf } from '../../levels/scene-warnings.js';
import { length } from '../../math/point.js';
import { COLORS } from '../../render/art/palette.js';
import type { Scene } from '../../scene/scene.js';
import { indexOf, valueOf } from '../../rules/snapshot.js';
import { TICK } from '../../sim/tick.js';
import { type Field, Form } from '../../ui/form.js';
import type { Page } from '../../ui/panel.js';
import { Plot } from '../../ui/plot.js';
import type { App } from '../app.js';
import { choosePicture } from '../editing/pictures.js';
import type { Workbench } from '../editing/workbench.js';
import { bodySection } from './body-section.js';
import { characterLayoutOf, ownCharacterSections } from './character-sections.js';
import { type GameActions, gameLayoutOf, gameSection, pathSection } from './game-sections.js';
import { jointSection } from './joint-section.js';
import { sceneSections } from './scene-sections.js';
import { sheetLayoutOf, sheetSection } from './sheet-section.js';
import { spawnerSection } from './spawner-section.js';

export function inspectorPage(app: App, bench: Workbench): Page {
  const { shell, runtime, doc } = app;
  const { session } = runtime;
  const { editor } = bench;
  const form = new Form(shell.signal);
  const note = el('p');
  doc.opened.listen(() => form.invalidate());
  const speed = new Plot('Speed (px/s)', { speed: COLORS.player }, shell.signal);
  const energy = new Plot('Energy (J)', { kinetic: COLORS.coral, total: COLORS.amber }, shell.signal);
  const trail: Field<boolean> = {
    label: 'Show a trail',
    get: () => bench.showsTrail,
    set: (on) => (bench.showsTrail = on),
  };
  const actions: GameActions = {
    choosePicture: () => choosePicture(app, editor),
    drawPath(): void {
      bench.choices.place = 'path';
      app.toolbox.setTool('place');
    },
  };
  const warnings = el('p', { class: 'fb-warnings', role: 'status', hidden: true });
  let warnedOf: Scene | undefined;
  let plotted: number | undefined;

  function warn(scene: Scene): void {
    if (scene === warnedOf) return;
    warnedOf = scene;
    const lines = allWarningsOf(scene);
    setText(warnings, lines.join('\n').replaceAll('pixelsPerMeter', 'the scale (px/m)'));
    warnings.hidden = !lines.length;
  }

  function plot(id: number | undefined): void {
    if (id !== plotted) for (const one of [speed, energy]) one.clear();
    plotted = id;
    speed.root.hidden = energy.root.hidden = id === undefined;
    if (id === undefined) return;
    const { now } = session.moment;
    speed.add(now.tick * TICK, [length(valueOf(now, id, 'vx'), valueOf(now, id, 'vy'))]);
    if (now.tick === session.simulation.tick) energy.add(now.tick * TICK, session.simulation.energyOf(id));
  }

  return {
    content: [warnings, note, speed.root, energy.root, form.root],
    refresh(): void {
      const { selection, scene } = editor;
      warn(scene);
      const moves = bench.watched !== undefined && indexOf(session.moment.now, bench.watched) !== undefined;
      plot(moves && !session.isEditing ? bench.watched : undefined);
      const advice = session.isEditing
        ? 'Select something to inspect it.'
        : 'Grab a body to inspect it. Changes take effect at once.';
      setText(note, selection.size ? `${selection.size} selected` : advice);
      const joint = scene.joints.find(({ id }) => selection.has(id));
      const layout = [
        ...selection,
        session.isEditing,
        moves,
        joint?.type,
        !!joint?.motor,
        !!joint?.limits,
        joint?.breakForce === undefined,
        gameLayoutOf(editor),
        sheetLayoutOf(editor),
        characterLayoutOf(editor),
        scene.bodies.length,
      ].join();
      form.refresh(layout, () => [
        session.isEditing && gameSection(editor, actions),
        session.isEditing && sheetSection(editor),
        session.isEditing && pathSection(editor, actions),
        bodySection(editor, session.isEditing),
        ...ownCharacterSections(editor),
        jointSection(editor),
        spawnerSection(editor),
        moves && { title: 'Watch', open: true, rows: [trail] },
        ...sceneSections(editor, !selection.size),
      ]);
    },
  };
}
