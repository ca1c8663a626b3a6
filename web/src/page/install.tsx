// Puts the worker in the server's place: in the transport, and behind links to /api.
import "./storage.css";
import { render } from "preact";
import { download } from "../editor/files";
import { transport } from "../transport";
import { Application } from "./application";
import { StorageAlert, StorageSection } from "./Storage";
import type { Answer } from "./worker";

const FAILED = 500;
const NOT_FOUND = 404;

/** What page.mjs has put into the page. */
const embedded = (id: string) => JSON.parse(document.getElementById(id)?.textContent ?? "");

const assets: Record<string, string> = embedded("assets");
const application = new Application(
  URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" })),
  embedded("program"),
);

async function ask(address: string, init: RequestInit = {}): Promise<Answer> {
  const { pathname, searchParams } = new URL(address, "http://page");
  const body = new Uint8Array(await new Response(init.body).arrayBuffer());
  const path = decodeURIComponent(pathname);
  return application
    .answer({ method: init.method ?? "GET", path, query: [...searchParams], body })
    .catch((error: Error) => ({
      status: FAILED,
      type: "application/json",
      body: new TextEncoder().encode(JSON.stringify({ error: error.message })),
    }));
}

const textOf = ({ body }: Answer) => new TextDecoder().decode(body);
const errorOf = (answer: Answer): string | undefined =>
  answer.status >= 400 ? JSON.parse(textOf(answer)).error : undefined;

transport.fetch = async (address, init) => {
  if (address.startsWith("/assets/")) {
    const asset = assets[address.slice("/assets/".length)];
    return new Response(asset, asset === undefined ? { status: NOT_FOUND } : {});
  }
  const { status, type, body } = await ask(address, init);
  return new Response(body, { status, headers: { "Content-Type": type } });
};

transport.follow = (_address, changed) => application.follow(changed);

transport.sourceOf = async (address, signal) => {
  const { body, type } = await ask(address);
  if (signal.aborted) return "";
  const source = URL.createObjectURL(new Blob([body], { type }));
  signal.addEventListener("abort", () => URL.revokeObjectURL(source));
  return source;
};

// A browser opens a tab only in the moment of a click, so it is opened first and filled later.
transport.open = async (address) => {
  const tab = open();
  const answer = await ask(address);
  const error = errorOf(answer);
  if (error) {
    tab?.close();
    alert(error);
  } else if (tab) {
    tab.document.write(textOf(answer));
    tab.document.close();
  } else {
    download("pages.html", answer.body);
  }
};

addEventListener("click", async (event) => {
  const link = (event.target as Element).closest("a");
  const address = link?.getAttribute("href");
  if (!link || !address?.startsWith("/api/") || event.defaultPrevented) return;
  event.preventDefault();
  if (link.target) return transport.open(address);
  const answer = await ask(address);
  const error = errorOf(answer);
  if (error) alert(error);
  else download(answer.file_name ?? link.download, answer.body);
});

transport.StorageSection = ({ onChange }) => (
  <StorageSection application={application} onChange={onChange} />
);
render(
  <StorageAlert application={application} />,
  document.body.appendChild(document.createElement("div")),
);

// For scripts, since the page has no address to send requests to.
Object.assign(window, { sandtable: { fetch: transport.fetch } });

if (document.querySelector("link[rel=manifest]")) {
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}
