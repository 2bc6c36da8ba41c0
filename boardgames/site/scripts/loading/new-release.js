// A cached page can outlive the release whose files it names.

const page = document.documentElement;
const MARK = "renewed";

// Takes the mark out of the address, and remembers it: a page that came by renewal never renews, so there is no loop.
export function noteReload() {
  const address = new URL(location.href);
  if (!address.searchParams.has(MARK)) return;
  address.searchParams.delete(MARK);
  history.replaceState(history.state, "", address);
  page.dataset.renewed = "";
}

// If the host's page no longer names the folder of `script`, this goes there. It says whether it does.
export async function reloadIfOutdated(script, folders = /_live\/page-\w+\//) {
  noteReload();
  if ("renewed" in page.dataset) return false;
  const address = new URL(location.href);
  address.searchParams.set(MARK, Date.now()); // An address that no cache has seen.
  try {
    const response = await fetch(address, { mode: "same-origin" });
    const [folder] = folders.exec(await response.text()) ?? [];
    if (!folder || script.includes(folder) || !response.url.includes(`${MARK}=`)) return false;
    await (await fetch(location.href, { cache: "reload" })).blob(); // For the next visit.
    if (location.pathname !== address.pathname) return false; // The reader has turned the page meanwhile.
    location.replace(response.url + location.hash);
    return true;
  } catch {
    return false;
  }
}
