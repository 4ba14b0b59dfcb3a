// A typed key is one byte in and a few dozen out, and Node's streams cost about as much as the system calls do.
// This file alone knows of a socket's `_handle`, which is not in Node's manual.
import { writeSync } from 'node:fs';
import { type ServerOpts, Socket, type SocketConstructorOpts } from 'node:net';

interface Handle {
  /** -1 on Windows. */
  readonly fd?: number;
}

type WriteDone = (error?: Error | null) => void;

/** Every socket is read into this in its turn. */
const readBuffer = Buffer.allocUnsafeSlow(64 * 1024);
/** Nothing that reads a socket changes its chunks, so a lone key needs no buffer of its own. */
const SINGLE_BYTES = Array.from({ length: 256 }, (_, byte) => Buffer.of(byte));

function chunkJustRead(length: number): Buffer {
  const single = length === 1 ? SINGLE_BYTES[readBuffer[0] ?? 0] : undefined;
  return single ?? Buffer.from(readBuffer.subarray(0, length));
}

/** Goes round the streams only while they hold nothing, so that bytes keep their order. */
class DirectSocket extends Socket {
  private bytesSentDirectly = 0;

  constructor(
    handle: Handle,
    private readonly descriptor: number,
    { allowHalfOpen, highWaterMark }: ServerOpts,
  ) {
    const onread = { buffer: readBuffer, callback: (length: number) => this.received(length) };
    super({ handle, onread, allowHalfOpen, highWaterMark } as SocketConstructorOpts);
  }

  /** Node's own count has only what went through the stream. */
  // @ts-expect-error -- Node's types call it a property, but it is an accessor.
  override get bytesWritten(): number {
    return Reflect.get(Socket.prototype, 'bytesWritten', this) + this.bytesSentDirectly;
  }

  override write(
    bytes: Uint8Array | string,
    encoding?: BufferEncoding | WriteDone,
    done?: WriteDone,
  ): boolean {
    const isIdle = this.writable && this.writableLength === 0;
    if (!isIdle || typeof bytes !== 'string' || encoding !== 'latin1' || done)
      return super.write(bytes, encoding as BufferEncoding, done);
    const sent = this.sendNow(bytes);
    this.bytesSentDirectly += sent;
    return sent === bytes.length || super.write(bytes.slice(sent), encoding);
  }

  private sendNow(bytes: string): number {
    try {
      return writeSync(this.descriptor, bytes, null, 'latin1');
    } catch {
      // The line is full or gone. The stream will find that too, and knows what to do.
      return 0;
    }
  }

  /** False stops the reading until the stream wants more. */
  private received(length: number): boolean {
    const chunk = chunkJustRead(length);
    if (!this.readableFlowing || this.readableLength > 0) return this.push(chunk);
    this.emit('data', chunk);
    return true;
  }
}

/** A socket to use in place of one just accepted. Where the handle is not as expected, it is the same one. */
export function directSocket(accepted: Socket, options: ServerOpts): Socket {
  const owner = accepted as Socket & { _handle?: Handle | null };
  const handle = owner._handle;
  if (handle?.fd === undefined || handle.fd < 0) return accepted;
  owner._handle = null;
  accepted.destroy();
  return new DirectSocket(handle, handle.fd, options);
}
