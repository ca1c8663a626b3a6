// The questions that can be answered together, which grow as they are filled in.
import { useState } from "preact/hooks";
import { messageOf } from "../api";
import type { Seat } from "../table/useSeat";
import type { QuestionsAnswer, SheetLine } from "../types";
import { useLoad } from "../ui/hooks";

type Answers = Record<string, string>;

interface Questions {
  lines: SheetLine[];
  /** The lines follow from earlier answers. */
  isStale: boolean;
  problem?: string;
  /**
   * Sends the sheet as these answers leave it, with `answerTo` for each line. It is not sent if that
   * brings up a fault, or a line that has not been seen.
   */
  submit: (answers: Answers, answerTo: (line: SheetLine) => string) => Promise<boolean>;
}

export function useSheet(seat: Seat, answers: Answers): Questions {
  const fetchWith = (given: Answers) =>
    seat.consult<QuestionsAnswer>("questions", { answers: given });
  const { value, error, isStale } = useLoad(JSON.stringify(answers), () => fetchWith(answers));
  const [failure, setFailure] = useState<string>();
  const lines = value?.lines ?? [];
  const submit: Questions["submit"] = async (given, answerTo) => {
    setFailure(undefined);
    const isCurrent = !isStale && JSON.stringify(given) === JSON.stringify(answers);
    const fresh = isCurrent
      ? lines
      : await fetchWith(given).then(
          (sheet) => sheet.lines,
          (refusal) => setFailure(messageOf(refusal)),
        );
    const [first, ...later] = fresh ?? [];
    // A fault in the first is left to the umpire, who may allow it anyway.
    if (!first || later.some(({ key, fault }) => fault || !lines.some((seen) => seen.key === key)))
      return false;
    const all = Object.fromEntries([first, ...later].map((line) => [line.key, answerTo(line)]));
    return seat.send(answerTo(first), undefined, all);
  };
  return { lines, isStale, problem: failure ?? error, submit };
}
