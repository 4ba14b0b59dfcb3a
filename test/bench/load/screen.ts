/** Telnet's codes that agree to the server's echo and to window sizes, and name a CP437 terminal. */
export const HELLO = '\xff\xfd\x01\xff\xfd\x03\xff\xfb\x1f\xff\xfb\x18\xff\xfa\x18\0ansi\xff\xf0';

const WIDTH = 80;
const [ESC, BRACKET, SEMICOLON, ZERO, BLANK] = Buffer.from('\x1b[;0 ');

/** Just enough of a CP437 terminal for a bot to read. A real emulator for each of thousands would be the bottleneck. */
export class Screen {
  private readonly cells = Buffer.alloc(WIDTH * 24, BLANK);
  private at = 0;
  /** The numbers of the escape code being read. */
  private numbers: number[] | undefined;

  row(y: number): string {
    return this.cells.toString('latin1', y * WIDTH, (y + 1) * WIDTH);
  }

  has(text: string): boolean {
    return this.cells.includes(text, 0, 'latin1');
  }

  toString(): string {
    return Array.from({ length: 24 }, (_, y) => this.row(y).replace(/[^ -~]/g, ' ')).join('\n');
  }

  receive(bytes: Uint8Array, length: number): void {
    for (let index = 0; index < length; index++) {
      const byte = bytes[index];
      const { numbers } = this;
      if (byte === ESC) this.numbers = [0];
      else if (!numbers) this.cells[this.at++] = byte;
      else if (byte === SEMICOLON) numbers.push(0);
      else if (byte >= ZERO && byte <= ZERO + 9) numbers.push(numbers.pop()! * 10 + byte - ZERO);
      else if (byte >= 0x40 && byte !== BRACKET) this.obey(String.fromCharCode(byte), numbers);
    }
  }

  private obey(command: string, [first, second]: number[]): void {
    this.numbers = undefined;
    if (command === 'H') this.at = (first - 1) * WIDTH + second - 1;
    if (command === 'C') this.at += first;
    if (command === 'K') this.cells.fill(BLANK, this.at, this.at - (this.at % WIDTH) + WIDTH);
    if (command === 'J') this.cells.fill(BLANK);
  }
}
