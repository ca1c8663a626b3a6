// Stands in for a test's server, with build/sandtable.html. The test's own requests are made from
// a tab of their own, so every test also has two tabs on one store.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";

export const PAGE = new URL("../../../build/sandtable.html", import.meta.url).href;

const needsServer = (what) => test.skip(true, `only a server has ${what}`);

export async function callIn(page, path, body) {
  const ask = async ([address, init]) => {
    const response = await window.sandtable.fetch(address, init);
    return { ...(await response.json()), status: response.status };
  };
  return page.evaluate(ask, [
    `/api/${path}`,
    body && { method: "POST", body: JSON.stringify(body) },
  ]);
}

export class SingleFile {
  address = "page:";
  networkRequests = [];
  copies = mkdtempSync(join(tmpdir(), "sandtable-"));

  constructor(context) {
    this.context = context;
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(PAGE) && !/^(blob|data):/.test(url)) this.networkRequests.push(url);
    });
    context.on("page", (page) => this.adapt(page));
    for (const page of context.pages()) this.adapt(page);
  }

  adapt(page) {
    const goto = page.goto.bind(page);
    page.goto = (url) =>
      goto(url.replace(/^page:\/seat\//, `${PAGE}?seat=`).replace(/^page:\/?/, PAGE));
    page.route = page.waitForRequest = () => needsServer("requests to watch");
  }

  get folder() {
    return needsServer("a folder");
  }

  async start() {}

  /** The page has nothing to stop but its worker, which a reload ends. */
  async stop() {
    await (await this.tab)?.close();
    this.tab = undefined;
  }

  async call(path, body) {
    this.tab ??= this.context.newPage().then(async (tab) => {
      await tab.goto(`${PAGE}#/odds`);
      return tab;
    });
    return callIn(await this.tab, path, body);
  }

  async write(name, yaml) {
    await this.call("scenarios", { name, yaml, replace: true });
  }

  async pathOf(name) {
    writeFileSync(join(this.copies, name), (await this.call(`scenarios/${name}`)).yaml);
    return join(this.copies, name);
  }

  end() {
    rmSync(this.copies, { recursive: true });
    expect(this.networkRequests).toEqual([]);
  }
}
