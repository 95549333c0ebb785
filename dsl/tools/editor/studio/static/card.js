// A card on the table, and the panel that tells all about the one that is pointed at.

import { $, button, div, element, fill, say, span } from "./dom.js";
import { call, state } from "./store.js";

let readings = new Map();
let pointedAt = null;
let editCard;

export function startCards(edit) {
  editCard = edit;
}

export function forgetReadings() {
  readings = new Map();
}

async function showDetail(card) {
  pointedAt = card;
  const own = state.cards.find(({ values }) => (values.id || values.name) === card.id);
  const reading = div("reading");
  fill(
    $("detail"),
    div("row", element("b", {}, card.name || say.blank), span("quiet", card.type), own && button(say.edit, () => editCard(own.key))),
    div("chips", [...card.fields, ...card.states, ...card.keywords.map((each) => each.word)].map((each) => span("chip", each))),
    element("p", {}, card.text.replace(/<br ?\/?>/gi, "\n")),
    reading,
  );
  if (!card.text) return;
  if (!readings.has(card.id)) readings.set(card.id, call("reading", { typed: card.id }).catch(() => ({ lines: [] })));
  const { lines } = await readings.get(card.id);
  if (pointedAt === card && lines.length) fill(reading, element("b", {}, say.reading), lines.map((line) => div("", line)));
}

const number = ({ title, value, change }) => element("b", { className: change, title }, value);

// `pointer` says what can be clicked, and what a click does: see decision.js and setup.js.
export function drawCard(card, pointer) {
  const { click, isLit, order, hint = "" } = pointer.card(card);
  const parts = [
    span("name", card.name || say.blank),
    span("kind", [card.type, ...card.marks].join(" ")),
    span("chips", card.numbers.map((each) => span("chip", `${each.title} `, number(each))),
      card.keywords.map(({ word, isGained }) => span(isGained ? "chip gained" : "chip keyword", word)),
      card.states.map((each) => span("chip state", each))),
    card.stats.length > 0 && span("stats", card.stats.flatMap((each, at) => [at > 0 && "/", number(each)])),
    order && span("order", order),
  ];
  const made = button(parts, click, { className: `card ${card.seat} turn-${card.turn}`, title: hint, mark: `card ${card.placed ?? card.key}` });
  made.classList.toggle("lit", Boolean(isLit));
  made.dataset.key = card.key;
  made.ariaPressed = Boolean(order);
  made.onmouseenter = made.onfocus = () => showDetail(card);
  return made;
}

// A card with those that are set on it.
export function drawGroup(card, cards, pointer) {
  const set = cards.filter((each) => each.host === card.key);
  return div("group", drawCard(card, pointer), set.map((each) => drawGroup(each, cards, pointer)));
}
