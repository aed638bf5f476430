// The built relay on real sockets. Every address here is one of this computer's loopback addresses.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { createServer as createDevServer } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { findProgram } from '../support/browser.js';
import { flingbox, folderWith, serve } from '../support/command.js';

const built = (entry) => import(/* @vite-ignore */ `${process.cwd()}/dist/lib/${entry}.js`);
const [{ joinMatch, randomRoom }, { replay }] = await Promise.all([built('online'), built('index')]);

const SCENE = {
  version: 1,
  bounds: { x: 0, y: 0, width: 600, height: 400 },
  bodies: [{ id: 1, kind: 'player', x: 100, y: 100 }],
};
/** To the server, a request to this address is a guest's. */
const GUEST = '127.0.0.2';

/** Joins, and walks to and fro for the length of the test. */
async function play(address, options = {}) {
  const match = await joinMatch(address, options);
  const input = () => ({ move: { x: Math.floor(match.simulation.tick / 20) % 2 ? 1 : -1, y: 0 } });
  const timer = setInterval(() => match.update(0.02, input), 20);
  onTestFinished(() => (clearInterval(timer), match.leave()));
  return match;
}

/** Waits until both have got half a second further, and checks that they are in one run. */
async function expectTogether(first, second) {
  const tick = Math.max(first.confirmed.tick, second.confirmed.tick) + 30;
  await expect.poll(() => Math.min(first.confirmed.tick, second.confirmed.tick)).toBeGreaterThan(tick);
  const [one, other] = [first, second].map((match) => {
    let hash;
    const onTick = (simulation) => void (simulation.tick === tick && (hash = simulation.hash()));
    expect(replay(match.recording(), { onTick }).difference).toBeUndefined();
    return hash;
  });
  expect(one).toBe(other);
}

/** The path goes as it is written. */
async function ask(address, path, { body = undefined, ...options } = {}) {
  const [response] = await once(request(address, { path, ...options }).end(body), 'response');
  return { status: response.statusCode, body: await text(response) };
}

