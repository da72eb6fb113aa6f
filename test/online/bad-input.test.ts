import { once } from 'node:events';
import fc from 'fast-check';
import { Manager } from 'socket.io-client';
import { describe, expect, test } from 'vitest';
import { describeTableRefusal } from '../../src/app/online/refusal.ts';
import { range } from '../../src/core/lists.ts';
import { hostTable } from '../../src/online/client.ts';
import { createTable, joinTable } from '../../src/online/index.ts';
import { PROTOCOL } from '../../src/protocol/messages.ts';
import { addressReader } from '../../src/server/client-address.ts';
import { eventually, gather, makeMove, open, proxyTo, rawSocket, serve, start, stateOf } from './helpers.ts';

const TWO = { game: 'zoo', seats: ['human', 'human'] };
const few = (points) => ({ points, duration: 600 });

async function matchWithRawSeat(options) {
  const server = await serve(options);
  const { code, clients } = await gather(server.url, 'zoo', ['Mei', 'Sam']);
  await start(clients);
  const raw = await rawSocket(server.url, { token: clients[0].token });
  await raw.ask({ type: 'open', code });
  return { ...server, code, clients, raw };
}

describe('a message', () => {
  test('that is malformed is refused, and changes nothing', async () => {
    const { raw, code, entries, lines, clients } = await matchWithRawSeat({ hasRateLimits: false });
    const before = await entries(code);
    const move = { id: 'abcdefgh', type: 'move', match: 1, moveCount: 0, moves: ['draw'] };
    const wrong = [
      ...fc.sample(fc.jsonValue({ maxDepth: 2 }), { numRuns: 100, seed: 1 }),
      ...Object.keys(move).flatMap((key) =>
        [undefined, null, -1, 0.5, {}, [], [7]].map((value) => ({ ...move, [key]: value })),
      ),
      ...['__proto__', 'constructor', 'sit', 'addBot', 'moveSeat', 'setOptions', 'rematch'].map((type) => ({
        ...move,
        type,
      })),
      { ...move, type: 'setOptions', options: { turnSeconds: 1, hints: true } },
      { ...move, type: 'sit', name: 'Mei', face: '<img>' },
      { ...move, moves: range(5).map(() => 'draw') },
      Buffer.from('draw'),
    ];
    for (const message of wrong) expect((await raw.send(message)).refusal, JSON.stringify(message)).toBe('malformed');
    expect([await entries(code), lines]).toEqual([before, []]);
    expect(await makeMove(clients[0])).toBeNull();
  });

  test('that is oversized, or no message at all, closes only its own socket', async () => {
    const { url, raw, clients } = await matchWithRawSeat();
    const garbled = await rawSocket(url);
    const closed = [raw, garbled].map(({ socket }) => once(socket, 'disconnect'));
    raw.socket.emit('request', { id: 'abcdefgh', type: 'sync', padding: 'x'.repeat(4200) });
    garbled.socket.io.engine.write('2[{');
    expect((await Promise.all(closed))[0][1].context.code).toBe(1009);
    expect(await makeMove(clients[0])).toBeNull();
  });

  test('that is repeated takes effect once, and a stale move never', async () => {
    const { raw, code, entries } = await matchWithRawSeat();
    const draw = { id: 'the-same', type: 'move', match: 1, moveCount: 0, moves: ['draw'] };
    expect([await raw.send(draw), await raw.send(draw)]).toEqual([{}, {}]);
    for (const moveCount of [0, 2]) {
      const claim = { type: 'move', match: 1, moveCount, moves: ['claim 1 lion'] };
      expect(await raw.ask(claim)).toEqual({ refusal: 'stale' });
    }
    expect((await entries(code)).flatMap(({ moves }) => moves ?? [])).toEqual(['draw']);
  });

  test('cannot move for the next seat', async () => {
    const { clients } = await matchWithRawSeat();
    expect(await makeMove(clients[0], ['draw', 'claim 1 lion', 'call'])).toBe('not-your-turn');
    expect(clients[0].match.get().moveCount).toBe(0);
  });
});

test('a page from before a deploy is told so when it reconnects, and moves nothing', async () => {
  const { url } = await serve();
  const proxy = await proxyTo(url);
  const { clients } = await gather(proxy.url, 'zoo', ['Mei']);
  const [page] = clients;
  page.requests.socket.auth.protocol = PROTOCOL - 1;
  proxy.cut();
  const added = page.addBot('easy');
  await eventually(() => page.status.get()).toEqual({ state: 'failed', cause: 'wrong-version' });
  expect(await added).toBe('wrong-version');
});

