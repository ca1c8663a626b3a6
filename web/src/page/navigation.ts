// A file has only one path, so a seat is named in its query.
import { transport } from "../transport";

transport.home = location.pathname;
transport.seatAddress = (token) => `${transport.home}?seat=${token}`;
transport.seatToken = () => new URLSearchParams(location.search).get("seat") ?? undefined;

// The page is not loaded again, since the worker would lose its playtests, and any unstored games.
const moved = () => dispatchEvent(new HashChangeEvent("hashchange"));
let search = location.search;
transport.go = (address) => {
  history.pushState(null, "", address);
  search = location.search;
  scrollTo(0, 0);
  moved();
};
addEventListener("popstate", () => {
  if (search !== location.search) moved();
  search = location.search;
});

addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a");
  const address = link?.getAttribute("href");
  const isForThisTab = !link?.target && !event.ctrlKey && !event.metaKey && !event.shiftKey;
  if (address?.split(/[?#]/)[0] === transport.home && isForThisTab && !event.defaultPrevented) {
    event.preventDefault();
    transport.go(address);
  }
});
