import type { Editor } from '../../editor/editor.js';
import { tidy, withField } from '../../editor/edits.js';
import { switchPart } from '../../editor/joint-parts.js';
import type { SceneJoint } from '../../scene/joint.js';
import { unitOf } from '../../scene/settings.js';
import type { Field, Section } from '../../ui/form.js';
import { ANY, DEGREES, plain, selectionRows } from './rows.js';

const KEYS = { always: 'Always on', 'left-right': 'A and D, or ← →', 'up-down': 'W and S, or ↑ ↓' };

/** kg px/s² at the standard scale: the weight of about six usual boxes. */
const USUAL_BREAK_FORCE = 20_000;

export function jointSection(editor: Editor): Section | undefined {
  const joint = editor.scene.joints.find(({ id }) => editor.selection.has(id));
  // The same field means different things in different types.
  const row = selectionRows<SceneJoint>(editor, 'joints', ({ type }) => type === joint?.type);
  if (!row || !joint) return undefined;
  const { type } = joint;
  const [name, factor] = type === 'slider' ? ['px', 1] : ['°', DEGREES];
  const scaled = (part: 'limits' | 'motor', key: string, label: string, by: number): Field | undefined =>
    joint[part] &&
    row(
      label,
      (one) => ((one[part] as Record<string, number> | undefined)?.[key] ?? 0) * by,
      (one, value) => (one[part] ? { ...one, [part]: { ...one[part], [key]: value / by } } : one),
      ANY,
    );
  const springy = type === 'spring' || type === 'wheel';
  const canLimit = type === 'hinge' || type === 'slider';
  const canDrive = type === 'hinge' || type === 'slider' || type === 'wheel';
  const usualForce = tidy(USUAL_BREAK_FORCE * unitOf(editor.scene));
  const rows = [
    row(
      'Joint name',
      (one) => one.name ?? '',
      (one, text) => withField(one, 'name', text || undefined),
      { isText: true },
    ),
    (type === 'spring' || type === 'rope') && plain(row, 'length', 'Length (px)', ANY),
    springy && plain(row, 'frequency', 'Stiffness (Hz)', { range: [0, 20, 0.1], tip: '0 is rigid' }),
    springy &&
      plain(row, 'dampingRatio', 'Damping ratio', {
        tip: '0 swings on, and 1 settles at once',
        range: [0, 1, 0.01],
      }),
    canLimit &&
      row(
        'Limits',
        (one) => !!one.limits,
        (one, on) => switchPart(editor, one, 'limits', on),
      ),
    scaled('limits', 'lower', `From (${name})`, factor),
    scaled('limits', 'upper', `To (${name})`, factor),
    canDrive &&
      row(
        'Motor',
        (one) => !!one.motor,
        (one, on) => switchPart(editor, one, 'motor', on),
      ),
    scaled('motor', 'speed', `Speed (${name}/s)`, factor),
    scaled('motor', 'power', 'Power (px/s²)', 1),
    joint.motor &&
      row(
        'Keys',
        (one) => one.motor?.keys ?? 'always',
        (one, keys) => ({ ...one, motor: one.motor && { ...one.motor, keys } }),
        { choices: KEYS },
      ),
    row(
      'Can break',
      (one) => one.breakForce !== undefined,
      (one, on) => withField(one, 'breakForce', on ? (one.breakForce ?? usualForce) : undefined),
    ),
    joint.breakForce !== undefined &&
      row(
        'Break force (kg px/s²)',
        (one) => one.breakForce ?? 0,
        (one, breakForce) => ({ ...one, breakForce }),
        ANY,
      ),
  ];
  return { title: `Joint: ${type}`, open: true, rows };
}
