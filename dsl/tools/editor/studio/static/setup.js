// Laying out a position by pointing: pick a card, then a place; click a placed card to change it.

import { $, button, div, element, fill, say, select, span } from "./dom.js";
import { matches } from "./list.js";
import { state, titleOf } from "./store.js";

const MOST_FOUND = 40;
export const emptyTrial = () => ({ type: "trial", placed: [], at: "", active: "p1", numbers: {} });

function knownCards() {
  const own = state.cards.filter((each) => !each.isDeleted);
  const ids = new Set(own.map((each) => each.values.id));
  return [...own, ...state.form.packCards.filter((each) => !ids.has(each.key))];
}

function nameOf({ card, fields }) {
  const known = knownCards().find((each) => each.key === card);
  return known ? titleOf(known) : fields?.name ?? card;
}

export class SetUp {
  held = null; // The key of the card to place.
  selected = null; // The number of the placed card to change.

  // `change` is given a function that alters a copy of the position.
  constructor(furniture, trial, change, redraw) {
    Object.assign(this, { furniture, trial, change, redraw });
    $("find").oninput = redraw;
    $("clear").onclick = () => change((each) => Object.assign(each, emptyTrial()));
    $("at").onchange = () => change((each) => { each.at = $("at").value; });
    $("active").onchange = () => change((each) => { each.active = $("active").value; });
    fill($("at"), new Option(say.usual, ""), furniture.moments.map(({ name, title }) => new Option(title, name)));
  }

  get entry() {
    return this.trial().placed.find((each) => each.number === this.selected);
  }

  choose(held, selected) {
    Object.assign(this, { held, selected });
    this.redraw();
  }

  changeEntry(alter) {
    const number = this.selected;
    this.change((trial) => alter(trial.placed.find((each) => each.number === number), trial));
  }

  card({ placed }) {
    const isSelected = placed !== null && placed === this.selected;
    return { isLit: placed !== null, order: isSelected && "●", click: () => this.choose(null, isSelected ? null : placed) };
  }

  // A square of the grid is nobody's: a new card there goes to the nearer player.
  spot({ seat, zone, cell }, isTaken) {
    if (isTaken) return null;
    const nearer = () => (2 * cell[1] > this.furniture.grid.rows + 1 ? "p2" : "p1");
    const put = (entry, trial) => {
      Object.assign(entry, { player: seat ?? entry.player ?? nearer(), zone, host: null });
      delete entry.states.cell;
      if (cell) entry.states.cell = cell;
      carrySetCards(entry, trial);
    };
    const add = (trial) => {
      this.selected = Math.max(-1, ...trial.placed.map((each) => each.number)) + 1;
      trial.placed.push({ number: this.selected, card: this.held, states: {} });
      put(trial.placed.at(-1), trial);
    };
    return this.held ? () => this.change(add) : this.entry && (() => this.changeEntry(put));
  }

  player() {
    return null;
  }

  number(seat, name) {
    return (value) => this.change((trial) => { (trial.numbers[seat] ??= {})[name] = value; });
  }

  stateControl({ name, title, usual, values }) {
    const now = this.entry.states[name] ?? usual;
    const mark = `state ${name}`;
    const set = (value) => this.changeEntry(({ states }) => {
      if (value === usual || Number.isNaN(value)) delete states[name];
      else states[name] = value;
    });
    let control;
    if (values.length) control = select(values.map((each) => [each, each]), now, set, { mark });
    else if (typeof usual === "boolean") control = element("input", { type: "checkbox", checked: now, mark, onchange: () => set(control.checked) });
    else control = element("input", { type: "number", min: 0, value: now ?? "", mark, onchange: () => set(control.valueAsNumber) });
    return element("label", {}, `${title} `, control);
  }

  hostControl() {
    const others = this.trial().placed.filter((each) => each !== this.entry);
    const setOn = (host) => this.changeEntry((entry, trial) => {
      entry.host = host;
      if (host !== null) carrySetCards(trial.placed.find((each) => each.number === host), trial);
    });
    const hosts = [[null, "—"], ...others.map((each) => [each.number, `${nameOf(each)} (${say[each.player]})`])];
    return element("label", {}, `${say.host} `, select(hosts, this.entry.host ?? null, setOn, { mark: "host" }));
  }

  coinControl() {
    const [name, count] = Object.entries(this.entry.states.coins ?? {})[0] ?? ["", 0];
    const inputs = [
      element("input", { value: name, size: 6, ariaLabel: say.coins, mark: "coin" }),
      element("input", { type: "number", min: 0, value: count, ariaLabel: say.coins, mark: "coins" }),
    ];
    const onchange = () => this.changeEntry(({ states }) => { states.coins = { [inputs[0].value]: inputs[1].valueAsNumber || 0 }; });
    return element("span", { onchange }, `${say.coins} `, inputs);
  }

  inspector() {
    const { furniture, entry } = this;
    const giveTo = (seat) => this.changeEntry((each, trial) => { each.player = seat; carrySetCards(each, trial); });
    const remove = () => this.changeEntry((gone, trial) => {
      trial.placed = trial.placed.filter((each) => each !== gone);
      for (const each of trial.placed) if (each.host === gone.number) each.host = null;
    });
    return div(
      "inspector",
      div("row", element("b", {}, nameOf(entry)),
        select([["p1", say.p1], ["p2", say.p2]], entry.player, giveTo, { mark: "owner" }), button(say.remove, remove, { id: "remove" })),
      div("row", furniture.states.map((each) => this.stateControl(each)),
        furniture.hasHosts && this.hostControl(), furniture.hasCoins && this.coinControl()),
    );
  }

  // With no board to click on, as when a placed card does not compile, the cards are listed.
  draw(hasBoard) {
    const { at, active, placed } = this.trial();
    const found = (card) => button(
      [titleOf(card), span("quiet", ` ${state.form.types[card.values.type]?.title ?? ""}`)],
      () => this.choose(this.held === card.key ? null : card.key, null),
      { ariaPressed: card.key === this.held, mark: `found ${card.key}` },
    );
    $("at").value = at;
    $("active").value = active;
    fill($("found"), knownCards().filter((card) => matches(card, $("find").value)).slice(0, MOST_FOUND).map(found));
    const listed = hasBoard ? [] : placed.map((each) => button(nameOf(each), () => this.choose(null, each.number)));
    fill($("placed"), div("row", listed), this.entry && this.inspector());
  }
}

function carrySetCards(host, trial) {
  for (const each of trial.placed.filter((other) => other.host === host.number)) {
    Object.assign(each, { player: host.player, zone: host.zone });
    delete each.states.cell;
  }
}
