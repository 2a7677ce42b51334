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

const cases = data.cases.map(([id, op, type, section, ...causes]) => ({
  id, op, type, section, causes,
  verdicts: causes.map((cause, n) =>
    cause === null ? "not run" : cause < 0 ? "pass" : data.backends[n].causes[cause].verdict),
}));

// Two runs of one backend are told apart by their position.
const names = data.backends.map(({ name }, n) =>
  data.backends.filter((other) => other.name === name).length > 1 ? `${name} #${n + 1}` : name);
