import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadCodecs } from '../../src/app/files/lazy-codecs.js';
import { isSameWorld } from '../../src/app/document/compare.js';
import { contentOfDraft, entryOf, surplusOf } from '../../src/app/storage/draft.js';
import { memoryOf } from '../../src/app/storage/tab-memory.js';
import { Work } from '../../src/app/storage/work.js';
import { wasPlayed } from '../../src/app/timeline/previous-run.js';
import { recordingOf } from '../../src/app/timeline/recording-file.js';
import { sceneOfMoment } from '../../src/editor/scenes.js';
import { missingFrom, temporaryProps, withProps } from '../../src/editor/temporary.js';
import { replay } from '../../src/index.js';
import { readRecording } from '../../src/replay/recording.js';
import { emptyTape } from '../../src/replay/tape.js';
import { Timeline } from '../../src/replay/timeline.js';
import { Session } from '../../src/runtime/session.js';
import { parseScene } from '../../src/scene/parse.js';
import { ball, sceneWith } from '../support/play.js';

await loadCodecs();

const sample = (name) => JSON.parse(readFileSync(`tests/fixtures/formats/${name}`, 'utf8'));
const scene = sceneWith([ball(100, 100, { vx: 60 }), ball(300, 100)], { floorFriction: 0 });
const BOX = { x: 200, y: 200, shape: { type: 'box', width: 20, height: 20 } };

function played(ticks, inputAt = () => ({})) {
  const timeline = new Timeline(emptyTape(scene));
  for (let tick = 0; tick < ticks; tick++) timeline.forward(() => inputAt(tick));
  return timeline;
}

describe('a run', () => {
  test.each([0, 56, 401])('is saved whole with the cursor at %i', (cursor) => {
    const timeline = played(401);
    const hash = timeline.simulation.hash();
    timeline.seek(cursor);
    timeline.takeOver();
    while (timeline.catchUp());
    const { simulation, difference } = replay(recordingOf(timeline.whole(), scene));
    expect([simulation.tick, simulation.hash(), difference]).toEqual([401, hash, undefined]);
    expect(timeline.cut().inputs).toHaveLength(cursor);
  });

  test('that was opened is saved whole before it has been watched', () => {
    const recording = recordingOf(played(130).whole(), scene);
    expect(recordingOf(new Timeline(readRecording(recording)).whole(), scene)).toEqual(recording);
  });

  test('is handed over whole when a branch replaces its end', () => {
    const timeline = played(100);
    timeline.seek(30);
    timeline.takeOver();
    timeline.forward(() => ({ launch: [{ entity: 2, vx: 0, vy: 99 }] }));
    const replays = [timeline.replaced, timeline.whole()].map((tape) => replay(recordingOf(tape, scene)));
    expect(replays.map(({ simulation, difference }) => difference ?? simulation.tick)).toEqual([100, 31]);
  });

  test('is saved with the name, the camera and the followed bodies of now', () => {
    const now = { ...scene, name: 'Renamed', camera: { zoom: 2 }, follow: [2, 99] };
    const recording = recordingOf(played(5).whole(), now);
    expect(readRecording(recording).scene).toMatchObject({
      name: 'Renamed',
      camera: { zoom: 2 },
      follow: [2],
    });
    expect(replay(recording).difference).toBeUndefined();
  });

  test('comes back from editing as it was left', () => {
    const session = new Session(scene, { start: () => played(0) });
    session.start(scene, played(40));
    session.seek(25);
    session.pause();
    session.edit();
    session.edit();
    expect(session.moment.now.tick).toBe(0);
    session.returnToRun();
    expect([session.moment.now.tick, session.run.length, session.isPaused, session.isWatching]).toEqual([
      25,
      40,
      true,
      true,
    ]);
  });

  test('outlasts a change of name, camera or target, and no other', () => {
    expect(
      isSameWorld(scene, { ...structuredClone(scene), name: 'B', camera: { zoom: 2 }, follow: [1] }),
    ).toBe(true);
    for (const change of [{ gravity: 9 }, { bodies: [] }, { tiles: { size: 64, rows: ['#'] } }])
      expect(isSameWorld(scene, { ...scene, ...change })).toBe(false);
  });

  test('counts as played after any input but a resting pointer', () => {
    const after = (input) => wasPlayed(played(2, () => input).tape);
    expect(after({ move: { x: 0, y: 0 }, aim: { x: 5, y: 5 }, fire: false, grabs: [] })).toBe(false);
    const inputs = [
      { move: { x: 0, y: 1 } },
      { jump: true },
      { add: [BOX] },
      { grabs: [{ id: 1, x: 0, y: 0 }] },
    ];
    expect(inputs.map(after)).toEqual([true, true, true, true]);
  });
});

