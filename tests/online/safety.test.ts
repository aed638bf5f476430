import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defineRule, FlingboxError, inputsOf, Simulation } from '../../src/index.js';
import { joinMatch, randomRoom } from '../../src/online/index.js';
import { readHandover, shareScene, writeHandover } from '../../src/online/peer/handover.js';
import { NOTHING_HELD } from '../../src/online/peer/input-log.js';
import { Rollback } from '../../src/online/peer/rollback.js';
import { pack, PART, toPeer, toRelay } from '../../src/online/protocol.js';
import { readMessage } from '../../src/online/relay/reader.js';
import { emptyTape } from '../../src/replay/tape.js';
import { expectAgreement, HELLO, Network, player, YARD } from '../support/network.js';
import { sceneWith, SEEDED } from '../support/play.js';

const STILL = sceneWith([{ kind: 'player', x: 500, y: 500 }]);
const rule = (name, version) => defineRule({ name, version, before() {} });

async function opened(options = {}, limits = {}) {
  const network = new Network(1, limits);
  return { network, opener: await network.join({ scene: STILL, ...options }) };
}

/** A connection that has a slot, and sends whatever the test likes. */
function intruder(network, hello = {}) {
  const client = network.raw(hello);
  client.send('ready', client.messages.find(({ type }) => type === 'run').body.run);
  return client;
}

