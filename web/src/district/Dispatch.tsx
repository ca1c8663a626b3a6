// The days just gone: how far each track moved and why, and what else happened.
import type { Seat } from "../table/useSeat";
import type { DispatchAnswer } from "../types";
import { useLoad } from "../ui/hooks";
import { capital, signed } from "../words";

export function Dispatch({ seat }: { seat: Seat }) {
  const { clock } = seat.setting;
  const dispatch = useLoad(seat.view.moment, () => seat.look<DispatchAnswer>("dispatch")).value
    ?.dispatch;
  if (!dispatch) return null;
  const { first, last, tracks, news, left_out } = dispatch;
  return (
    <section class="dispatch" aria-label="Dispatch" aria-live="polite">
      <h3>Dispatch for {first === last ? `${clock} ${first}` : `${clock}s ${first} to ${last}`}</h3>
      {news.length === 0 && <p class="aside">Nothing to report.</p>}
      <ul>
        {news.map((text, index) => (
          <li key={index}>{text}</li>
        ))}
      </ul>
      {left_out > 0 && <p class="aside">The diary has {left_out} more.</p>}
      {tracks.map(({ name, change, total, causes }) => (
        <table key={name}>
          <caption>
            {capital(name)}{" "}
            {change === 0 ? "stays at" : `${change > 0 ? "up" : "down"} ${Math.abs(change)}, to`}{" "}
            {total}
          </caption>
          <tbody>
            {causes.map(({ text, change }) => (
              <tr key={text}>
                <td>{signed(change)}</td>
                <td>{capital(text)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </section>
  );
}
