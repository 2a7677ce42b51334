"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const find = (selector) => document.querySelector(selector);

// Children are appended as nodes or as text. Nothing in this page is ever parsed as markup.
function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat(2).filter((child) => child || child === 0));
  return element;
}

// A link to the cases that match: by case, op, type, section, text, or a backend's cause or verdict.
function link(query, attributes, ...children) {
  return make("a", { href: `#${new URLSearchParams(query)}`, ...attributes }, ...children);
}

const chip = (verdict) => make("span", { class: `chip ${verdict}` }, verdict);
const card = (title, ...children) => make("div", { class: "card" }, make("h3", {}, title), ...children);

function table(head, rows) {
  const row = (tag, cells) => make("tr", {}, cells.map((cell) => make(tag, {}, cell)));
  return make("table", { class: "list" }, row("th", head), rows.map((cells) => row("td", cells)));
}

const byId = new Map();
document.querySelectorAll("script.cases").forEach((rows, n) => {
  for (const [id, op, type, section, cause] of JSON.parse(rows.textContent)) {
    if (!byId.has(id)) {
      const each = (blank) => data.backends.map(() => blank);
      byId.set(id, { id, op, type, section, causes: each(null), verdicts: each("not run") });
    }
    byId.get(id).causes[n] = cause;
    byId.get(id).verdicts[n] = cause < 0 ? "pass" : data.backends[n].causes[cause].verdict;
  }
});
const cases = [...byId.keys()].sort().map((id) => byId.get(id));

// Two runs of one backend are told apart by their position.
const names = data.backends.map(({ name }, n) =>
  data.backends.filter((other) => other.name === name).length > 1 ? `${name} #${n + 1}` : name);
