import { Encoder, PacketType } from 'socket.io-parser';
import { expect, test } from 'vitest';
import { Sender } from 'ws';
import { frameOf, TEXT_PARSER } from '../../src/server/packets.ts';

test.each([
  { type: PacketType.CONNECT, nsp: '/', data: { sid: 'a' } },
  { type: PacketType.CONNECT_ERROR, nsp: '/other', data: { message: 'Invalid namespace' } },
  { type: PacketType.DISCONNECT, nsp: '/' },
  { type: PacketType.EVENT, nsp: '/', data: ['table', { name: '貓 "', face: undefined }, null] },
  { type: PacketType.ACK, nsp: '/', id: 0, data: [] },
])('a packet of type $type is written as Socket.IO writes it', (packet) => {
  expect(new TEXT_PARSER.Encoder().encode(packet)).toEqual(new Encoder().encode(packet));
});

test.each([0, 122, 123, 65_532, 65_533])('a frame of %i letters and a cat is written as ws writes it', (letters) => {
  const text = `${'a'.repeat(letters)}貓`;
  expect(frameOf(text).equals(Buffer.concat(Sender.frame(Buffer.from(text), { fin: true, opcode: 1 })))).toBe(true);
});
