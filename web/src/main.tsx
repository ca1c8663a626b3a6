import "./style/base.css";
import "./style/forms.css";
import "./style/pages.css";
import "./style/map.css";
import "./style/game.css";
import "./style/story.css";
import "./style/real_table.css";
import "./style/district.css";
import "./style/home.css";
import "./style/editor.css";
import "./style/imports.css";
import "./style/playtest.css";
import { render } from "preact";
import { Editor } from "./editor/Editor";
import { Home } from "./home/Home";
import { FindingsPage } from "./playtest/FindingsPage";
import { Report } from "./playtest/Playtest";
import { Varying } from "./playtest/Running";
import { Workbench } from "./playtest/Workbench";
import { Odds } from "./reference/Odds";
import { Rules } from "./reference/Rules";
import { TablePage } from "./table/TablePage";
import { transport } from "./transport";
import { guardGestures } from "./ui/gestures";
import { useAddress, useRoute, useTitle } from "./ui/hooks";
import { ThemeSwitch, UnitsSwitch } from "./ui/parts";
import { Logo } from "./ui/Served";

const PAGES: Record<string, string> = {
  "": "Play",
  editor: "Editor",
  playtest: "Playtest",
  odds: "Odds",
  rules: "Rules",
};

const OF_PLAYTESTING = ["report", "balance", "sweep", "varying", "findings"];

function Page({ page, subject, other }: { page: string; subject?: string; other?: string }) {
  switch (page) {
    case "editor":
      return <Editor name={subject} />;
    case "playtest":
    case "balance":
    case "sweep":
      return <Workbench key={page} kind={page} name={subject} />;
    case "varying":
      return <Varying key={subject} id={subject ?? ""} />;
    case "findings":
      return <FindingsPage name={subject ?? ""} other={other} />;
    case "report":
      return <Report key={subject} id={subject ?? ""} />;
    case "rules":
      return <Rules id={subject} />;
    case "odds":
      return (
        <main class="page">
          <h1>Exact odds</h1>
          <Odds />
        </main>
      );
    default:
      return <Home />;
  }
}

function HostPages() {
  const [page = "", subject, other] = useRoute();
  const section = OF_PLAYTESTING.includes(page) ? "playtest" : page;
  useTitle(PAGES[section]);
  return (
    <>
      <header class="top">
        <a class="brand" href="#/" aria-label="Sandtable">
          <Logo /> <span>Sandtable</span>
        </a>
        <nav aria-label="Pages">
          {Object.entries(PAGES).map(([name, words]) => (
            <a key={name} href={`#/${name}`} aria-current={name === section ? "page" : undefined}>
              {words}
            </a>
          ))}
          <UnitsSwitch />
          <ThemeSwitch />
        </nav>
      </header>
      <Page page={page} subject={subject} other={other} />
    </>
  );
}

function Sandtable() {
  const token = useAddress(transport.seatToken);
  return token ? <TablePage key={token} token={token} /> : <HostPages />;
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
document.documentElement.dataset.theme =
  localStorage.getItem("theme") ?? (prefersDark ? "dark" : "light");

guardGestures();
render(<Sandtable />, document.body.appendChild(document.createElement("div")));
