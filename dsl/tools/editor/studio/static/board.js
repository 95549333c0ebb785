// The board: two sides, and between them whatever the game has there.

import { drawGroup } from "./card.js";
import { $, button, div, element, fill, say, span } from "./dom.js";

const MOST_BACKS = 12;
const TERRAIN_COLOURS = 4;
const SCALES = [1, 0.92, 0.85, 0.78, 0.72];
const opened = new Set(); // The piles that are spread out.

const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);
export const cardsOf = (view) => view.sides.flatMap((side) => side.zones.flatMap((zone) => zone.cards));

// A crowded board is drawn smaller, as far as it stays legible, so that the hand stays in sight.
export function fitBoard() {
  const board = $("board");
  for (const scale of SCALES) {
    board.style.setProperty("--scale", scale);
    if (board.scrollHeight <= board.clientHeight) return;
  }
}

export function drawBoard(view, furniture, pointer) {
  const all = cardsOf(view);
  const keys = new Set(all.map((each) => each.key));
  const loose = (cards) => cards.filter((each) => !keys.has(each.host));
  const groups = (cards) => loose(cards).map((each) => drawGroup(each, all, pointer));
  const isOnGrid = (card) => Array.isArray(card.cell);

  function spot(text, place, isTaken = false) {
    const click = pointer.spot(place, isTaken);
    return click && button(text, click, { className: "spot lit", mark: `spot ${Object.values(place).join(" ")}` });
  }

  function slots(side, zone) {
    const slot = (cell) => {
      const here = groups(zone.cards.filter((each) => each.cell === cell));
      const place = spot(String(cell), { seat: side.seat, zone: zone.name, cell });
      return div("slot", here, place || (!here.length && span("quiet", String(cell))));
    };
    return [...upTo(furniture.cells).map(slot), ...groups(zone.cards.filter((each) => !each.cell))];
  }

  function drawZone(side, zone) {
    const isHome = zone.name === furniture.home;
    const cards = isHome && furniture.cells ? slots(side, zone) : groups(zone.cards.filter((each) => !isOnGrid(each)));
    const backs = upTo(zone.kind === "pile" ? 0 : Math.min(zone.hidden, MOST_BACKS)).map(() => div("back"));
    const place = zone.kind !== "pile" && spot(`+ ${say.place}`, { seat: side.seat, zone: zone.name });
    const isMain = zone.kind === "hand" || zone.kind === "shared" || (isHome && !furniture.grid);
    if (!cards.length && !backs.length && !place && !isMain) return null;
    const title = div("title", `${zone.title} ${zone.count}`, zone.squad.map((each) => span("chip", each)));
    const made = div(`zone ${side.seat} ${zone.kind}${isHome ? " home" : ""}`, title, div("cards", cards, backs, place), div("quiet", zone.contents.join("、")));
    made.dataset.zone = `${side.seat}.${zone.name}`;
    return made;
  }

  const nameOf = (side, pile) => `${side.seat}.${pile.name}`;
  const isSpread = (side, pile) => opened.has(nameOf(side, pile)) || pile.cards.some((each) => pointer.card(each).isLit);

  function drawPile(side, pile) {
    const name = nameOf(side, pile);
    const toggle = () => { if (!opened.delete(name)) opened.add(name); pointer.redraw(); };
    const place = pointer.spot({ seat: side.seat, zone: pile.name });
    if (!place && !pile.count) return null;
    return button([`${pile.title} `, element("b", {}, String(pile.count))], place || toggle, {
      className: place ? "heap lit" : "heap", mark: `pile ${name}`, ariaExpanded: isSpread(side, pile),
      disabled: !place && !pile.cards.length && !pile.contents.length,
    });
  }

  function drawNumber(side, number) {
    const set = number.canBeSet && pointer.number?.(side.seat, number.name);
    const onchange = ({ target }) => set(Math.trunc(target.value));
    const value = set
      ? element("input", { type: "number", value: number.value, onchange, mark: `number ${side.seat} ${number.name}` })
      : element("b", {}, String(number.value));
    return (set || number.matters) && element("label", { className: "number" }, `${number.title} `, value);
  }

  function drawSide(side) {
    const zones = (kind) => side.zones.filter((each) => each.kind === kind);
    const choose = pointer.player(side.seat);
    const name = choose ? button(side.name, choose, { className: "lit", mark: `player ${side.seat}` }) : element("b", {}, side.name);
    const spread = zones("pile").filter((pile) => isSpread(side, pile));
    const rows = [
      div("strip", span(side.isActive ? "who active" : "who", name), side.numbers.map((each) => drawNumber(side, each)),
        span("heaps", zones("pile").map((pile) => drawPile(side, pile)))),
      div("zones", [...zones("hand"), ...spread].map((zone) => drawZone(side, zone))),
      div("zones", zones("field").map((zone) => drawZone(side, zone))),
    ];
    return div(`side ${side.seat}`, side.seat === "p1" ? rows.reverse() : rows);
  }

  function drawAreas() {
    const [near, far] = view.sides;
    const area = (zone, at) => zone.kind === "shared" && div("area", drawZone(far, far.zones[at]), drawZone(near, zone));
    return div("areas", near.zones.map(area));
  }

  function drawGrid({ columns, rows, terrain }) {
    const kinds = Object.entries(terrain);
    const square = (cell) => {
      const isHere = (other) => String(other) === String(cell);
      const kind = kinds.findIndex(([, { cells }]) => cells.some(isHere));
      const pieces = groups(all.filter((each) => isOnGrid(each) && isHere(each.cell)));
      const place = spot(String(cell), { zone: furniture.home, cell }, pieces.length > 0);
      const mark = place || (!pieces.length && span("quiet", String(cell)));
      return div(kind < 0 ? "square" : `square terrain-${kind % TERRAIN_COLOURS}`, pieces, mark);
    };
    const grid = div("grid", upTo(rows).reverse().flatMap((row) => upTo(columns).map((column) => square([column, row]))));
    grid.style.setProperty("--columns", columns);
    return div("ground", grid, div("legend", kinds.map(([name], at) => span(`chip terrain-${at % TERRAIN_COLOURS}`, name))));
  }

  function drawClock({ frames, unit }) {
    const bar = (className, from, to, text) => {
      const made = div(`time ${className}`);
      Object.assign(made.style, { left: `${100 * from / frames}%`, width: `${100 * (Math.min(to, frames) - from) / frames}%` });
      return div("track", made, span("", text));
    };
    const casts = ({ seat, casts }) => casts.map(({ name, left }) => bar(seat, view.frame, view.frame + left, `${name} +${left}${unit}`));
    return div("clock", casts(view.sides[1]), bar("now", 0, view.frame, `${view.frame}${unit} / ${frames}${unit}`), casts(view.sides[0]));
  }

  const scrolled = $("board").scrollTop;
  fill(
    $("board"), drawSide(view.sides[1]), drawAreas(),
    furniture.grid && drawGrid(furniture.grid), furniture.clock && drawClock(furniture.clock), drawSide(view.sides[0]),
  );
  fitBoard();
  $("board").scrollTop = scrolled;
}
