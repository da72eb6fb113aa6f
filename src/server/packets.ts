import type { Writable } from 'node:stream';
import type { Socket } from 'socket.io';
import type { MovesMessage, OwnPatches, ServerMessages } from '../protocol/messages.ts';

// These write what `socket.emit` would, for less: no search for binary data, and one write for all that a socket is due.

/** How Engine.IO marks a message, and Socket.IO an event. */
const [MESSAGE, EVENT] = ['4', '2'];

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

const corked: Writable[] = [];

function uncorkAll(): void {
  for (const stream of corked.splice(0)) stream.uncork();
}

function write({ conn }: Socket, packet: string, frame = frameOf(MESSAGE + packet)): void {
  const stream = conn.request.socket;
  // A frame must not overtake what waits in Engine.IO's own queue.
  if (conn.readyState !== 'open' || !conn.transport.writable || !stream.writable) {
    conn.write(packet);
    return;
  }
  if (corked.push(stream) === 1) process.nextTick(uncorkAll);
  stream.cork();
  stream.write(frame);
}

export function send<Name extends keyof ServerMessages>(
  socket: Socket,
  ...message: [Name, ...Parameters<ServerMessages[Name]>]
): void {
  write(socket, EVENT + JSON.stringify(message));
}

/** Encodes `moves` once for all the sockets of a table. */
export function movesSender(moves: MovesMessage): (socket: Socket, own: OwnPatches | undefined) => void {
  const opening = `${EVENT}["moves",${JSON.stringify(moves)}`;
  const common = `${opening}]`;
  const frame = frameOf(MESSAGE + common);
  return (socket, own) => (own ? write(socket, `${opening},${JSON.stringify(own)}]`) : write(socket, common, frame));
}
