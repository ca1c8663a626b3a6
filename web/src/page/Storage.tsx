// Tells a person where his games are, and how safe, and lets him take them out and put them back.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { download } from "../editor/files";
import { transport } from "../transport";
import { useAttempt } from "../ui/hooks";
import { FilePicker, Problem } from "../ui/parts";
import type { Application } from "./application";

interface Props {
  application: Application;
}

/** Returns whether it is known yet if the browser will store anything. */
function useStorage(application: Application): boolean {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const changed = () => redraw({});
    application.events.addEventListener("storage", changed);
    return () => application.events.removeEventListener("storage", changed);
  }, []);
  return application.hasAskedForStore;
}

function DownloadEverything({ application }: Props) {
  const [error, attempt] = useAttempt();
  const name = `sandtable-${new Date().toISOString().slice(0, 10)}.zip`;
  return (
    <>
      <button
        type="button"
        onClick={() => attempt(async () => download(name, await application.pack()))}
      >
        Download everything
      </button>
      <Problem text={error} />
    </>
  );
}

/** Over every page, when steps are not being stored. */
export function StorageAlert({ application }: Props) {
  const isRefused = useStorage(application) && !application.store;
  useEffect(() => {
    if (isRefused) addEventListener("beforeunload", (event) => event.preventDefault());
  }, [isRefused]);
  const { trouble } = application;
  return trouble || isRefused ? (
    <aside class="storage-alert row" aria-label="Storage">
      <p role="alert">
        {trouble ??
          "This browser refuses to store anything for this page, so your games will be lost when you close or reload it. Download them before you do."}
      </p>
      <DownloadEverything application={application} />
      {trouble && (
        <button type="button" onClick={() => application.tryAgain()}>
          Try again
        </button>
      )}
    </aside>
  ) : null;
}

async function downloadLicences(): Promise<void> {
  download("licences.txt", await (await transport.fetch("/assets/licences.txt")).text());
}

const files = (count: number) => `${count} ${count === 1 ? "file" : "files"}`;

/** For the home page. */
export function StorageSection({ application, onChange }: Props & { onChange: () => void }) {
  const isStored = useStorage(application) && application.store;
  const [lasts, setLasts] = useState<boolean>();
  const [notice, setNotice] = useState<string>();
  const [error, attempt] = useAttempt();
  useEffect(() => void navigator.storage?.persisted().then(setLasts, () => {}), []);

  const askToKeep = async () => {
    const agrees = await navigator.storage?.persist();
    setLasts(agrees);
    setNotice(agrees ? undefined : "The browser would not promise. Download them now and then.");
  };
  const upload = async (picked: File[]) => {
    setNotice(undefined);
    const read = async (file: File) => ({
      name: file.name,
      bytes: new Uint8Array(await file.arrayBuffer()),
    });
    const { added, alreadyHere, refusal } = await application.addFiles(
      await Promise.all(picked.map(read)),
    );
    if (refusal) throw new Error(refusal);
    setNotice(`Added ${files(added)}.${alreadyHere ? ` ${files(alreadyHere)} already here.` : ""}`);
    onChange();
  };
  return (
    <section aria-label="Where games are kept">
      <p class="aside">
        {isStored &&
          (lasts
            ? "Your games are kept in this browser, until you clear its data. "
            : "Your games are kept in this browser, but perhaps not for good: it may clear them when it is short of room, after a week unused, or when a private window closes. ")}
        Seats on other devices need the Sandtable program for Windows or Linux, which opens the same
        saves.
      </p>
      <div class="row">
        <DownloadEverything application={application} />
        <FilePicker
          accept=".zip,.sandtable,.yaml"
          multiple
          onPick={(picked) => attempt(() => upload(picked))}
        >
          Upload a backup
        </FilePicker>
        {isStored && !lasts && (
          <button type="button" onClick={() => attempt(askToKeep)}>
            Ask the browser to keep them
          </button>
        )}
        <button type="button" class="quiet" onClick={downloadLicences}>
          Licences
        </button>
      </div>
      <Problem text={error} />
      {notice && (
        <p class="notice" role="status">
          {notice}
        </p>
      )}
    </section>
  );
}
