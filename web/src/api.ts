import { keep, randomId, recall } from "./storage";
import { transport } from "./transport";
import type { Fault, Links } from "./types";
import { units } from "./units";

export type Query = Record<string, string | number | undefined>;

const givenKey = new URLSearchParams(location.search).get("key");
if (givenKey && !transport.seatToken()) localStorage.setItem("host key", givenKey);
const hostKey = givenKey ?? localStorage.getItem("host key");

/** The host's pages, as a seat's page must name them. */
export const homeAddress = hostKey ? `${transport.home}?key=${hostKey}` : transport.home;

export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly body: unknown,
  ) {
    super(message);
  }
}

/** What the program found wrong with a text that it refused. */
export const faultsOf = (failure: unknown): Fault[] =>
  (failure instanceof Refusal && (failure.body as { errors?: Fault[] } | null)?.errors) || [];

export function address(path: string, query: Query = {}): string {
  const key = path.startsWith("seats/")
    ? undefined
    : (transport.seatToken() ?? hostKey ?? undefined);
  const pairs = Object.entries({ ...query, key, units }).flatMap(([name, value]) =>
    value === undefined ? [] : [`${name}=${encodeURIComponent(value)}`],
  );
  return `/api/${path}${pairs.length > 0 ? "?" : ""}${pairs.join("&")}`;
}

async function request<T>(url: string, init?: RequestInit): Promise<T> {
  const unreached = () => {
    throw new Refusal("The server cannot be reached. Is it still running?", 0, null);
  };
  const response = await transport.fetch(url, init).catch(unreached);
  const body = await response.json().catch(unreached);
  if (!response.ok) throw new Refusal(body.error, response.status, body);
  return body;
}

export const get = <T>(path: string, query?: Query) => request<T>(address(path, query));

export const remove = <T>(path: string) => request<T>(address(path), { method: "DELETE" });

export function post<T>(path: string, body: object, query?: Query): Promise<T> {
  const bytes = body instanceof Blob ? body : JSON.stringify(body);
  return request(address(path, query), { method: "POST", body: bytes });
}

const UNANSWERED = "unanswered request";
let answered: string | undefined;
for (const leaving of ["hashchange", "pagehide"]) {
  addEventListener(leaving, () => {
    answered = undefined;
  });
}

/**
 * For a request that makes something. The server knows a repeat by its id, which stays the same
 * until a reply has come and the page has been left.
 */
export async function postOnce<T>(path: string, body: object): Promise<T> {
  const id = recall<string>(sessionStorage, UNANSWERED) ?? answered ?? randomId();
  keep(sessionStorage, UNANSWERED, id);
  const reply = await post<T>(path, body, { request: id });
  keep(sessionStorage, UNANSWERED, undefined);
  answered = id;
  return reply;
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : `${error}`);

/** Goes to a game's shared screen. */
export function sitDown(links: Links, hash = ""): void {
  const screen = links.seats.find((seat) => seat.role === "screen");
  transport.go(transport.seatAddress(screen?.token ?? "") + hash);
}
