// A character's settings: for all players or enemies of the scene, or for the selected ones alone.
import type { Editor } from '../../editor/editor.js';
import { tidy, withField } from '../../editor/edits.js';
import { FlingboxError } from '../../error.js';
import { clamp } from '../../math/point.js';
import type { SceneCharacter } from '../../scene/body.js';
import { isCharacter, settingsOfCharacter } from '../../scene/parts.js';
import { type Preset, presetOf, PRESETS, withPreset } from '../../scene/presets.js';
import { type CharacterSettings, type OwnSettings, unitOf } from '../../scene/settings.js';
import { viewOf } from '../../scene/view.js';
import type { Field, Section } from '../../ui/form.js';
import { type Extras, type Row, rowsOn, selectionRows } from './rows.js';

type Kind = SceneCharacter['kind'];
type Rows = (Field | false | undefined)[];
type NumberName = {
  [Name in keyof OwnSettings]-?: NonNullable<OwnSettings[Name]> extends number ? Name : never;
}[keyof OwnSettings];

/** Whose settings some rows show. `all` has what holds, also where it comes from the scene. */
type Holder<T> = {
  row: Row<T>;
  first: T;
  all(item: T): CharacterSettings;
  change(item: T, change: (own: OwnSettings) => OwnSettings): T;
};

const PRESET_TITLES = Object.fromEntries(
  ['custom', ...Object.keys(PRESETS)].map((name) => [name, name[0].toUpperCase() + name.slice(1)]),
);
const BEHAVIOURS = { chase: 'Chase', patrol: 'Patrol', still: 'Stand still' };
/** The settings that are off unless they are given. Which of them are on decides which rows there are. */
const OPTIONAL = ['acceleration', 'maxFall', 'wallSlide', 'dash', 'shootEvery', 'stompDamage'] as const;

