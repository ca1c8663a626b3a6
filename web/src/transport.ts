// How the front end reaches the application. These are the ways for a server. The single-file page
// puts its own in their place (page/main.ts), so nothing else may call `fetch` or `EventSource`.
//
// An address from `address` or `seat.link` may be a link's `href`, which downloads it. For an image
// or a frame it goes through ui/Served.tsx, and to open in a tab, through `transport.open`.
import type { FunctionComponent } from "preact";

const RECONNECT_MS = 2000;

export interface Transport {
  fetch(address: string, init?: RequestInit): Promise<Response>;
  /** Calls `changed` whenever the stream has an event or fails. Returns a way to stop. */
  follow(address: string, changed: () => void): () => void;
  /** An address that the browser itself can load. It lasts until `signal` aborts. */
  sourceOf(address: string, signal: AbortSignal): Promise<string>;
  /** Shows a page in a new tab. */
  open(address: string): void;

  home: string;
  seatAddress(token: string): string;
  /** The token of the seat that this tab is at. */
  seatToken(): string | undefined;
  /** Goes to the home page or a seat. */
  go(address: string): void;

  /** Only where games are kept in the browser, and no other device can reach them. */
  StorageSection?: FunctionComponent<{ onChange: () => void }>;
}

export const transport: Transport = {
  fetch: (address, init) => fetch(address, init),
  follow(address, changed) {
    const connect = () =>
      Object.assign(new EventSource(address), { onmessage: changed, onerror: changed });
    let source = connect();
    const watchdog = setInterval(() => {
      if (source.readyState === EventSource.CLOSED) source = connect();
    }, RECONNECT_MS);
    return () => {
      clearInterval(watchdog);
      source.close();
    };
  },
  sourceOf: async (address) => address,
  open: (address) => void open(address),

  home: "/",
  seatAddress: (token) => `/seat/${token}`,
  seatToken: () => location.pathname.match(/^\/seat\/(\w+)$/)?.[1],
  go: (address) => location.assign(address),
};
