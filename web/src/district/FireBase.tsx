// A fire base night: the base, with its sentries at their posts and the rest in the bunkers.
import { useMemo } from "preact/hooks";
import { Counters } from "../map/Counters";
import { Viewport } from "../map/Viewport";
import type { Seat } from "../table/useSeat";
import type { CloseUpAnswer } from "../types";
import { useLoad } from "../ui/hooks";

export function FireBase({ seat }: { seat: Seat }) {
  const base = useLoad(seat.view.moment, () => seat.look<CloseUpAnswer>("close-up")).value;
  // The ground is the same all night, and is painted afresh whenever its table is another object.
  const table = useMemo(() => base?.table, [!base]);
  const sides = seat.setting.sides.map(({ name }) => name);
  const counters = base?.counters ?? [];
  return (
    <section class="board district" aria-label="Map">
      <div class="district-map">
        {table && (
          <Viewport {...{ table, counters, sides }} label="The fire base">
            {({ pixel }) => <Counters {...{ counters, table, sides, pixel }} />}
          </Viewport>
        )}
      </div>
    </section>
  );
}
