// The least that a server can do for a key.
import { createServer } from 'node:net';

const server = createServer({ noDelay: true }, (socket) => {
  socket.on('data', (bytes) => socket.write(bytes)).on('error', () => undefined);
});
server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }, () => {
  console.log(`echo listening on 127.0.0.1:${server.address().port}`);
});
