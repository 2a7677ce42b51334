
// The drawer: a list of cases, or one case on every backend. The address says which.

const LISTED = 500;
let unpacked;

async function detailOf(backend, id) {
  unpacked ??= (() => {
    const bytes = Uint8Array.from(atob(find("#details").textContent), (c) => c.charCodeAt(0));
    return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip")))
      .text().then((text) => `\n${text}`);
  })();
  const lines = await unpacked;
  const key = `\n${backend} ${id}\t`;
  const start = lines.indexOf(key);
  return start < 0 ? {} : JSON.parse(lines.slice(start + key.length, lines.indexOf("\n", start + 1)));
}

function shellWord(id) {
  const glob = id.replace(/[*?[]/g, "[$&]");
  return /^[\w@%+=:,./-]+$/.test(glob) ? glob : `'${glob.replaceAll("'", `'"'"'`)}'`;
}

async function caseCard(each, n) {
  const backend = data.backends[n];
  const detail = await detailOf(n, each.id);
  const block = (label, text) => text && [make("h4", {}, label), make("pre", {}, text)];
  const mismatches = detail.mismatches?.map((miss) => [
    `${miss.input_set} / ${miss.result} / [${miss.index.join(", ")}]`,
    miss.operands.join(", "), miss.expected, miss.got,
  ]);
  return card(
    [chip(each.verdicts[n]), backend.title],
    block(detail.stage === "compile" ? "When compiling" : "Finding", detail.message),
    block("Upstream's verifier", detail.verifier_gap),
    block("Adapter", [detail.note, detail.form && `ran the ${detail.form} form`].filter(Boolean).join("; ")),
    block(detail.question, detail.behaviours?.join(" or ")),
    block("Only in a batch", detail.batch_only && `${detail.batch_only} (${detail.batch_module})`),
    mismatches && table(["Input set / result / index", "Input", "Expected", "Got"], mismatches),
    block("Inputs", detail.inputs?.join("\n")),
    block("Reference result", detail.expected),
    block("Got", detail.got),
    block("Module", detail.module),
    block("The backend printed", detail.log),
    block("Repeat", `${backend.repeat} ${shellWord(each.id)}`),
  );
}

function caseList({ op, type, section, text, backend, cause, verdict }) {
  const rank = (each) => Math.min(...each.verdicts.map((v) => data.verdicts.indexOf(v) >>> 0));
  const words = (text ?? "").split(/[\s*]+/);
  const found = cases.filter((each) =>
    (!op || each.op === op) && (!type || each.type === type) &&
    (!section || each.section === section) && words.every((word) => each.id.includes(word)) &&
    (!cause || each.causes[backend] === Number(cause)) &&
    (!verdict || each.verdicts[backend] === verdict));
  found.sort((a, b) => rank(a) - rank(b));
  const rows = found.slice(0, LISTED).map((each) =>
    [link({ case: each.id }, {}, each.id), ...each.verdicts.map(chip)]);
  const count = found.length > LISTED ? `The worst ${LISTED} of ${found.length}` : found.length;
  return card(`${count} ${found.length === 1 ? "case" : "cases"}`, table(["Case", ...names], rows));
}

async function showAddress() {
  const address = location.hash;
  if (!address.includes("=")) return find("#drawer").close();
  const query = Object.fromEntries(new URLSearchParams(address.slice(1)));
  const chosen = cases.find((each) => each.id === query.case);
  const content = chosen
    ? await Promise.all(names.map((_, n) => caseCard(chosen, n)))
    : [caseList({ text: query.case, ...query })];
  if (address !== location.hash) return;
  const cause = data.backends[query.backend]?.causes[query.cause]?.text;
  const title = [query.case, query.op, query.type, query.section, query.verdict, query.text, cause];
  find("#drawer-title").textContent = title.filter(Boolean).join(" · ") || "All cases";
  find("#drawer .body").replaceChildren(...content);
  if (!find("#drawer").open) find("#drawer").showModal();
  find("#drawer").scrollTop = 0;
}

addEventListener("hashchange", showAddress);
find("#drawer").addEventListener("close", () => {
  if (location.hash.includes("=")) history.pushState(null, "", "#");
});
find("#drawer").addEventListener("click", (event) => {
  if (event.target === event.currentTarget && event.offsetX < 0) event.target.close();
});
find("#search").addEventListener("submit", (event) => {
  event.preventDefault();
  location.hash = new URLSearchParams({ text: find("#search input").value });
});
showAddress();
