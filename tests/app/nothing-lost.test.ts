// Sequences of edits, level switches, outside saves and reloads, against a plain record of what was done last.
import { describe, expect, test } from 'vitest';
import { addBody, changeIn, remove } from '../../src/editor/edits.js';
import { entities, entity, fields, intGrid, level, project } from '../support/ldtk.js';
import { droppedPage, servedPage } from '../support/level-pages.js';

const PARTS = ['World', 'World/B', 'World/C'];
const COINS = ['one', 'two'];
const MAP = 'game.ldtk';

/** Each level lies at a depth of its own. Only the second has no coins. */
function projectOf(maps) {
  const levels = maps.map(({ columns, rows, start, coins }, at) => {
    const things = Object.entries<{ x; y; worth }>(coins).map(([name, { x, y, worth }]) =>
      entity('Coin', x - 8, y - 8, { iid: `${name}-${at}`, fieldInstances: fields({ label: name, worth }) }),
    );
    const cells = [...Array(rows - 1).fill('.'.repeat(columns)), '1'.repeat(columns)];
    const layers = [
      entities([entity('Player', start.x - 8, start.y - 8, { iid: `p${at}` }), ...things]),
      intGrid(cells),
    ];
    return level('ABC'[at], 0, 0, layers, { worldDepth: at, pxWid: 16 * columns, pxHei: 16 * rows });
  });
  return JSON.stringify(project(levels, {}, { sheet: { relPath: null } }));
}

const coinIn = (scene, name) => scene.bodies.find(({ data }) => data?.label === name);
const changed = (scene, { id }, change) => ({
  ...scene,
  bodies: changeIn(scene.bodies, new Set([id]), (body) => ({ ...body, ...change })),
});

function factsOf(scene) {
  const placeOf = ({ x, y }) => ({ x, y });
  const coins = COINS.filter((name) => coinIn(scene, name)).map((name) => [name, coinIn(scene, name)]);
  return {
    width: scene.bounds.width,
    height: scene.bounds.height,
    start: placeOf(scene.bodies[0]),
    coins: Object.fromEntries(
      coins.map(([name, coin]) => [name, { ...placeOf(coin), worth: coin.data.worth }]),
    ),
    boxes: scene.bodies.filter(({ kind, data }) => kind === 'prop' && !data).map(placeOf),
    painted: scene.tiles?.rows[0] ?? '',
    zoom: scene.camera.rooms[0].settings?.zoom,
    roomWidth: scene.camera.rooms[0].width,
  };
}

async function play(pageOf, seed) {
  const roll = (count) => (seed = (seed * 48_271) % 2_147_483_647) % count;
  /** In the open air, and never the same twice. */
  let turn = 0;
  const place = () => ({ x: 24 + ++turn, y: 40 + roll(40) });
  const maps = PARTS.map((_, at) => ({
    columns: 12,
    rows: 8,
    start: place(),
    coins: Object.fromEntries(at === 1 ? [] : COINS.map((name) => [name, { ...place(), worth: 1 }])),
  }));
  const wanted = maps.map(({ start, coins }) => ({
    ...structuredClone({ start, coins }),
    ...{ width: 192, height: 128, roomWidth: 192, boxes: [], painted: '', zoom: undefined },
  }));
  const files = { [MAP]: projectOf(maps) };
  const page = await pageOf(files, MAP);
  await page.choose({ view: 'side', classes: { Coin: 'pickup' } });
  let open = 0;
  let { speed } = page.scene.player;
  const done = [];

  for (let step = 0; step < 40; step++) {
    const { scene } = page;
    const facts = wanted[open];
    const name = COINS[roll(2)];
    const coin = coinIn(scene, name);
    // The map's editor may save any level, open or not.
    const other = roll(2) ? open : roll(3);
    const [map, ofMap] = [maps[other], wanted[other]];
    const saveMap = () => ((files[MAP] = projectOf(maps)), page.mapSaved());
    const actions = {
      dragPlayer: () => page.edit(changed(scene, scene.bodies[0], (facts.start = place()))),
      setStart: () => page.choose({ start: (facts.start = place()) }),
      dragCoin() {
        if (!coin) return;
        const to = { ...place(), ...(roll(2) && { y: coin.y }) };
        Object.assign(facts.coins[name], to);
        page.edit(changed(scene, coin, to));
      },
      valueCoin: () =>
        coin &&
        page.edit(
          changed(scene, coin, { data: { ...coin.data, worth: (facts.coins[name].worth = ++turn) } }),
        ),
      deleteCoin: () => coin && (delete facts.coins[name], page.edit(remove(scene, new Set([coin.id])))),
      drawBox() {
        facts.boxes.push(place());
        page.edit(
          addBody(scene, {
            kind: 'prop',
            shape: { type: 'box', width: 4, height: 4 },
            ...facts.boxes.at(-1),
          }),
        );
      },
      paint: () => page.edit({ ...scene, tiles: { size: 16, rows: [(facts.painted = `${1 + roll(9)}.#`)] } }),
      setHeight: () =>
        page.edit({ ...scene, bounds: { ...scene.bounds, height: (facts.height = 501 + 16 * ++turn) } }),
      tuneSpeed: () => page.edit({ ...scene, player: { ...scene.player, speed: (speed = 50 + roll(50)) } }),
      tuneRoom() {
        const rooms = [{ ...scene.camera.rooms[0], settings: { zoom: (facts.zoom = 1 + roll(4)) } }];
        page.edit({ ...scene, camera: { ...scene.camera, rooms } });
      },
      editAndUndo: () => (page.edit(changed(scene, scene.bodies[0], place())), page.edit(scene)),
      switchLevel: () => other !== open && page.choose({ part: PARTS[(open = other)] }),
      switchOn: () => page.choose({ part: PARTS[(open = (open + 1) % 3)] }),
      reload: () => page.reload(),
      movePlayerInMap: () => ((ofMap.start = map.start = { ...place(), y: map.start.y }), saveMap()),
      moveCoinInMap() {
        if (!map.coins[name]) return;
        const to = { x: place().x, y: map.coins[name].y };
        for (const { coins } of [map, ofMap]) Object.assign(coins[name] ?? {}, to);
        return saveMap();
      },
      valueCoinInMap() {
        const worth = ++turn;
        for (const { coins } of [map, ofMap]) Object.assign(coins[name] ?? {}, { worth });
        return saveMap();
      },
      widenMap: () => ((ofMap.roomWidth = ofMap.width = 16 * ++map.columns), saveMap()),
      heightenMap: () => ((ofMap.height = 16 * ++map.rows), saveMap()),
    };
    const names = Object.keys(actions);
    done.push(names[roll(names.length)]);
    await actions[done.at(-1)]();
    expect({ ...factsOf(page.scene), speed: page.scene.player.speed }, done.join(' ')).toEqual({
      ...wanted[open],
      speed,
    });
  }
  for (const at of [1, 2, 3].map((count) => (open + count) % 3)) {
    await page.reload();
    await page.choose({ part: PARTS[at] });
    expect(factsOf(page.scene), done.join(' ')).toEqual(wanted[at]);
  }
}

describe.each([
  ['served', servedPage],
  ['dropped', droppedPage],
])('nothing goes from a %s project unless it was undone or replaced', (_, pageOf) => {
  test.each([1, 2, 3, 4, 5, 6])('seed %i', (seed) => play(pageOf, 7919 * seed));
});