describe('a draft', () => {
  const tuned = { ...scene, camera: { transition: 2 } };

  test.each([
    ['a built-in scene', { builtIn: 'yard' }, undefined],
    ['a link', { address: '#scene=1' }, undefined],
    ['a file', {}, true],
    ['what the app made', { isOnlyCopy: true }, false],
  ])('of %s is stored at once only if no address leads back to it', (_, source, slight) => {
    const work = new Work(scene, source);
    expect(work.takeDraft(5)?.slight).toBe(slight);
    expect(work.takeDraft(6)).toBeUndefined();
    work.edit(tuned);
    expect(work.takeDraft(7)).toMatchObject({ scene: tuned, slight: false, builtIn: source.builtIn });
  });

  test('notes the mode, but the mode alone makes none', () => {
    const work = new Work(scene, { builtIn: 'yard' });
    work.setEditing(true);
    expect(work.takeDraft(5)).toBeUndefined();
    work.edit(tuned);
    expect(work.takeDraft(5).editing).toBe(true);
    work.setEditing(false);
    expect(work.takeDraft(1)).toMatchObject({ editing: false, savedAt: 6 });
  });

  test('holds an opened recording for as long as it is a run of the scene', async () => {
    const work = new Work(scene, { tape: played(70).whole() });
    const ticksAfter = async (change) => {
      change();
      return (await contentOfDraft(JSON.parse(JSON.stringify(work.takeDraft(1))))).tape?.inputs.length;
    };
    expect(await ticksAfter(() => work.edit(tuned))).toBe(70);
    expect(await ticksAfter(() => work.edit({ ...scene, gravity: 9 }))).toBeUndefined();
    expect(await ticksAfter(() => work.edit(scene))).toBe(70);
    expect(await ticksAfter(() => work.dropRecording())).toBeUndefined();
  });

  test('from the first release opens playing, and one with a damaged recording opens its scene', async () => {
    const old = sample('autosave-v1.json');
    expect(entryOf('a', old)).toMatchObject({ editing: false, isRecording: false, builtIn: undefined });
    expect(memoryOf({ drafts: ['a'] })).toEqual({ drafts: ['a'] });
    const { scene, warnings } = await contentOfDraft({ ...old, recording: {} });
    expect([scene.name, warnings]).toEqual(['Sample', [expect.stringContaining('cannot be read')]]);
  });

  test('that is a copy stays real work, and is stored only once it is edited', () => {
    const work = new Work(scene, {});
    work.resume(entryOf('a', sample('autosave-v1.json')), false);
    expect([work.takeDraft(1), work.ids[1]]).toEqual([undefined, 'a']);
    work.edit({ ...scene, follow: [1] });
    expect(work.takeDraft(1)).toMatchObject({ id: work.ids[0], slight: false });
  });

  test('is evicted only if it is slight, closed, and not among the latest ten such', () => {
    const entries = Array.from({ length: 26 }, (_, at) => ({ id: String(at), slight: at % 2 === 0 }));
    expect(surplusOf(entries, new Set(['24'])).map(({ id }) => id)).toEqual(['20', '22']);
  });
});

test('things drawn while playing are temporary until the scene takes them in', () => {
  const { frame, added } = played(10, (tick) => (tick === 3 ? { add: [{ ...BOX, vx: 60 }] } : {}));
  const { snapshot } = frame;
  const props = temporaryProps(snapshot, added);
  expect(props).toMatchObject([{ shape: BOX.shape, x: expect.closeTo(207), vx: 0 }]);
  expect(missingFrom(sceneOfMoment(scene, snapshot), props)).toEqual([]);

  // An edit since then has used the id that the run gave it.
  const edited = sceneWith([...scene.bodies, ball(50, 50)]);
  const [kept, ids] = withProps(edited, missingFrom(edited, props));
  expect([ids, parseScene(kept).bodies[3].shape]).toEqual([[4], BOX.shape]);
});