function rowsOf<T>(
  editor: Editor,
  kind: Kind,
  holder: Holder<T>,
  jumps: boolean,
): Record<'body' | 'feel' | 'moves', Rows> {
  const { row } = holder;
  const unit = unitOf(editor.scene);
  const isSide = viewOf(editor.scene) === 'side';
  const now = holder.all(holder.first);
  const upTo = (most: number, tip: string, least = 0): Extras => ({
    tip,
    range: [least, clamp(most * unit, 2, 1e5), unit < 1 ? 0.1 : 1],
  });
  const seconds = (most: number, tip: string, least = 0): Extras => ({ tip, range: [least, most, 0.01] });
  const set = <Name extends keyof OwnSettings>(item: T, name: Name, value: OwnSettings[Name]): T =>
    holder.change(item, (own) => withField(own, name, value));
  const number = (name: NumberName, label: string, extras: Extras, usual = 0): Field =>
    row(
      label,
      (item) => holder.all(item)[name] ?? usual,
      (item, value) => set(item, name, value),
      extras,
    );
  const flag = (name: 'wallJump' | 'stomp' | 'asleep', label: string, tip: string): Field =>
    row(
      label,
      (item) => !!holder.all(item)[name],
      (item, on) => set(item, name, on),
      { tip },
    );

  /** A switch, and the rows that it opens. */
  function optional<Name extends (typeof OPTIONAL)[number]>(
    name: Name,
    label: string,
    tip: string,
    usual: OwnSettings[Name],
    ...rows: Field[]
  ): Rows {
    const turn = (item: T, on: boolean): T => {
      const changed = set(item, name, on ? (holder.all(item)[name] ?? usual) : undefined);
      if (!on && holder.all(changed)[name] !== undefined)
        throw new FlingboxError(
          'the scene gives this to all. Switch it off there, and on for those that need it',
        );
      return changed;
    };
    return [
      row(label, (item) => holder.all(item)[name] !== undefined, turn, { tip }),
      ...(now[name] === undefined ? [] : rows),
    ];
  }

  const usualDash = { distance: tidy(160 * unit), time: 0.15, cooldown: 0.5 };
  const ofDash = (name: keyof typeof usualDash, label: string, extras: Extras): Field =>
    row(
      label,
      (item) => holder.all(item).dash?.[name] ?? usualDash[name],
      (item, value) => set(item, 'dash', { ...holder.all(item).dash, [name]: value }),
      extras,
    );

  const ofEnemies: Rows = [
    row(
      'Behaviour',
      (item) => holder.all(item).behaviour ?? 'chase',
      (item, value) => set(item, 'behaviour', value),
      { choices: BEHAVIOURS, tip: 'A patrol turns at walls and ledges' },
    ),
    number('rangeX', 'Range x (px)', upTo(300, 'How near an enemy must be to bite, across')),
    number('rangeY', 'Range y (px)', upTo(300, 'How near an enemy must be to bite, up and down')),
    number('damage', 'Bite (hp/s)', {
      range: [0, 100, 0.5],
      tip: 'The health that a bite takes in a second',
    }),
    flag('asleep', 'Wait for a move', 'Sleep until a player moves or an enemy is hurt'),
    ...optional(
      'shootEvery',
      'Shoots',
      'At the nearest player in sight',
      2,
      number('shootEvery', 'Shoot every (s)', seconds(10, 'The time between two shots', 0.05)),
    ),
    ...(isSide
      ? optional(
          'stompDamage',
          'Survives stomps',
          'A stomp takes only some of its health',
          50,
          number('stompDamage', 'Stomp (hp)', { range: [0, 200, 1], tip: 'The health that a stomp takes' }),
        )
      : []),
  ];
  const ofJumps: Rows = [
    number('jumpHeight', 'Side jump (px)', upTo(600, 'How high it jumps in side view')),
    number('jumpSpeed', 'Hop (px/s)', upTo(1200, 'In top-down view, how fast the jump over trees takes off')),
    number(
      'jumpGravity',
      'Hop fall (px/s²)',
      upTo(4000, 'In top-down view, how hard that jump is pulled down', 1),
    ),
  ];
  return {
    body: [
      kind === 'player' &&
        row(
          'Feel',
          (item): string => presetOf(holder.all(item), unit) ?? 'custom',
          (item, name) =>
            name in PRESETS ? holder.change(item, (own) => withPreset(own, name as Preset, unit)) : item,
          { choices: PRESET_TITLES, tip: 'Sets the speed, the jump and how quickly it responds' },
        ),
      number('radius', 'Radius (px)', upTo(64, 'Half of its width', 1)),
      row(
        'Height (px)',
        (item) => holder.all(item).height ?? 2 * holder.all(item).radius,
        (item, value) => set(item, 'height', value),
        upTo(200, 'Above twice the radius it is an upright capsule', 1),
      ),
      number('hp', 'Health (hp)', { range: [1, 500, 1], tip: 'When it is unhurt' }),
      number('speed', 'Speed (px/s)', upTo(900, 'How fast it runs')),
      ...(jumps ? ofJumps : []),
      ...(kind === 'enemy' ? ofEnemies : []),
    ],
    feel: [
      ...optional(
        'acceleration',
        'Takes time to run',
        'Without this it starts and stops at once',
        tidy(2400 * unit),
        number('acceleration', 'Acceleration (px/s²)', upTo(8000, 'To speed up and to stop', 1)),
      ),
      number(
        'airControl',
        'Air control',
        { range: [0, 1, 0.01], tip: 'The share of its acceleration that it has in the air' },
        1,
      ),
      isSide &&
        number(
          'coyoteTime',
          'Coyote time (s)',
          seconds(0.5, 'How long after leaving a ledge a jump still works'),
          0.1,
        ),
      isSide &&
        number(
          'jumpBuffer',
          'Jump buffer (s)',
          seconds(0.5, 'How long before landing a press still counts'),
          0.1,
        ),
      isSide &&
        number(
          'cornerCorrection',
          'Corner slip (px)',
          upTo(30, 'A jump that clips a corner by this much slips past it'),
        ),
      ...(isSide
        ? optional(
            'maxFall',
            'Limit the fall',
            'Gives it a greatest speed of falling',
            tidy(900 * unit),
            number('maxFall', 'Fastest fall (px/s)', upTo(3000, 'Only a throw is faster')),
          )
        : []),
      number('invulnerable', 'Invulnerable (s)', seconds(3, 'How long nothing hurts it after it was hurt')),
      number('knockback', 'Knockback (px/s)', upTo(1500, 'How hard being hurt throws it')),
    ],
    moves: [
      isSide && number('airJumps', 'Air jumps', { range: [0, 5, 1], tip: '1 gives a double jump' }),
      isSide && flag('wallJump', 'Wall jump', 'A jump away from a wall'),
      ...(isSide
        ? optional(
            'wallSlide',
            'Wall slide',
            'It falls slowly while it presses on a wall',
            tidy(120 * unit),
            number('wallSlide', 'Slide (px/s)', upTo(600, 'The fastest that it slides')),
          )
        : []),
      isSide && flag('stomp', 'Stomp', 'Landing on an enemy kills it'),
      ...optional(
        'dash',
        'Dash',
        'A short burst of speed',
        usualDash,
        ofDash('distance', 'Dash length (px)', upTo(600, 'How far a dash goes')),
        ofDash('time', 'Dash time (s)', seconds(1, 'How long a dash takes', 0.02)),
        ofDash('cooldown', 'Dash cooldown (s)', seconds(3, 'From the start of one dash to the next')),
      ),
    ],
  };
}

