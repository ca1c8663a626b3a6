// Debian's Firefox and WebKit, which Playwright cannot drive. Each opens `url` with its profile in
// `folder`, and gives `evaluate` (of an expression, to a string) and `close`.
import { execSync, spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import WebSocket from "ws";

function start(folder, program, words, variables = {}) {
  mkdirSync(folder, { recursive: true });
  const child = spawn(program, words, {
    env: { PATH: process.env.PATH, HOME: folder, ...variables },
    stdio: ["ignore", "ignore", "pipe"],
    detached: true,
  });
  const exited = once(child, "exit");
  const end = () => {
    if (child.exitCode === null) process.kill(-child.pid);
    return exited;
  };
  return { lines: createInterface(child.stderr), exited, end };
}

/** By WebDriver BiDi. */
export async function firefox(folder, url) {
  const words = ["--headless", "--offline", "--profile", folder, "--remote-debugging-port", "0"];
  const { lines, exited, end } = start(folder, "firefox-esr", words);
  let address;
  for await (const [line] of on(lines, "line")) {
    address = line.match(/ws:\/\/\S+/)?.[0];
    if (address) break;
  }
  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open");
  const send = async (method, params = {}) => {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const { result, message } = JSON.parse((await once(socket, "message"))[0]);
    if (!result || result.exceptionDetails)
      throw new Error(message ?? result.exceptionDetails.text);
    return result;
  };
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("browsingContext.navigate", { context, url, wait: "complete" });
  return {
    async evaluate(expression) {
      const params = {
        expression: `String(${expression})`,
        target: { context },
        awaitPromise: false,
      };
      return (await send("script.evaluate", params)).result.value;
    },
    close: () => send("browser.close").then(() => exited, end),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** By its inspector, since under WebDriver it keeps nothing on the disk. */
export async function webkit(folder, url) {
  const address = `127.0.0.1:${await freePort()}`;
  const program = execSync("ls /usr/lib/*/webkit2gtk-*/MiniBrowser").toString().split("\n")[0];
  const { end } = start(folder, "xvfb-run", ["-a", program, url], {
    WEBKIT_INSPECTOR_HTTP_SERVER: address,
  });
  const findPage = async () => {
    const pages = await fetch(`http://${address}`).then(
      (response) => response.text(),
      () => "",
    );
    return pages.includes(url) && pages.match(/\/socket\/[\w/]+/)?.[0];
  };
  await expect.poll(findPage, { timeout: 60_000 }).toBeTruthy().catch(end);
  const socket = new WebSocket(`ws://${address}${await findPage()}`);
  const messages = on(socket, "message");
  const next = async (method) => {
    for (;;) {
      const message = JSON.parse((await messages.next()).value[0]);
      if (message.method === method) return message.params;
    }
  };
  let target;
  while (target?.type !== "page") target = (await next("Target.targetCreated")).targetInfo;
  return {
    async evaluate(expression) {
      const inner = {
        id: 1,
        method: "Runtime.evaluate",
        params: { expression: `String(${expression})` },
      };
      const params = { targetId: target.targetId, message: JSON.stringify(inner) };
      socket.send(JSON.stringify({ id: 2, method: "Target.sendMessageToTarget", params }));
      return JSON.parse((await next("Target.dispatchMessageFromTarget")).message).result.result
        .value;
    },
    close: end,
  };
}
