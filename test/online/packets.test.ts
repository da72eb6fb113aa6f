import { Encoder, PacketType } from 'socket.io-parser';
import { expect, test } from 'vitest';
import { TEXT_PARSER } from '../../src/server/packets.ts';

test.each([
  { type: PacketType.CONNECT, nsp: '/', data: { sid: 'a' } },
  { type: PacketType.CONNECT_ERROR, nsp: '/other', data: { message: 'Invalid namespace' } },
  { type: PacketType.DISCONNECT, nsp: '/' },
  { type: PacketType.EVENT, nsp: '/', data: ['table', { name: '貓 "', face: undefined }, null] },
  { type: PacketType.ACK, nsp: '/', id: 0, data: [] },
])('a packet of type $type is written as Socket.IO writes it', (packet) => {
  expect(new TEXT_PARSER.Encoder().encode(packet)).toEqual(new Encoder().encode(packet));
});
