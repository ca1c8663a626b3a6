// A seat at a game, kept up to date.
import { useEffect, useMemo, useState } from "preact/hooks";
import { address, get, messageOf, post, type Query, type Refusal } from "../api";
import { keep, recall } from "../storage";
import { transport } from "../transport";
import type { GameEvent, Setting, SideRole, View } from "../types";

interface Seen {
  view: View;
  setting: Setting;
  log: GameEvent[];
  /** How many events come before those in `log`. */
  earlier: number;
  /** The events that have just happened. */
  news: GameEvent[];
}

export interface Reply {
  text: string;
  refused: boolean;
}

export interface Seat extends Seen {
  /** Tells this seat's forms from those of other games, battles and sides. */
  id: string;
  token: string;
  reply?: Reply;
  /** Its lengths are inches, unless it was typed in other `units`. */
  send: (command: string, units?: string, answers?: Record<string, string>) => Promise<boolean>;
  /** As `look`, for a question that is too long for an address. */
  consult: <T>(what: string, body: object) => Promise<T>;
  look: <T>(what: string, query?: Query) => Promise<T>;
  link: (what: string, query?: Query) => string;
  /** Behind a curtain: whose side to show. */
  sitAs: (side: SideRole | undefined) => void;
  loadWholeLog: () => void;
}

const DONE = 200;
const MOVED_ON = 409;
const NO_ANSWER = "No answer came from the server, so that may not have been done.";
const MAYBE_DONE =
  "No answer came when this was first sent, and the game has moved on, so it may have been done. See the log before you send it again.";

interface Held {
  seen?: Seen;
  reply?: Reply;
  lost?: string;
}

/** Requests go one at a time, so that each one's events follow on from the last one's. */
class Connection {
  private held: Held = {};
  private as: SideRole | undefined;
  private wantsWholeLog = false;
  private queue: Promise<unknown> = Promise.resolve();
  private isRefreshQueued = false;
  private isSending = false;

  constructor(
    private readonly token: string,
    private readonly show: (held: Held) => void,
  ) {}

  look = <T>(what: string, query?: Query) =>
    get<T>(`seats/${this.token}/${what}`, { as: this.as, ...query });

  consult = <T>(what: string, body: object) =>
    post<T>(`seats/${this.token}/${what}`, body, { as: this.as });

  link = (what: string, query?: Query) =>
    address(`seats/${this.token}/${what}`, { as: this.as, ...query });

  refresh = (afresh = false) => {
    if (this.isRefreshQueued && !afresh) return;
    this.isRefreshQueued = true;
    this.enqueue(async () => {
      this.isRefreshQueued = false;
      await this.take(await this.look("view", this.logQuery(afresh)));
    });
  };

  send: Seat["send"] = async (command, units, answers) => {
    if (this.isSending) return false;
    this.isSending = true;
    // One that had no reply goes again with its first moment, so that it cannot act twice.
    const key = `unanswered command ${this.token} ${this.as}`;
    const unanswered = recall<{ command: string; moment: string }>(sessionStorage, key);
    const isRepeat = unanswered?.command === command;
    const moment = isRepeat ? unanswered.moment : this.held.seen?.view.moment;
    keep(sessionStorage, key, { command, moment });
    let accepted = false;
    await this.enqueue(async () => {
      const query = { as: this.as, ...this.logQuery(false) };
      const { status, body } = await post<View>(
        `seats/${this.token}/commands`,
        { command, moment, units, answers },
        query,
      ).then(
        (view) => ({ status: DONE, body: view }),
        (refusal: Refusal) => refusal,
      );
      const view = body as View | null;
      accepted = status === DONE;
      if (view) keep(sessionStorage, key, undefined);
      const refusal = isRepeat && status === MOVED_ON ? MAYBE_DONE : view?.error;
      const text = view ? (refusal ?? view.notice) : NO_ANSWER;
      this.held.reply = text ? { text, refused: !accepted } : undefined;
      if (view?.moment) await this.take(view);
      else this.update({});
    });
    this.isSending = false;
    return accepted;
  };

  sitAs = (side: SideRole | undefined) => {
    this.as = side;
    this.held.reply = undefined;
    this.refresh(true);
  };

  loadWholeLog = () => {
    this.wantsWholeLog = true;
    this.refresh(true);
  };

  /** Listens only while the page is in sight, since a browser has few connections to spare. */
  follow(): () => void {
    let stop: (() => void) | undefined;
    const listen = () => {
      stop?.();
      stop = document.hidden
        ? undefined
        : transport.follow(this.link("changes"), () => this.refresh());
    };
    document.addEventListener("visibilitychange", listen);
    listen();
    this.refresh();
    return () => {
      document.removeEventListener("visibilitychange", listen);
      stop?.();
    };
  }

  private logQuery(afresh: boolean): Query {
    return {
      after: afresh ? undefined : this.held.seen?.view.log.bookmark,
      whole: this.wantsWholeLog ? 1 : undefined,
    };
  }

  private enqueue(work: () => Promise<void>): Promise<unknown> {
    this.queue = this.queue.then(work).catch((error) => this.update({ lost: messageOf(error) }));
    return this.queue;
  }

  private update(changes: Held): void {
    this.held = { ...this.held, ...changes };
    this.show(this.held);
  }

  private async take(view: View): Promise<void> {
    const old = this.held.seen;
    const sceneOf = ({ seat, over }: View) => `${seat.battle} ${seat.viewer} ${over}`;
    const setting =
      old && sceneOf(old.view) === sceneOf(view)
        ? old.setting
        : await this.look<Setting>("setting");
    const added = view.log.continues ? view.events : [];
    const seen =
      old && view.log.continues
        ? {
            ...old,
            view,
            setting,
            log: added.length > 0 ? [...old.log, ...added] : old.log,
            news: added.length > 0 ? added : old.news,
          }
        : { view, setting, log: view.events, earlier: view.log.first, news: [] };
    this.update({ seen, lost: undefined });
  }
}

export function useSeat(token: string): { seat?: Seat; lost?: string } {
  const [{ seen, reply, lost }, setHeld] = useState<Held>({});
  const connection = useMemo(() => new Connection(token, setHeld), [token]);
  useEffect(() => connection.follow(), [connection]);
  const { send, look, consult, link, sitAs, loadWholeLog } = connection;
  const id = `${token} ${seen?.view.seat.battle} ${seen?.view.seat.viewer}`;
  return {
    seat: seen && { ...seen, id, token, reply, send, look, consult, link, sitAs, loadWholeLog },
    lost,
  };
}
