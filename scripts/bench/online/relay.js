// The baseline: a Socket.IO server that passes each move on to its table, with no rules and nothing stored.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer();
const io = new Server(http, { transports: ['websocket'], serveClient: false });
io.on('connection', (socket) => {
  const { table } = socket.handshake.auth;
  socket.join(table);
  socket.on('move', (move, acknowledge) => {
    io.to(table).emit('moved', move);
    acknowledge();
  });
});
http.listen(Number(process.argv[process.argv.indexOf('--port') + 1]), '127.0.0.1', () => console.log('Listening.'));
