// What has to be done anew on each page of a visit.

// Calls `enter(signal)` for the page that is on show. The signal is aborted when the reader leaves it.
export function onPage(enter) {
  enter(new AbortController().signal);
}

// Go to an address as a tap on a link would.
export function go(address) {
  location.assign(address);
}
