/** How long a server may take to accept a connection, or to say anything after a request. */
const PATIENCE_MILLIS = 10_000;
/** A browser shows nothing of a message until it is whole, and an export has no limit on size. */
const EXPORT_PATIENCE_MILLIS = 120_000;
/** Nor does it show the server's pings, so after this long a silence is tested by a request. */
const QUIET_MILLIS = 15_000;
/** The app's own ids count from 1. */
const PING = '{"id":0,"request":{"type":"ping"}}';
const PING_ANSWER = /^\{"type":"(reply|refused)","id":0,/;

export interface LineListener {
  heard(text: string): void;
  /** `why` is `dropped`, `insecure`, or else the cause for which the socket never opened. */
  hungUp(why: string): void;
}

/** One WebSocket, opened after a delay. Nothing is heard from it after `close`. */
export class Line {
  private socket?: WebSocket;
  /** What has been sent, until it opens. */
  private early?: string[] = [];
  private timer?: number;
  private awaitsAnswer = false;
  private patience = PATIENCE_MILLIS;

  constructor(
    private readonly url: string,
    delayMillis: number,
    private readonly listener: LineListener,
  ) {
    this.after(delayMillis, () => this.open());
  }

  send(text: string): void {
    this.early?.push(text);
    if (this.early || !this.socket) return;
    this.socket.send(text);
    const isExport = text.includes('"request":{"type":"export"');
    if (isExport) this.patience = EXPORT_PATIENCE_MILLIS;
    if (isExport || !this.awaitsAnswer) this.after(this.patience, () => this.hangUp());
    this.awaitsAnswer = true;
  }

  close(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = undefined;
  }

  private open(): void {
    try {
      this.socket = new WebSocket(this.url);
    } catch {
      this.hangUp();
      return;
    }
    this.after(PATIENCE_MILLIS, () => this.hangUp());
    this.socket.onopen = () => {
      const early = this.early ?? [];
      this.early = undefined;
      for (const text of early) this.send(text);
    };
    this.socket.onmessage = ({ data }) => {
      this.awaitsAnswer = false;
      this.after(QUIET_MILLIS, () => this.send(PING));
      if (typeof data === "string" && !PING_ANSWER.test(data)) this.listener.heard(data);
    };
    this.socket.onclose = () => this.hangUp();
  }

  private after(millis: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, millis) as unknown as number;
  }

  /** A browser never tells a page why a connection failed. */
  private hangUp(): void {
    this.close();
    const why = isMixedContent(this.url) ? "insecure" : "no connection";
    this.listener.hungUp(this.early ? why : "dropped");
  }
}

/** A page on https may open no `ws://`, though most browsers let it reach its own device. */
function isMixedContent(url: string): boolean {
  const isLoopback = /^ws:\/\/(localhost|127(\.\d+){3}|\[::1\])[:/]/.test(url);
  return location.protocol === "https:" && url.startsWith("ws://") && !isLoopback;
}
