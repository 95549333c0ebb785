// The list of cards, with its search and its filter by status.

import { $, button, fill, folded, keepingFocus, say, span } from "./dom.js";
import { shownValue, state, titleOf } from "./store.js";

const SIGNS = { fine: "✓", warning: "!", error: "✗" };
let filter = "all";
let open;

const wordsOn = ({ values }) => Object.entries(values).flatMap(([name, value]) => [value, shownValue(name, value)]);
export const matches = (card, typed) => !typed || folded([...wordsOn(card), state.form.types[card.values.type]?.title].join(" ")).includes(folded(typed));
const hasStatus = (card, status) => status === "all" || state.statuses[card.key] === status;

function row(card) {
  const status = state.statuses[card.key];
  const isOpen = card.key === state.key;
  const hasConflict = Object.keys(card.rivals).length > 0;
  const parts = [
    span(`status ${status}`, SIGNS[status]),
    span(card.isDeleted ? "name deleted" : "name", titleOf(card), card.isChanged && " *", hasConflict && " ⚠"),
    span("quiet", card.values.id),
  ];
  return button(parts, () => open(card.key), { title: say[status] ?? "", ariaCurrent: isOpen, tabIndex: isOpen ? 0 : -1, mark: `row ${card.key}` });
}

function filterButton(status) {
  const count = state.cards.filter((card) => hasStatus(card, status)).length;
  const choose = () => { filter = status; showList(); };
  return button(`${SIGNS[status] ?? say.all} ${count}`, choose, { title: say[status], ariaPressed: filter === status, mark: `filter ${status}` });
}

export function showList() {
  keepingFocus(() => {
    const rows = state.cards.filter((card) => hasStatus(card, filter) && matches(card, $("search").value)).map(row);
    if (rows.length && rows.every((each) => each.tabIndex)) rows[0].tabIndex = 0;
    fill($("cards"), rows);
    fill($("filters"), ["all", ...Object.keys(SIGNS)].map(filterButton));
  });
  $("next-error").disabled = !state.cards.some((card) => hasStatus(card, "error"));
  $("save").disabled = $("unsaved").hidden = !state.cards.some((card) => card.isChanged);
}

export function clearFilters() {
  filter = "all";
  $("search").value = "";
}

export function startList(openCard) {
  open = openCard;
  $("search").oninput = showList;
  $("cards").onkeydown = (event) => {
    const next = { ArrowDown: event.target.nextSibling, ArrowUp: event.target.previousSibling }[event.key];
    if (!next) return;
    event.preventDefault();
    next.focus();
    next.click();
  };
  $("next-error").onclick = () => {
    const at = state.cards.findIndex((card) => card.key === state.key) + 1;
    open([...state.cards.slice(at), ...state.cards.slice(0, at)].find((card) => hasStatus(card, "error")).key);
  };
}
