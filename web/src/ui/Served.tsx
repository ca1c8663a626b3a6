// Pictures and pages that the application serves.
import { useEffect, useState } from "preact/hooks";
import { transport } from "../transport";

/** What a `src` needs in order to show this address; at first, nothing. */
export function useSource(address: string): string | undefined {
  const [loaded, setLoaded] = useState<{ address: string; source: string }>();
  useEffect(() => {
    const wanted = new AbortController();
    transport.sourceOf(address, wanted.signal).then((source) => {
      if (!wanted.signal.aborted) setLoaded({ address, source });
    });
    return () => wanted.abort();
  }, [address]);
  return loaded?.address === address ? loaded.source : undefined;
}

export function ServedImage(props: { address: string; alt: string; class?: string }) {
  const source = useSource(props.address);
  return source ? <img class={props.class} src={source} alt={props.alt} /> : null;
}

export function ServedFrame({ address, title }: { address: string; title: string }) {
  const source = useSource(address);
  return source ? <iframe class="paper" title={title} src={source} /> : null;
}

export const Logo = () => (
  <img src={document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href} alt="" />
);
