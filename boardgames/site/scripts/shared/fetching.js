// Fetching the book's files, and finding out why one cannot be had. It serves the page and both workers.

// A failure is plain data, so that it can be posted: `why` names one of the page's messages, and the rest fill its holes.
export const failure = (why, address = "", detail = "") => ({ why, file: String(address).split("?")[0].split("/").pop(), detail });
export const asFailure = (error) => (error.why ? error : failure("unexplained", "", error.message ?? String(error)));

const typeOf = (response) => response.headers.get("Content-Type") ?? "";
export const isPage = (response) => typeOf(response).startsWith("text/html");

// S3 refuses a key that it lacks, in XML.
export const isMissing = (response) =>
  [404, 410].includes(response.status) || (response.status === 403 && typeOf(response).includes("xml"));

// For any file but a page. A second try goes past the browser's cache, which may hold a bad answer.
const { fetch } = globalThis;
export async function download(address, options) {
  const attempt = (cache) =>
    fetch(address, { cache, ...options }).catch(() => Promise.reject(failure("noConnection", address)));
  let response = await attempt("default");
  if (!response.ok || isPage(response)) response = await attempt("reload");
  if (isMissing(response)) throw failure("missing", address);
  if (!response.ok) throw failure("refused", address, response.status);
  if (isPage(response)) throw failure("pageInstead", address);
  return response;
}

export function checkWebAssembly() {
  if (!self.WebAssembly) throw failure("noWebAssembly");
  try {
    new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)); // An empty one, which only a policy refuses.
  } catch {
    throw failure("policy", "", "script-src 'wasm-unsafe-eval'");
  }
}

let forbidden;
addEventListener("securitypolicyviolation", ({ disposition, effectiveDirective }) => {
  if (disposition === "enforce" && /^(worker|child|connect)-src/.test(effectiveDirective)) forbidden = effectiveDirective;
});

// A browser does not say why a script or a stylesheet failed. This looks, and gives the failure if it finds one.
export async function examine(address) {
  const found = await download(address, { cache: "reload" }).then((response) => {
    const type = typeOf(response);
    const wanted = String(address).endsWith(".css") ? /^text\/css/ : /(java|ecma)script/;
    return wanted.test(type) ? undefined : failure("wrongType", address, type);
  }, asFailure);
  return (await forbiddenByPolicy()) ?? found;
}

// The browser reports a violation only after the request has failed.
export async function forbiddenByPolicy() {
  await new Promise((resolve) => setTimeout(resolve, 50));
  return forbidden && failure("policy", "", forbidden);
}
