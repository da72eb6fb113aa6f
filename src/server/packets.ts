import { Decoder, type Packet } from 'socket.io-parser';

/** Socket.IO's own format. Its encoder searches every message for binary data first, and the server sends none. */
class Encoder {
  encode({ type, nsp, id, data }: Packet): string[] {
    const namespace = nsp && nsp !== '/' ? `${nsp},` : '';
    return [`${type}${namespace}${id ?? ''}${JSON.stringify(data) ?? ''}`];
  }
}

export const TEXT_PARSER = { Encoder, Decoder };
