import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import packet from 'dns-packet';

const NO_SUCH_NAME = 3;
const SERVER_FAILURE = 2;

/** A name server on loopback that knows only the records it is given, and asks nobody else. */
export async function startNameServer() {
  const socket = createSocket('udp4');
  const server = {
    /** For `DNS_SERVERS`. */
    address: '',
    records: [] as { type: string; name: string; data: string | string[] }[],
    failing: false,
    close: () => socket.close(),
  };
  socket.on('message', (message, sender) => {
    const { id, questions = [] } = packet.decode(message);
    const [{ name, type }] = questions;
    const known = server.records.filter((record) => record.name === name.toLowerCase());
    const code = server.failing ? SERVER_FAILURE : known.length > 0 ? 0 : NO_SUCH_NAME;
    const answers = code ? [] : known.filter((record) => record.type === type);
    const flags = packet.AUTHORITATIVE_ANSWER | packet.RECURSION_AVAILABLE | code;
    const reply = packet.encode({
      type: 'response',
      id,
      flags,
      questions,
      answers: answers as packet.Answer[],
    });
    socket.send(reply, sender.port, sender.address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  server.address = `127.0.0.1:${socket.address().port}`;
  return server;
}
