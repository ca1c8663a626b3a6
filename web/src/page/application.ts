// The application as this tab runs it. Calls to the worker go one at a time, and what each has
// changed is stored before its answer is given or the next is made. So nothing is shown unstored.
import { Store } from "./store";
import type { Answer, Calls, Outcome, Request } from "./worker";

const FULL =
  "This browser's storage is full, so the last step was not taken. Nothing that was shown is lost. Download everything, and then delete some games or make room on this device.";

/** How often a tab that shows a game looks for other tabs' steps. */
const WATCH_MS = 300;

type Value<Name extends keyof Calls> = Awaited<ReturnType<Calls[Name]>>;

/** Another tab changed the same file first, and this tab's change has been taken back. */
const OVERTAKEN = Symbol();

export class Application {
  /** Missing if the browser refuses to store anything. Games then last only as long as the tab. */
  store?: Store;
  hasAskedForStore = false;
  /** Why the computer has stopped, until someone tries again. */
  trouble?: string;
  /** Its "games" event says that a view may have changed, and "storage" that any of the above may. */
  readonly events = new EventTarget();

  private worker?: Worker;
  private hasWorkerFailed = false;
  private queue: Promise<unknown>;
  private jobs = 0;
  private isAdvancingJobs = false;

  constructor(
    private readonly workerAddress: string,
    private readonly program: string,
  ) {
    this.queue = Store.open().then((store) => {
      this.store = store;
      this.hasAskedForStore = true;
      this.tell("storage");
    });
  }

  async answer(request: Request): Promise<Answer> {
    if (request.method !== "GET") this.tryAgain();
    for (;;) {
      let handle: number | undefined;
      let owner: Worker | undefined;
      const slice = async () => {
        if (handle === undefined || owner !== this.worker) {
          handle = (await this.call("begin", request)).value;
          owner = this.worker;
        }
        return this.callAndStore("advanceRequest", handle);
      };
      let answer: Answer | typeof OVERTAKEN | undefined;
      while (!answer) answer = await this.inTurn(slice);
      if (answer !== OVERTAKEN) return answer;
    }
  }

  /** The worker's own files will do, so this works when the store does not. */
  pack(): Promise<Value<"pack">> {
    const pack = async () => (await this.call("pack")).value;
    return this.inTurn(pack).catch(pack);
  }

  async addFiles(...files: Parameters<Calls["addFiles"]>): Promise<Value<"addFiles">> {
    this.tryAgain();
    const added = await this.inTurn(() => this.callAndStore("addFiles", ...files));
    return added === OVERTAKEN ? this.addFiles(...files) : added;
  }

  /** Calls `changed` at once, and whenever any game may have changed. Returns a way to stop. */
  follow(changed: () => void): () => void {
    let timer: number | undefined;
    let isWanted = true;
    const watch = async () => {
      await this.inTurn(async () => {}).catch(() => {});
      if (isWanted) timer = setTimeout(watch, WATCH_MS);
    };
    this.events.addEventListener("games", changed);
    watch();
    changed();
    return () => {
      isWanted = false;
      clearTimeout(timer);
      this.events.removeEventListener("games", changed);
    };
  }

  tryAgain(): void {
    if (this.trouble) {
      this.trouble = undefined;
      this.tell("storage");
      this.advanceJobs();
    }
  }

  private tell(what: "games" | "storage"): void {
    this.events.dispatchEvent(new Event(what));
  }

  /** Does the work once all earlier work is done, and the worker's files are as they are stored. */
  private inTurn<T>(work: () => Promise<T>, seeksOthersWrites = true): Promise<T> {
    const done = this.queue.then(async () => {
      try {
        await this.catchUp(seeksOthersWrites);
        return await work();
      } catch (error) {
        this.trouble =
          (error as Error | null)?.name === "QuotaExceededError"
            ? FULL
            : `Sandtable could not go on, and the last step was not taken (${error}).`;
        this.tell("storage");
        throw new Error(this.trouble);
      }
    });
    this.queue = done.catch(() => {});
    return done;
  }

  private async catchUp(seeksOthersWrites: boolean): Promise<void> {
    // With no store, a worker that has failed still holds the only copy of each game.
    if (!this.worker || (this.hasWorkerFailed && this.store)) {
      this.store?.forgetAll();
      const files = (await this.store?.readChanges()) ?? [];
      this.worker?.terminate();
      this.worker = new Worker(this.workerAddress);
      this.hasWorkerFailed = false;
      this.jobs = 0;
      await this.callAndStore("start", this.program, files);
    }
    if (!seeksOthersWrites && !this.store?.hasChangesToTakeBack()) return;
    const changes = (await this.store?.readChanges()) ?? [];
    if (changes.length > 0) {
      await this.callAndStore("replaceFiles", changes);
      this.tell("games");
    }
  }

  private call<Name extends keyof Calls>(name: Name, ...values: Parameters<Calls[Name]>) {
    const worker = this.worker as Worker;
    return new Promise<Outcome<Value<Name>>>((resolve, reject) => {
      const fail = (cause: string) => {
        this.hasWorkerFailed = true;
        reject(cause);
      };
      worker.onmessage = ({ data }) => (data.failure ? fail(data.failure) : resolve(data));
      worker.onerror = ({ message }) => fail(message ?? "this browser cannot run its worker");
      worker.postMessage([name, ...values]);
    });
  }

  private async callAndStore<Name extends keyof Calls>(
    name: Name,
    ...values: Parameters<Calls[Name]>
  ) {
    const { value, changes, jobs } = await this.call(name, ...values);
    const hasNews = changes.length > 0 || jobs < this.jobs;
    this.jobs = jobs;
    this.advanceJobs();
    if (this.store && !(await this.store.write(changes))) return OVERTAKEN;
    if (hasNews) this.tell("games");
    return value;
  }

  /** Each slice goes to the back of the queue, so no request waits for more than one. */
  private async advanceJobs(): Promise<void> {
    if (this.isAdvancingJobs) return;
    this.isAdvancingJobs = true;
    while (this.jobs > 0 && !this.trouble) {
      // Most slices change nothing, and one that has been overtaken finds out when it writes.
      await this.inTurn(() => this.callAndStore("advanceJobs"), false).catch(() => {});
    }
    this.isAdvancingJobs = false;
  }
}