const selectedCharacters = ({ scene, selection }: Editor): SceneCharacter[] =>
  selection.size ? scene.bodies.filter(isCharacter).filter(({ id }) => selection.has(id)) : [];

/** Changes whenever the rows have to be built anew. */
export function characterLayoutOf(editor: Editor): string {
  const { scene } = editor;
  const shown = [scene.player, scene.enemy, selectedCharacters(editor).at(0)?.settings] as (
    OwnSettings | undefined
  )[];
  return [
    viewOf(scene),
    !!shown[2],
    ...shown.flatMap((one) => OPTIONAL.map((name) => one?.[name] === undefined)),
  ].join();
}

export function sceneCharacterSections(editor: Editor, kind: Kind): Section[] {
  const row = rowsOn<OwnSettings>(
    editor,
    () => editor.scene[kind],
    (change) => ({ ...editor.scene, [kind]: change(editor.scene[kind]) }),
  );
  const holder: Holder<OwnSettings> = {
    row,
    first: editor.scene[kind],
    all: (own) => own as CharacterSettings,
    change: (own, change) => change(own),
  };
  const { body, feel, moves } = rowsOf(editor, kind, holder, kind === 'player');
  const name = kind === 'player' ? 'Player' : 'Enemies';
  return [
    { title: name, rows: body },
    { title: `${name}: feel`, rows: feel },
    { title: `${name}: moves`, rows: moves },
  ];
}

/** For the selected characters of the first one's kind. */
export function ownCharacterSections(editor: Editor): Section[] {
  const first = selectedCharacters(editor).at(0);
  const row = first && selectionRows<SceneCharacter>(editor, 'bodies', ({ kind }) => kind === first.kind);
  if (!first || !row) return [];
  const change: Holder<SceneCharacter>['change'] = (one, changed) => {
    const own = changed(one.settings ?? {});
    return withField(one, 'settings', Object.keys(own).length ? own : undefined);
  };
  const { body, feel, moves } = rowsOf(
    editor,
    first.kind,
    { row, first, all: (one) => settingsOfCharacter(one, editor.scene), change },
    true,
  );
  const forget = row(
    '',
    (one) => !one.settings,
    (one) => change(one, () => ({})),
  );
  const reset = {
    label: 'Use the scene’s settings',
    tip: 'Drop all that was set for this one alone',
    run: () => forget.set(true, true),
  };
  const name = `This ${first.kind}`;
  return [
    { title: name, open: true, rows: [!!first.settings && reset, ...body] },
    { title: `${name}: feel`, rows: feel },
    { title: `${name}: moves`, rows: moves },
  ];
}
