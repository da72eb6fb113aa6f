import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { expect, onTestFinished, test } from 'vitest';
import { Sender } from 'ws';
import { frameOf, movesSender, send } from '../../src/server/packets.ts';
import { eventually, rawSocket } from './helpers.ts';

async function connect() {
  const http = createServer();
  const io = new Server(http);
  onTestFinished(() => io.close());
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const [[socket], { frames }] = await Promise.all([
    once(io, 'connection'),
    rawSocket(`http://127.0.0.1:${http.address().port}`),
  ]);
  return { socket, frames };
}

test('messages arrive as Socket.IO would send them, and in order with its own', async () => {
  const { socket, frames } = await connect();
  const [table, moves, own] = [{ name: '貓 "', face: undefined }, { from: 1 }, [{ peek: null }]];
  const sendAll = () => {
    send(socket, 'table', table, null);
    movesSender(moves)(socket, undefined);
    movesSender(moves)(socket, own);
    send(socket, 'gone');
  };
  sendAll();
  // These wait in Engine.IO's queue.
  socket.emit('table', table, null);
  socket.emit('moves', moves);
  socket.emit('moves', moves, own);
  socket.emit('gone');
  sendAll();
  await eventually(() => frames.length).toBe(12);
  const expected = frames.slice(4, 8);
  expect(new Set(expected).size).toBe(4);
  expect(frames).toEqual([...expected, ...expected, ...expected]);
});

test.each([0, 122, 123, 65_532, 65_533])('a frame of %i letters and a cat is written as ws writes it', (letters) => {
  const text = `${'a'.repeat(letters)}貓`;
  expect(frameOf(text).equals(Buffer.concat(Sender.frame(Buffer.from(text), { fin: true, opcode: 1 })))).toBe(true);
});
