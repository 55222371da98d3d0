export interface SocketListener {
  heard(id: number, text: string): void;
  /** `why` is `dropped`, or else the cause for which the socket never opened. */
  hungUp(id: number, why: string): void;
}

/** One connection. Nothing is heard from it after `close`. */
export class Line {
  private socket?: WebSocket;
  /** What was sent before it opened. */
  private early?: string[] = [];
  private timer: number;

  constructor(
    private readonly id: number,
    url: string,
    delayMillis: number,
    private readonly listener: SocketListener,
  ) {
    this.timer = setTimeout(() => this.open(url), delayMillis);
  }

  send(text: string): void {
    if (this.early) this.early.push(text);
    else this.socket?.send(text);
  }

  close(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = undefined;
  }

  private open(url: string): void {
    try {
      this.socket = new WebSocket(url);
    } catch (error) {
      this.hangUp((error as Error).name);
      return;
    }
    this.socket.onopen = () => {
      const early = this.early ?? [];
      this.early = undefined;
      for (const text of early) this.send(text);
    };
    this.socket.onmessage = ({ data }) => this.listener.heard(this.id, data);
    this.socket.onclose = () => this.hangUp(this.early ? "no connection" : "dropped");
  }

  private hangUp(why: string): void {
    this.close();
    this.listener.hungUp(this.id, why);
  }
}
