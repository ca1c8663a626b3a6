// The HTTP API's guards.
import { readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, test } from "./support.js";

function statusOf(server, path, headers = {}, body = undefined) {
  return new Promise((resolve, reject) => {
    const sent = request(
      { host: "127.0.0.1", port: server.port, path, headers, method: body ? "POST" : "GET" },
      (response) => resolve(response.resume().statusCode),
    );
    sent.on("error", reject).end(body);
  });
}

test("other hosts and other origins are refused", async ({ server }) => {
  const game = JSON.stringify({ scenario: "prison-raid" });
  expect(await statusOf(server, "/api/games", { Host: `localhost:${server.port}` })).toBe(200);
  expect(await statusOf(server, "/api/games", { Host: "localhost.example.com" })).toBe(403);
  expect(await statusOf(server, "/api/games", { "Sec-Fetch-Site": "cross-site" })).toBe(403);
  for (const Origin of ["http://example.com", "null", "http://127.0.0.1:1"]) {
    expect(await statusOf(server, "/api/games", { Origin }, game)).toBe(403);
  }
  expect((await server.call("games")).count).toBe(0);
  expect(await statusOf(server, "/api/games", { Origin: server.address }, game)).toBe(200);
});

test("HEAD works wherever GET does, and a wrong method is told the right ones", async ({
  server,
}) => {
  const { screen } = await server.newGame("prison-raid");
  const ask = (method, path) => fetch(server.address + path, { method });
  for (const path of ["/", "/api/rules", "/api/nothing", `/api/seats/${screen}/print`]) {
    const [got, head] = [await ask("GET", path), await ask("HEAD", path)];
    expect(head.status).toBe(got.status);
    expect(head.headers.get("Content-Type")).toBe(got.headers.get("Content-Type"));
    expect(Number(head.headers.get("Content-Length"))).toBe((await got.arrayBuffer()).byteLength);
  }
  expect((await ask("HEAD", `/api/seats/${screen}/changes`)).status).toBe(200);
  for (const [method, path, allowed] of [
    ["DELETE", "/api/games", "GET, HEAD, POST"],
    ["POST", "/api/playtests/1", "GET, HEAD, DELETE"],
    ["HEAD", `/api/seats/${screen}/commands`, "POST"],
  ]) {
    const { status, headers } = await ask(method, path);
    expect([status, headers.get("Allow")]).toEqual([405, allowed]);
  }
  expect((await ask("PUT", "/api/nothing")).status).toBe(404);
});

test("names cannot leave the games folder", async ({ server }) => {
  const draft = { rules: "sangin" };
  for (const name of ["../out.yaml", "/tmp/out.yaml", ".keys", ".hidden.yaml", "plain.txt"]) {
    expect((await server.call("scenarios", { name, draft, replace: true })).status).toBe(400);
  }
  expect(readdirSync(server.folder)).toEqual([".keys"]);
  writeFileSync(join(server.folder, ".secret"), "rules: sangin");
  symlinkSync(join(server.folder, ".secret"), join(server.folder, "link.yaml"));
  for (const path of ["scenarios/link.yaml", "games/.keys/file", "games/..%2F.keys/file"]) {
    expect((await server.call(path)).error).toMatch(/there is no/);
  }
});

test("a body that is too large, or is not JSON, is refused with the cause", async ({ server }) => {
  const { screen } = await server.newGame("prison-raid");
  expect(await statusOf(server, `/api/seats/${screen}/commands`, {}, "x".repeat(1_100_000))).toBe(
    413,
  );
  expect(await statusOf(server, "/api/games", {}, "{")).toBe(400);
  expect((await server.call("games", { scenario: "prison-riad" })).error).toContain("prison-raid");
});

test("a seat acts once, in its own turn, and has no save until the end", async ({ server }) => {
  const tokens = await server.newGame("sangin-drill", { players: ["human", "human"], seed: "1" });
  const send = async (role, command, moment) =>
    (
      await server.call(`seats/${tokens[role]}/commands`, {
        command,
        moment: moment ?? (await server.call(`seats/${tokens[role]}/view`)).moment,
      })
    ).status;
  const { moment } = await server.call(`seats/${tokens.first}/view`);
  expect(
    (await Promise.all([send("first", "focus", moment), send("first", "focus", moment)])).sort(),
  ).toEqual([200, 409]);
  expect(await send("second", "focus")).toBe(409);
  expect(await send("spectator", "focus")).toBe(403);
  expect(await send("first", "set Blue score=99")).toBe(403);
  expect(await send("first", "dance")).toBe(422);
  expect(await send("umpire", "set Blue score=99")).toBe(200);
  for (const path of [
    `${tokens.first}/save`,
    `${tokens.first}/links`,
    `${tokens.first}/settables`,
    `${"0".repeat(32)}/view`,
  ]) {
    expect((await server.call(`seats/${path}`)).status).toBe(403);
  }
});

test("a game that waits for a person takes a command as soon as it opens", async ({ server }) => {
  const { screen } = await server.newGame("prison-raid");
  let view = await server.call(`seats/${screen}/view`);
  for (let restarts = 0; restarts < 4; restarts++) {
    expect(view.seat).toMatchObject({ busy: false, may_answer: true });
    await server.stop();
    await server.start();
    view = await server.call(`seats/${screen}/commands`, {
      command: view.actions[0].command,
      moment: view.moment,
    });
    expect(view.error).toBeUndefined();
  }
});

test("on a network, the home page needs the host's token", async ({ server }) => {
  await server.stop();
  await server.start("--lan");
  const { first } = await server.newGame("prison-raid");
  for (const path of ["/", "/api/games", "/api/scenarios"]) {
    expect(await statusOf(server, path)).toBe(403);
    expect(await statusOf(server, `${path}?key=${first}`)).toBe(403);
    expect(await statusOf(server, `${path}?key=${server.key}`)).toBe(200);
  }
  expect(await statusOf(server, `/seat/${first}`)).toBe(200);
  expect(await statusOf(server, `/api/odds?dice=d6&key=${first}`)).toBe(200);
  expect(await statusOf(server, `/api/rules?scenario=prison-raid&key=${first}`)).toBe(200);
  expect(await statusOf(server, `/api/rules?scenario=mine.yaml&key=${first}`)).toBe(403);
});

test("a thinking opponent holds up neither its own game nor another", async ({ server }) => {
  const slow = await server.newGame("green-zone", {
    players: ["search:1000000", "search:1000000"],
  });
  const other = await server.newGame("prison-raid");
  const { moment } = await server.call(`seats/${other.screen}/view`);
  expect(
    (await server.call(`seats/${other.screen}/commands`, { command: "hold 5", moment })).status,
  ).toBe(200);
  const view = await server.call(`seats/${slow.spectator}/view`);
  expect([view.seat.busy, view.step]).toEqual([true, 0]);
});
