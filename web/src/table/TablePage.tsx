// A game, from one seat.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { homeAddress } from "../api";
import { Dispatch } from "../district/Dispatch";
import { District } from "../district/District";
import { FireBase } from "../district/FireBase";
import { Odds } from "../reference/Odds";
import { RulePage } from "../reference/Rules";
import { Ending } from "../story/Ending";
import { Gauge, Goal } from "../story/Goal";
import { GoBack } from "../story/GoBack";
import { Lesson } from "../story/Lesson";
import type { Position, RuleValues } from "../types";
import { useLoad, useRoute, useTitle } from "../ui/hooks";
import { Dialog, Problem, ThemeSwitch, UnitsSwitch } from "../ui/parts";
import { Logo } from "../ui/Served";
import { Board } from "./Board";
import { News } from "./News";
import { Orders } from "./Orders";
import { Records } from "./Records";
import { Replay } from "./Replay";
import { Toolbar } from "./Toolbar";
import { useAim } from "./useAim";
import { useNarration } from "./useNarration";
import { type Seat, useSeat } from "./useSeat";

function Header({ seat: { setting, view }, position }: { seat: Seat; position: Position }) {
  const isHosts = view.seat.role === "screen";
  const side = setting.sides.findIndex(({ name }) => name === position.to_act);
  return (
    <header class="top">
      {isHosts && (
        <a class="brand" href={homeAddress} aria-label="Home">
          <Logo />
        </a>
      )}
      <h1>{setting.title}</h1>
      <dl class="status" tabindex={view.seat.has_map ? undefined : 0}>
        {view.seat.player && (
          <div>
            <dt>You are</dt>
            <dd>{view.seat.player}</dd>
          </div>
        )}
        {position.to_act && (
          <div class="next">
            <dt>To act</dt>
            <dd>
              <span class={`token ${side === 0 ? "first" : "second"}`} /> {position.to_act}
            </dd>
          </div>
        )}
        {Object.entries(position.status).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {value}
              <Gauge position={position} status={name} />
            </dd>
          </div>
        ))}
      </dl>
      <nav aria-label="Reference">
        <a href="#/rules">Rules</a>
        <a href="#/odds">Odds</a>
        <UnitsSwitch />
        <ThemeSwitch />
      </nav>
    </header>
  );
}

function Curtain({ seat }: { seat: Seat }) {
  const side = seat.view.seat.to_answer;
  const name = seat.setting.sides[side === "first" ? 0 : 1]?.name;
  return (
    <main class="curtain">
      <h1>Pass the screen to {name}</h1>
      <p>This game has secrets, so the other side should look away.</p>
      <button
        type="button"
        class="primary"
        ref={(button) => button?.focus()}
        onClick={() => seat.sitAs(side)}
      >
        Show what {name} can see
      </button>
    </main>
  );
}

function Reference({ seat }: { seat: Seat }) {
  const [page, path] = useRoute();
  const close = () => location.replace("#");
  if (page === "rules") {
    return (
      <Dialog title="The rules in force" onClose={close} wide>
        <RulePage
          id={seat.setting.rules}
          sought={path}
          load={() => seat.look<RuleValues>("rules")}
        />
      </Dialog>
    );
  }
  return page === "odds" ? (
    <Dialog title="Exact odds" onClose={close} wide>
      <Odds seat={seat} />
    </Dialog>
  ) : null;
}

function Game({ seat, lost }: { seat: Seat; lost?: string }) {
  const { view } = seat;
  const aim = useAim(seat);
  const [wanted, setStep] = useState(location.hash === "#/replay" ? 0 : undefined);
  const step = wanted === undefined ? undefined : Math.min(wanted, view.step);
  const loaded = useLoad(
    step,
    () => (step === undefined ? undefined : seat.look<Position>("past", { step })),
    30,
  ).value;
  const past = step === undefined ? undefined : loaded;
  const narration = useNarration(seat, past);
  const isReplay = !!past;
  // The moment at which he began to choose an earlier one.
  const [leaving, setLeaving] = useState<string>();
  const isGoingBack = leaving === view.moment;
  const stay = () => {
    setLeaving(undefined);
    setStep(undefined);
  };
  const isLive = step === undefined && !isGoingBack;
  const hasEnded = view.over && !narration.current;
  const hasDistrict = seat.setting.orders_stand;
  // A pressed button has usually gone by now, and the keyboard must not be left nowhere.
  const orders = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    orders.current?.scrollTo(0, 0);
    // On a phone it is the page that scrolls, and the news is at the top of it.
    scrollTo(0, Math.min(scrollY, orders.current?.closest("main")?.offsetTop ?? 0));
    if (document.activeElement === document.body) orders.current?.focus({ preventScroll: true });
  }, [view.moment]);
  return (
    <div
      class={view.seat.has_map ? "game" : "game mapless"}
      data-moment={view.moment}
      aria-busy={view.seat.busy}
    >
      <Header seat={seat} position={past ?? view} />
      <Goal position={past ?? view} />

      <main>
        {view.seat.has_close_up && !past ? (
          <FireBase seat={seat} />
        ) : hasDistrict ? (
          <District {...{ seat, aim }} position={past ?? view} />
        ) : (
          view.seat.has_map && <Board {...{ seat, aim, narration, isReplay }} />
        )}
        {(isReplay || !(hasDistrict || hasEnded)) && <News {...{ seat, narration, isReplay }} />}
        <div class="desk">
          <section class="orders" aria-label="Orders" ref={orders} tabindex={-1}>
            <Problem text={lost ?? view.seat.trouble} />
            {isLive && <Lesson seat={seat} />}
            {isLive && <Orders seat={seat} aim={aim} />}
            {isLive && hasEnded && <Ending seat={seat} onReplay={setStep} />}
            {isLive && hasDistrict && !view.over && <Dispatch seat={seat} />}
            {isGoingBack && <GoBack seat={seat} onShow={setStep} onClose={stay} />}
            {step !== undefined && !isGoingBack && (
              <Replay seat={seat} step={step} isTelling={!!narration.current} onStep={setStep} />
            )}
          </section>
          {isLive && (
            <Toolbar
              {...{ seat, aim }}
              onReplay={() => setStep(view.step)}
              onGoBack={() => setLeaving(view.moment)}
            />
          )}
        </div>
        <Records seat={seat} aim={aim} past={past} />
        <Reference seat={seat} />
      </main>
    </div>
  );
}

export function TablePage({ token }: { token: string }) {
  const { seat, lost } = useSeat(token);
  useTitle(seat?.setting.title);
  if (!seat) {
    return (
      <main class="curtain">
        <h1>Setting the table…</h1>
        <Problem text={lost} />
      </main>
    );
  }
  const { curtain, viewer, battle } = seat.view.seat;
  return curtain && !viewer ? (
    <Curtain seat={seat} />
  ) : (
    <Game key={battle} seat={seat} lost={lost} />
  );
}
