// A question that has never been on the screen must not be sent as if it had been answered.
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** The first of these keys whose question has had its first answer only below the edge. */
export function useFirstUnseen(form: RefObject<HTMLElement>, keys: string[]): string | undefined {
  const [seen, setSeen] = useState<string[]>([]);
  useLayoutEffect(() => {
    const list = form.current?.querySelector(".questions");
    if (!list) return;
    const isInSight = (key: string) => {
      const question = list.querySelector(`[data-key="${key}"]`);
      const first = question?.querySelector("button, input, select") ?? question;
      const { top = 0, height = 0 } = first?.getBoundingClientRect() ?? {};
      const isAtEnd = list.scrollTop + list.clientHeight + 1 >= list.scrollHeight;
      return isAtEnd || top + height / 2 <= list.getBoundingClientRect().bottom;
    };
    const look = () => {
      const more = keys.filter((key) => !seen.includes(key) && isInSight(key));
      if (more.length > 0) setSeen([...seen, ...more]);
    };
    look();
    list.addEventListener("scroll", look);
    return () => list.removeEventListener("scroll", look);
  });
  return keys.find((key) => !seen.includes(key));
}
