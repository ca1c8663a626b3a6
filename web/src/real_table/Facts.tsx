// The facts on a sheet. Where one is asked of each of several figures, the first speaks for all.
import type { SheetLine, Values } from "../types";
import { Problem } from "../ui/parts";
import { type Entered, valuesOf } from "./answers";
import { FactForm } from "./FactForm";

interface Props {
  lines: SheetLine[];
  entered: Entered;
  showsFaults: boolean;
  onEdit: (line: SheetLine, values: Values) => void;
}

function likeness(first: SheetLine, others: SheetLine[]): string {
  const differing = others.filter(
    ({ values }) => JSON.stringify(values) !== JSON.stringify(first.values),
  ).length;
  const whom = others.length === 1 ? "the other one" : `the other ${others.length}`;
  return differing > 0 ? `Not the same for ${differing} of ${whom}` : `The same for ${whom}`;
}

export function Facts({ lines, entered, showsFaults, onEdit }: Props) {
  const firstOf = (line: SheetLine) =>
    (line.series && lines.find(({ series }) => series === line.series)) || line;
  const question = (line: SheetLine) => (
    <div class="question" key={line.key} data-key={line.key}>
      {line.order && <p class="order">{line.order}</p>}
      <h2>
        {line.early && <small>In case it is needed: </small>}
        {line.label}
      </h2>
      <FactForm
        entry={line}
        names={firstOf(line).names}
        values={valuesOf(line, entered)}
        onChange={(values) => onEdit(line, values)}
      />
      {showsFaults && <Problem text={line.fault} />}
    </div>
  );
  const rest = (first: SheetLine) => {
    const others = lines.filter((line) => line !== first && firstOf(line) === first);
    return (
      others.length > 0 && (
        <details class="others" key={`${first.key} others`}>
          <summary>{likeness(first, others)}</summary>
          {others.map(question)}
        </details>
      )
    );
  };
  return (
    <>{lines.flatMap((line) => (firstOf(line) === line ? [question(line), rest(line)] : []))}</>
  );
}