/** The status with which an upgrade is answered. */
function upgrade(address, { protocol = undefined, ...options } = {}) {
  const socket = new WebSocket(address, protocol, options);
  onTestFinished(() => socket.terminate());
  return new Promise((resolve) => {
    socket
      .on('open', () => resolve(101))
      .on('error', ({ message }) => resolve(Number(/\d{3}/.exec(message))));
  });
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function isListening(port, host = '127.0.0.1') {
  return new Promise((resolve) => {
    const socket = connect(port, host, () => (socket.destroy(), resolve(true))).on('error', () =>
      resolve(false),
    );
  });
}

test('flingbox relay carries a match on loopback alone, and the match outlives its restart', async () => {
  const stop = new AbortController();
  const address = await serve(['relay'], undefined, { stop: stop.signal });
  const { port } = new URL(address);
  expect([address, await isListening(port, GUEST)]).toEqual([`ws://127.0.0.1:${port}/`, false]);
  const room = address + randomRoom();
  const [first, second] = [await play(room, { scene: SCENE }), await play(room)];
  await expectTogether(first, second);
  stop.abort();
  await expect.poll(() => first.status).toBe('reconnecting');
  await serve(['relay'], undefined, { port });
  await expectTogether(first, second);
  expect([first.slot, second.slot]).toEqual([0, 1]);
});

test('the relay limits a message’s size, and the connections of the address that its proxy names', async () => {
  const address = await serve(['relay']);
  const socket = new WebSocket(`${address}room`);
  await once(socket, 'open');
  socket.on('error', () => {}).send(new Uint8Array(100_000));
  await new Promise((resolve) => socket.on('close', resolve));
  const from = (ip) => upgrade(`${address}room`, { headers: { 'x-real-ip': ip } });
  const statuses = await Promise.all(Array.from({ length: 66 }, (_, at) => from(`2001:db8::${at}`)));
  expect(statuses.filter((status) => status === 429)).toHaveLength(2);
  expect([await from('2001:db8:0:1::1'), await upgrade(address)]).toEqual([101, 404]);
});

test('bad options of the relay are refused', () => {
  expect(flingbox(['relay', 'file']).stderr).toContain('relay takes no file');
  expect(flingbox(['relay', '--host', '']).stderr).toContain('--host needs an address');
  expect(flingbox(['relay', '--proxy', 'nginx']).stderr).toContain('--proxy must be an IP address');
});

test('with --host, guests reach the app and the relay, and neither read nor write the level', async () => {
  const folder = folderWith({ 'secret.txt': '#####\n#P..#\n#####\n' });
  const own = await serve([join(folder, 'secret.txt'), '--host', GUEST]);
  const shared = own.replace('127.0.0.1', GUEST);
  expect(JSON.parse((await ask(own, '/relay.json')).body)).toEqual({ shared: [shared] });
  expect((await ask(own, '/level')).body).toContain('secret.txt');
  const { host } = new URL(own);
  for (const [address, headers] of [
    [shared, {}],
    [shared, { host, origin: `http://${host}` }],
    [own, { host: 'tunnel.example' }],
    [own, { 'x-forwarded-for': '192.0.2.1', origin: `http://${host}` }],
  ]) {
    expect((await ask(address, '/', { headers })).status).toBe(200);
    for (const path of ['/level', '/changes', '/secret.txt', '/../lib/cli.js'])
      expect((await ask(address, path, { headers })).status).toBe(404);
    expect((await ask(address, '/level', { headers, method: 'PUT', body: '{}' })).status).toBe(404);
  }
  const room = randomRoom();
  await expectTogether(await play(own + room, { scene: SCENE }), await play(shared + room));
});

test('without --host, the app’s server carries a relay for this computer alone', async () => {
  const own = await serve([]);
  expect(await isListening(new URL(own).port, GUEST)).toBe(false);
  expect(JSON.parse((await ask(own, '/relay.json')).body)).toEqual({ shared: [] });
  expect((await play(own + randomRoom(), { scene: SCENE })).slot).toBe(0);
});

test('npm start carries a relay, and its guests get only the app’s files', async () => {
  const server = await createDevServer({
    mode: 'development',
    logLevel: 'error',
    optimizeDeps: { noDiscovery: true },
    server: { host: GUEST, port: await freePort(), watch: null },
  });
  onTestFinished(() => server.close());
  const shared = `http://${GUEST}:${(await server.listen()).httpServer.address().port}/`;
  for (const path of ['/?scene=yard', '/src/error.ts', '/public/icon.svg?import'])
    expect((await ask(shared, path)).status).toBe(200);
  for (const path of [
    '/README.md',
    '/src/../README.md',
    '/src/%2e%2e/README.md',
    `/@fs${process.cwd()}/README.md`,
    '/@id/README.md?raw',
    '/__open-in-editor',
  ])
    expect([path, (await ask(shared, path)).status]).toEqual([path, 403]);
  expect(await upgrade(shared.replace('http', 'ws'), { protocol: 'vite-hmr' })).not.toBe(101);
  expect((await play(shared + randomRoom(), { scene: SCENE })).slot).toBe(0);
});

/** Runs docs/nginx.conf in front of relays, with a certificate of its own. Resolves to its address. */
async function startNginx(relayPorts) {
  const folder = folderWith({});
  const port = await freePort();
  const certificate =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem -out fullchain.pem';
  const subject = ['-subj', '/CN=relay', '-addext', 'subjectAltName=IP:127.0.0.1'];
  execFileSync('openssl', [...certificate.split(' '), ...subject], { cwd: folder, stdio: 'ignore' });
  const site = readFileSync('docs/nginx.conf', 'utf8')
    .replace(/:475([12]);/g, (_, at) => `:${relayPorts[at - 1]};`)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/ssl/relay.example.com', folder);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${folder};`,
  );
  const main = `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${paths.join('')}\n${site} }`;
  writeFileSync(join(folder, 'nginx.conf'), main);
  const nginx = spawn(
    findProgram('NGINX_BIN', ['nginx']),
    ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'],
    {
      stdio: 'inherit',
    },
  );
  onTestFinished(() => void nginx.kill());
  await expect.poll(() => isListening(port)).toBe(true);
  const ca = readFileSync(join(folder, 'fullchain.pem'));
  class Trusting extends WebSocket {
    constructor(address) {
      super(address, { ca });
    }
  }
  vi.stubGlobal('WebSocket', Trusting);
  onTestFinished(() => void vi.unstubAllGlobals());
  return `wss://127.0.0.1:${port}/`;
}

test('nginx spreads rooms over two relays, and a match goes on when its relay stops and when that is back', async () => {
  const stop = new AbortController();
  const relays = [await serve(['relay'], undefined, { stop: stop.signal }), await serve(['relay'])];
  const ports = relays.map((address) => new URL(address).port);
  const front = await startNginx(ports);
  const has = async (relay, room) =>
    (await upgrade(relay + room, { headers: { 'x-flingbox-room': 'existing' } })) === 101;
  const rooms = [];
  for (let tries = 0; !rooms[0] || !rooms[1]; tries++) {
    expect(tries).toBeLessThan(40);
    const name = randomRoom();
    const opener = await play(front + name, { scene: SCENE });
    const at = (await has(relays[0], name)) ? 0 : 1;
    if (rooms[at]) opener.leave();
    else rooms[at] = { name, opener, guest: await play(front + name) };
  }
  const [moved, untouched] = rooms;
  const statuses = [];
  untouched.guest.on('status', (status) => statuses.push(status));
  await expectTogether(moved.opener, moved.guest);

  stop.abort();
  await expect.poll(() => has(relays[1], moved.name)).toBe(true);
  await expectTogether(moved.opener, moved.guest);
  expect(statuses).toEqual([]);

  // A second nginx has not seen the relay fail, as the first one will have forgotten in ten seconds.
  await serve(['relay'], undefined, { port: ports[0] });
  const late = await play((await startNginx(ports)) + moved.name);
  expect(late.slot).toBe(2);
  await expectTogether(moved.opener, late);
});