describe('the limits', () => {
  test('let a class of 40 behind one address mistype, make tables, and sit down in two tabs each', async () => {
    const { url } = await serve();
    const states = await Promise.all(
      range(40).map(async (pupil) => {
        const typos = [await open(url, 'BBBBBB'), await open(url, 'oops')];
        const { code, token } = await hostTable(url, 'abra', { name: `Pupil ${pupil}` });
        const tabs = [await open(url, code, token), await open(url, code, token)];
        return [...typos, ...tabs].map((client) => client.status.get().cause ?? stateOf(client)).join();
      }),
    );
    expect(new Set(states)).toEqual(new Set(['no-table,no-table,online,online']));
  });

  test('stop a sweep of codes without telling right from wrong, and still let a seat return', async () => {
    const { url } = await serve({ limits: { wrongCodes: few(3) }, trustedProxies: 1 });
    const { code, token } = await hostTable(url, 'zoo', { name: 'Mei' });
    const refusalOf = async (typed, auth, address) =>
      (await (await rawSocket(url, auth, { 'X-Forwarded-For': address })).ask({ type: 'open', code: typed })).refusal;
    const refusals = [];
    for (const typed of ['BBBBBB', 'BBBBBC', 'BBBBBD', 'BBBBBF', code]) {
      refusals.push(await refusalOf(typed, {}, `forged-${typed}, 192.0.2.1`));
    }
    expect(refusals).toEqual(['no-table', 'no-table', 'no-table', 'too-fast', 'too-fast']);
    expect([await refusalOf(code, { token }, '192.0.2.1'), await refusalOf(code, {}, '192.0.2.2')]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test('let a class try one miscopied code again and again, and then the right one', async () => {
    const { url } = await serve();
    const { code } = await hostTable(url, 'zoo', { name: 'Teacher' });
    const causes = await Promise.all(range(35 * 4).map(async () => (await open(url, 'BBBBBB')).status.get().cause));
    expect([new Set(causes), stateOf(await open(url, code))]).toEqual([new Set(['no-table']), 'online']);
  });

  test('say what there was too much of, and how long to wait', async () => {
    const { url } = await serve({ limits: { wrongCodes: few(1), newTables: few(1), connections: few(4) } });
    const join = (code) => joinTable(url, code, { watch: true });
    await createTable(url, TWO);
    await expect(createTable(url, TWO)).rejects.toThrow(/too many new tables from this address: wait \d{3} s/);
    await expect(join('BBBBBB')).rejects.toMatchObject({ code: 'no-table' });
    await expect(join('BBBBBC')).rejects.toThrow(/too many wrong codes from this address: wait \d{3} s/);
    const { cause, limit } = (await open(url, 'BBBBBB')).status.get();
    expect(describeTableRefusal(cause, limit)).toMatch(/^Too many devices .* Try again in \d+ minutes\.$/);
  });

  const from = (remoteAddress, forwarded, proxies = 0) =>
    addressReader(proxies, { warn() {} })({ headers: { 'x-forwarded-for': forwarded }, socket: { remoteAddress } });

  test.each([
    [0, '192.0.2.9', '192.0.2.1'],
    [1, undefined, '192.0.2.1'],
    [1, 'unknown', '192.0.2.1'],
    [1, '198.51.100.1, 192.0.2.9', '192.0.2.9'],
    [1, '192.0.2.9:51234', '192.0.2.9'],
    [1, '[::ffff:192.0.2.9]:51234', '192.0.2.9'],
    [2, '198.51.100.1, 192.0.2.9, 203.0.113.1', '192.0.2.9'],
    [2, '192.0.2.9', '192.0.2.9'],
  ])('behind %i proxies, take %s for %s', (proxies, forwarded, address) => {
    expect(from('::ffff:192.0.2.1', forwarded, proxies)).toBe(address);
  });

  test('go by the network for IPv6', () => {
    expect(from('2001:db8::1')).toBe(from('::1', '[2001:0DB8:0:0:1:2:3:4]:443', 1));
    expect(from('2001:db8:0:1::1')).not.toBe(from('2001:db8::1'));
  });

  test('warn once of a proxy that is not trusted, and log no address', async () => {
    const { url, lines } = await serve();
    for (const _ of range(2)) await rawSocket(url, {}, { 'X-Forwarded-For': '192.0.2.9' });
    expect(lines).toMatchObject([{ level: 'warn', msg: expect.stringContaining('--trust-proxy=1') }]);
    expect(JSON.stringify(lines)).not.toContain('192.0');
  });

  test('on new tables, sockets and requests refuse at once, unless they are switched off', async () => {
    const limits = { newTables: few(1), socketsPerAddress: 2, requests: few(4) };
    for (const [hasRateLimits, refusal] of [
      [true, 'too-fast'],
      [false, undefined],
    ]) {
      const { url } = await serve({ limits, hasRateLimits });
      const [raw] = [await rawSocket(url), await rawSocket(url)];
      expect((await rawSocket(url)).refusal ?? undefined).toBe(refusal);
      const answers = [];
      for (const type of ['create', 'create', 'sync', 'sync', 'sync'])
        answers.push((await raw.ask({ type, ...TWO })).refusal);
      expect(answers).toEqual([undefined, refusal, undefined, undefined, refusal]);
    }
  });

  test('on sockets hold for connections that leave, or never say who they are', async () => {
    const { url } = await serve({ limits: { socketsPerAddress: 2 } });
    const { socket } = await rawSocket(url);
    const closed = once(socket.io.engine, 'close');
    socket.io.engine.write('1');
    await closed;
    const silent = range(6).map(() => new Manager(url, { transports: ['websocket'], reconnection: false }));
    await eventually(() =>
      silent
        .map(({ engine }) => engine.readyState)
        .sort()
        .join(),
    ).toBe('closed,closed,closed,open,open,open');
    for (const { engine } of silent) engine.close();
  });

  test('on tables, watchers and a log’s length leave those who are seated playing', async () => {
    const limits = { openTables: 1, devicesAtTable: 3, logSize: 2500 };
    const { url, code, clients } = await matchWithRawSeat({ limits });
    await expect(createTable(url, TWO)).rejects.toMatchObject({ code: 'server-full' });
    expect((await open(url, code)).status.get().cause).toBe('table-full');
    expect(await clients[0].rename({ name: 'Mai' })).toBe('too-long');
    expect(await makeMove(await open(url, code, clients[0].token))).toBeNull();
  });
});