describe('joining is refused with the reason', () => {
  test.each([
    [[], /the room's game has the rules "ice" \(version 1\), and this one has no rules of its own/],
    [[rule('ice', 2)], /"ice" \(version 1\), and this one has the rules "ice" \(version 2\)/],
  ])('for other rules', async (rules, reason) => {
    const { network } = await opened({ rules: [rule('ice', 1)] });
    await expect(network.join({ rules })).rejects.toThrow(reason);
  });

  test('for another version of Flingbox, or of the protocol', async () => {
    const { network } = await opened();
    expect(network.raw({ version: '9.0.0' }).refusal).toContain(
      `runs Flingbox ${HELLO.version}, and this is 9.0.0`,
    );
    expect(network.raw({ protocol: 2, novel: true }).refusal).toContain(
      'version 1 of the protocol, and this Flingbox version 2',
    );
  });

  test('for a ninth person, an empty room, a full relay and no relay', async () => {
    const { network } = await opened({}, { rooms: 2 });
    for (let at = 1; at < 8; at++) intruder(network);
    await expect(network.join()).rejects.toThrow('cannot join /room: the room is full');
    await expect(network.join({ room: '/other' })).rejects.toThrow('nobody is in this room');
    await network.join({ room: '/other', scene: STILL });
    await expect(network.join({ room: '/third', scene: STILL })).rejects.toThrow('no room for another match');
    network.stopRelay();
    await expect(network.join()).rejects.toThrow('no relay answers there');
  });

  test.each([
    ['ws://127.0.0.1:1/', {}, 'the address must be like ws://host/ROOM'],
    ['ftp://127.0.0.1:1/room', {}, 'the address must be like'],
    ['room', {}, 'the address must be like'],
    ['ws://127.0.0.1:1/room', { rule: [] }, 'Did you mean "rules"?'],
    ['ws://127.0.0.1:1/room', { token: 'short' }, 'token: must be the token of an earlier match'],
    ['ws://127.0.0.1:1/room', { name: 5 }, 'name: must be text'],
    ['ws://127.0.0.1:1/room', { scene: { version: 1 } }, 'bounds: is missing'],
  ])('for %s with %j, before it connects', (address, options, reason) =>
    expect(joinMatch(address, options)).rejects.toThrow(reason),
  );
});

test('a room’s name has 128 random bits', () => {
  const names = Array.from({ length: 100 }, randomRoom);
  expect(new Set(names).size).toBe(100);
  for (const name of names) expect(Buffer.from(name, 'base64url')).toHaveLength(16);
});

test('a bad input is refused in update, and the match goes on', async () => {
  const { network, opener } = await opened();
  const guest = await network.join();
  network.pass(100);
  const { match } = guest;
  expect(() => match.update(0, { settings: { gravity: 1 } })).toThrow(
    'input.settings: only whoever opened the room',
  );
  const configure = [{ entity: match.simulation.find('player')[0].id, settings: {} }];
  expect(() => match.update(0, { configure })).toThrow('input.configure: only whoever opened the room');
  expect(() => match.update(0, { players: [{ fire: true }] })).toThrow('input.players: in a match');
  expect(() => match.update(0, { move: { x: NaN, y: 0 } })).toThrow('input.move.x');
  expect(() => match.update(NaN)).toThrow('dt must be seconds');
  expect(() => match.load(YARD)).toThrow('only whoever opened the room');
  expect(() => match.on('peer', () => {})).toThrow('Did you mean "peers"?');
  const materials = Array.from({ length: 5000 }, (_, at) => ({ id: at + 1 }));
  expect(() => opener.match.update(0, { materials })).toThrow('at most 31 KB');
  network.pass(500);
  expectAgreement([opener, guest]);
});

describe('the relay drops the offender alone', () => {
  const inputs = (change) => (client) => client.send('inputs', [1, [[0, change]]]);
  const often = (times, send) => (client) => Array.from({ length: times }, () => send(client));
  const manyActions = Object.fromEntries(Array.from({ length: 250 }, (_, at) => [`${at}`.repeat(20), 1]));

  test.each([
    ['an edit', inputs({ edits: '{"remove":[1]}' }), 'only whoever opened the room'],
    ['a field that changes the world', inputs({ remove: [1] }), 'remove: is not a known field'],
    ['another slot', inputs({ players: [{ fire: true }] }), 'players: is not a known field'],
    ['a join', inputs({ join: true }), 'only the relay sends'],
    ['a number that is none', inputs({ move: { x: NaN, y: 0 } }), 'move.x'],
    ['a scene', (client) => client.send('load', null), 'only whoever opened the room'],
    ['a second hello', (client) => client.send('hello', { ...HELLO, token: 'x'.repeat(20) }), 'twice'],
    ['no message', (client) => client.sendBytes(Uint8Array.of(0xc1)), 'damaged'],
    ['a huge list', (client) => client.sendBytes(Uint8Array.of(0xdd, 0xff, 0xff, 0xff, 0xff)), 'damaged'],
    ['too large a message', (client) => client.sendBytes(new Uint8Array(70_000)), 'at most 65536 bytes'],
    ['too many messages', often(1100, (client) => client.send('ping', 0)), 'at most 100 messages'],
    ['too many bytes', often(10, inputs({ actions: manyActions })), '16 KB a second'],
    [
      'a save that nobody asked for',
      often(4, (client) => client.send('part', { transfer: 1, sizes: [], bytes: new Uint8Array(PART) })),
      '16 KB a second',
    ],
  ])('for %s', async (_, offend, reason) => {
    const { network, opener } = await opened();
    const client = intruder(network);
    offend(client);
    network.pass(300);
    expect([client.refusal, client.isClosed]).toEqual([expect.stringContaining(reason), true]);
    expect(opener.match.status).toBe('playing');
    expect(opener.match.simulation.find('player')[0]).toMatchObject({ id: 1, x: expect.closeTo(500) });
  });

  test('for reading too slowly', async () => {
    const { network, opener } = await opened();
    const slow = intruder(network);
    slow.line.stall(60_000);
    const long = (at) => ({ actions: { ...manyActions, at } });
    opener.input = ({ simulation }) => long(Math.floor(simulation.tick / 8));
    network.pass(12_000);
    expect(opener.match.peers.map(({ roundTrip }) => roundTrip)).toEqual([0, undefined]);
  });

  test('for saying nothing', async () => {
    const network = new Network();
    let isClosed = false;
    network.line().dial({ onOpen() {}, onMessage() {}, onClose: () => (isClosed = true) });
    network.pass(5100);
    expect(isClosed).toBe(true);
  });

  test('for too many connections, at once or in a row', () => {
    const network = new Network(1, { connections: 100 });
    const admitted = (count, address) =>
      Array.from({ length: count }, () => network.relay.admit(address)).filter(Boolean);
    const first = admitted(70, 'one');
    expect([first.length, admitted(50, undefined).length]).toEqual([64, 36]);
    for (const release of first) release();
    expect(admitted(64, 'one')).toHaveLength(100 - 64);
    expect(admitted(5, 'another')).toHaveLength(5);
  });
});

describe('a peer checks what it is sent', () => {
  test.each([
    '{"remove":"all"}',
    '{"settings":{"gravity":1e999}}',
    'no JSON',
    '',
    'null',
    '"text"',
    '{"fire":true}',
    '{"leave":true}',
  ])('everyone leaves out the edit %j', async (edits) => {
    const { network, opener } = await opened();
    const guest = await network.join();
    opener.line.tamper = (message) => {
      if (message.type === 'inputs') message.body[1][0][1].edits = edits;
      return message;
    };
    opener.match.update(0, { remove: [1] });
    network.pass(300);
    expectAgreement([opener, guest]);
    expect(inputsOf(guest.match.recording()).filter((input) => Object.keys(input).length > 1)).toEqual([]);
  });

  test.each([
    [
      'damaged',
      ({ type, body }) => ({
        type,
        body: type === 'part' ? { ...body, bytes: body.bytes.toReversed() } : body,
      }),
    ],
    ['never sent', (message) => (message.type === 'part' ? undefined : message)],
  ])('a handover that is %s comes from another peer, or else the join is refused', async (_, tamper) => {
    const { network, opener } = await opened();
    const guest = await network.join();
    opener.line.tamper = tamper;
    const late = await network.join();
    network.pass(100);
    expectAgreement([late, guest, opener]);
    for (const { match } of [guest, late]) match.leave();
    await expect(network.join()).rejects.toThrow(/cannot be played|nobody in the room hands over/);
  });
});

describe('fuzzed', () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255), fc.nat(2)), { minLength: 1, maxLength: 3 });
  /** Each edit changes a byte, adds one, or cuts the rest off. */
  function mutated(bytes, list) {
    const all = [...bytes];
    for (const [at, byte, kind] of list) all.splice(at % (all.length + 1), [1, 0, Infinity][kind], byte);
    return Uint8Array.from(all);
  }
  function refusesCleanly(read) {
    try {
      read();
    } catch (error) {
      if (!(error instanceof FlingboxError)) throw error;
    }
  }

  /** One real message of each kind, by direction. */
  async function samples() {
    const network = new Network();
    const found = { up: new Map(), down: new Map() };
    const opener = await network.join({ scene: YARD, input: player(1) });
    opener.line.tamper = (message) => (found.up.set(message.type, toRelay.write(message)), message);
    const client = network.raw();
    client.send('want', { have: {} });
    client.send('ping', 1);
    network.pass(1100);
    opener.line.cut();
    network.pass(200);
    for (const message of client.messages) found.down.set(message.type, toPeer.write(message));
    return { up: [...found.up.values()], down: [...found.down.values()] };
  }

  test('the readers of messages only ever refuse, and the relay’s quick one agrees with the schema', async () => {
    const { up, down } = await samples();
    expect([up.length, down.length]).toEqual([7, 5]);
    const damaged = fc
      .tuple(fc.constantFrom(...up, ...down), edits)
      .map(([bytes, list]) => mutated(bytes, list));
    const odd = fc.tuple(fc.nat(12), fc.jsonValue()).map(pack);
    fc.assert(
      fc.property(fc.oneof(damaged, odd, fc.uint8Array()), (bytes) => {
        refusesCleanly(() => toPeer.read(bytes));
        const results = [readMessage, toRelay.read].map((read) => {
          let message;
          refusesCleanly(() => (message = read(bytes)));
          return message;
        });
        expect(results[0]).toEqual(results[1]);
      }),
      { ...SEEDED, numRuns: 3000 },
    );
  });

  test('a match goes on whatever a guest sends', async () => {
    const { up } = await samples();
    const { network, opener } = await opened({ scene: YARD });
    const guest = await network.join();
    const wild = fc.oneof(fc.double({ min: -1e9, max: 1e9, noNaN: true }), fc.integer({ min: 0, max: 600 }));
    const steps = wild.map((value) => Math.round(value * 16));
    const point = fc.record({ x: wild, y: wild });
    const grab = fc.tuple(fc.nat(2), steps, steps, fc.record({ entity: fc.nat(8), velocity: point }));
    const change = fc.record(
      {
        move: point,
        aim: fc.tuple(steps, steps),
        fire: fc.boolean(),
        grabs: fc.array(grab, { maxLength: 4 }),
        launch: fc.array(fc.record({ entity: fc.nat(8), vx: wild, vy: wild }), { maxLength: 2 }),
        actions: fc.dictionary(
          fc.string().filter((name) => name !== '__proto__'),
          wild,
        ),
      },
      { requiredKeys: [] },
    );
    const message = fc.oneof(
      fc
        .tuple(fc.nat(500), change)
        .map(([tick, body]) => toRelay.write({ type: 'inputs', body: [tick, [[0, body]]] })),
      fc.tuple(fc.constantFrom(...up), edits).map(([bytes, list]) => mutated(bytes, list)),
    );
    let client;
    for (const bytes of fc.sample(message, { ...SEEDED, numRuns: 300 })) {
      if (!client || client.isClosed) client = intruder(network, { token: 'the-same-intruder' });
      client.sendBytes(bytes);
      network.pass(20);
    }
    const late = await network.join();
    network.pass(100);
    expectAgreement([late, opener, guest]);
  });

  test('a damaged handover is refused or can be played, and its recording too', () => {
    const shared = shareScene(YARD);
    const rollback = new Rollback(new Simulation(shared.scene));
    for (let tick = 0; tick < 70; tick++)
      rollback.confirm(NOTHING_HELD.with(0, { aim: [tick, 0], fire: true }));
    const sections = writeHandover({ shared, rollback, run: 1, base: 0 }, {});
    const reader = { old: undefined, goesOn: false, run: 1, ticks: [0, 100], rules: [] };
    expect(readHandover(sections, reader).copy.rollback.confirmed.saved.hash).toBe(
      rollback.confirmed.saved.hash,
    );
    fc.assert(
      fc.property(fc.nat(4), edits, (at, list) =>
        refusesCleanly(() => {
          const { copy } = readHandover(sections.with(at, mutated(sections[at], list)), reader);
          copy.rollback.confirm(NOTHING_HELD);
          copy.rollback.log.toTape(emptyTape(YARD), copy.rollback.confirmed.saved);
        }),
      ),
      SEEDED,
    );
  });
});
