
// The page itself, from top to bottom.

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const sortedSet = (values) => [...new Set(values)].sort();
const inTypeOrder = (types) =>
  sortedSet(types).sort((a, b) => (data.types.indexOf(a) >>> 0) - (data.types.indexOf(b) >>> 0));

function checkCard({ outcome, green, lists }) {
  const listed = Object.entries(lists).map(([title, lines]) =>
    make("details", {}, make("summary", {}, `${title} (${lines.length})`), make("pre", {}, lines.join("\n"))));
  const element = card(outcome, listed);
  element.classList.add(green ? "pass" : "wrong");
  return element;
}

function scoreCard(backend, n) {
  const scores = Object.entries(backend.scores).map(([section, { score, conforming, counts }]) => {
    const segments = data.verdicts.toReversed().filter((verdict) => counts[verdict]).map((verdict) =>
      link({ backend: n, section, verdict }, {
        class: verdict, style: `flex: ${counts[verdict]}`, title: `${counts[verdict]} ${verdict}`,
      }));
    const share = `${conforming} of ${sum(Object.values(counts))}`;
    return make("div", { class: "score" },
      make("span", { title: data.sections[section] }, section, make("small", {}, share)),
      make("b", {}, score), make("div", { class: "bar" }, segments));
  });
  const facts = (wanted) => make("dl", {}, Object.entries(backend.facts)
    .filter(([name]) => wanted === ["Flags", "Target", "Adapter"].includes(name))
    .map(([name, text]) =>
      [make("dt", {}, name), make("dd", { class: name === "Incomplete" ? "warning" : "" }, text)]));
  return card(backend.title, scores, facts(false),
    make("details", {}, make("summary", {}, "Target, flags and adapter"), facts(true)));
}

function heatMaps(section) {
  const shown = cases.filter((each) => !section || each.section === section);
  const ops = sortedSet(shown.map((each) => each.op));
  const cells = Map.groupBy(shown, (each) => `${each.op} ${each.type}`);
  const cell = (op, type, n) => {
    const verdicts = (cells.get(`${op} ${type}`) ?? []).map((each) => each.verdicts[n]);
    const counts = data.verdicts
      .map((verdict) => [verdict, verdicts.filter((each) => each === verdict).length])
      .filter(([, count]) => count);
    return make("td", {}, counts.length > 0 && link({ op, type, section }, {
      class: `${counts[0][0]}${counts.length > 1 ? " some" : ""}`,
      title: `${op} ${type}: ${counts.map(([verdict, count]) => `${count} ${verdict}`).join(", ")}`,
    }));
  };
  const types = inTypeOrder(shown.map((each) => each.type));
  const width = Math.min(28, Math.max(10, Math.floor(1300 / ops.length) - 1));
  return data.backends.map((backend, n) => card(backend.title,
    make("table", { class: "map", style: `--cell: ${width}px` },
      make("thead", {}, make("tr", {}, make("th", {}),
        ops.map((op) => make("th", {}, link({ op, section }, {}, op))))),
      make("tbody", {}, types.map((type) => make("tr", {},
        make("th", {}, type === "-" ? "no type" : type), ops.map((op) => cell(op, type, n))))))));
}

function causeCard(backend, n) {
  const rows = backend.causes.map(({ verdict, text, count, ops }, cause) => [
    count, chip(verdict),
    [link({ backend: n, cause }, {}, text || "no message"),
      !text.startsWith(`${ops[0]}:`) &&
        make("small", {}, ops.slice(0, 5).join(", ") + (ops.length > 5 ? ` and ${ops.length - 5} more` : ""))],
  ]);
  for (const id of backend.batchOnly) rows.push([1, "only in a batch", link({ case: id }, {}, id)]);
  return card(backend.title, rows.length ? table(["Cases", "Verdict", "Cause"], rows) : "No failures.");
}

// Each bar's label, and the first bucket that it holds. Bucket k has errors below 2 ** k.
const BARS = [["0", 0], ["1", 1], ["2+", 2], ["4+", 3], ["16+", 5], ["64+", 7], ["1k+", 11], ["1M+", 21]];

function errorPlots(type) {
  const byBackend = data.backends.map((backend) => backend.errors[type] ?? {});
  const row = ({ ulps, max, worst }, n) => [
    ...BARS.map(([label, first], position) => {
      const count = sum(ulps.slice(first, BARS[position + 1]?.[1]));
      const height = count && Math.max(2, 34 * Math.sqrt(count / sum(ulps)));
      return make("div", { title: `${label} ULPs: ${count} of ${sum(ulps)} elements` },
        make("i", { style: `height: ${height}px` }));
    }),
    link({ case: worst }, {}, `${names[n]}: max ${max < 1e5 ? max : max.toExponential(0)}`),
  ];
  const plots = sortedSet(byBackend.flatMap(Object.keys)).map((op) => card(op,
    make("div", { class: "plot" },
      byBackend.map((errors, n) => errors[op] && row(errors[op], n)),
      BARS.map(([label]) => make("span", {}, label)))));
  return [make("div", { class: "plots" }, plots)];
}

function behaviourTable() {
  const questions = sortedSet(data.backends.flatMap((backend) => Object.keys(backend.answers)));
  const rows = questions.map((question) =>
    [question, ...data.backends.map((backend) => backend.answers[question] ?? "not run")]);
  return rows.length ? make("div", { class: "card" }, table(["Question", ...names], rows)) : "None was run.";
}

// Fills a section from its menu's choice, now and at each change.
function choose(section, options, initial, render) {
  const [menu, body] = [find(`${section} select`), find(`${section} .body`)];
  menu.append(...options.map(([value, label]) => make("option", { value }, label)));
  menu.hidden = !options.length;
  if (options.some(([value]) => value === initial)) menu.value = initial;
  menu.onchange = () => body.replaceChildren(...(options.length ? render(menu.value) : ["None was run."]));
  menu.onchange();
}

find("#checks").append(...data.checks.map(checkCard));
find("#scores").append(...data.backends.map(scoreCard));
find("#legend").append(...data.verdicts.map(chip));
const sections = sortedSet(cases.map((each) => each.section)).map((name) => [name, `${name} cases`]);
choose("#coverage", [["", "all cases"], ...sections], "", heatMaps);
find("#causes .body").append(...data.backends.map(causeCard));
const measured = inTypeOrder(data.backends.flatMap((backend) => Object.keys(backend.errors)));
choose("#accuracy", measured.map((type) => [type, type]), "f32", errorPlots);
find("#behaviours .body").append(behaviourTable());
