import type { Socket } from 'socket.io';
import { Decoder, type Packet, PacketType } from 'socket.io-parser';
import type { MovesMessage, OwnPatches } from '../online/protocol.ts';

/** Socket.IO's own format. Its encoder searches every message for binary data first, and the server sends none. */
class Encoder {
  encode({ type, nsp, id, data }: Packet): string[] {
    const namespace = nsp && nsp !== '/' ? `${nsp},` : '';
    return [`${type}${namespace}${id ?? ''}${JSON.stringify(data) ?? ''}`];
  }
}

export const TEXT_PARSER = { Encoder, Decoder };

/** A whole WebSocket text frame from a server (RFC 6455, section 5.2). */
export function frameOf(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const header = length < 126 ? 2 : length < 2 ** 16 ? 4 : 10;
  const frame = Buffer.allocUnsafe(header + length);
  frame[0] = 0x81;
  frame[1] = header === 2 ? length : header === 4 ? 126 : 127;
  if (header === 4) frame.writeUInt16BE(length, 2);
  if (header === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, header);
  return frame;
}

/** Socket.IO's broadcasts hand over a ready frame in the same way, but in two pieces, which are slower to write. */
const framed = (packet: string) => ({
  packet,
  options: { compress: false, wsPreEncodedFrame: [frameOf(`4${packet}`)] },
});

/** Does what `socket.emit('moves', moves, own)` does, and encodes `moves` once for all the sockets of a table. */
export function movesSender(moves: MovesMessage): (socket: Socket, own: OwnPatches | undefined) => void {
  const opening = `${PacketType.EVENT}["moves",${JSON.stringify(moves)}`;
  const common = framed(`${opening}]`);
  return (socket, own) => {
    const { packet, options } = own ? framed(`${opening},${JSON.stringify(own)}]`) : common;
    socket.conn.write(packet, options);
  };
}
