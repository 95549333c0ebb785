// The pending decision: which things on the board answer it, and buttons for its other options.

import { cardsOf } from "./board.js";
import { drawCard } from "./card.js";
import { $, button, div, element, fill, say, span } from "./dom.js";

const MOST_NUMBER_BUTTONS = 12;
const MOST_LISTED_ACTIONS = 5;

export class Decision {
  chosen = []; // Keys, in the order in which they were picked.
  acting = null; // The card whose several actions are listed.

  constructor(view, answer, redraw) {
    Object.assign(this, { view, answer, redraw, asked: view.decision, options: view.decision?.options ?? [] });
  }

  get isSingle() {
    return this.asked.least === 1 && this.asked.most === 1;
  }

  pick({ key }) {
    if (this.isSingle) return this.answer([key]);
    this.chosen = this.chosen.includes(key) ? this.chosen.filter((each) => each !== key) : [...this.chosen, key];
    this.redraw();
  }

  picker(option) {
    return option && (() => this.pick(option));
  }

  card(card) {
    const options = this.options.filter((each) => each.card?.key === card.key && each.kind !== "effect");
    const listActions = () => {
      this.acting = card.key;
      this.redraw();
      $("decision").querySelector(".action").focus();
    };
    const place = this.chosen.indexOf(options[0]?.key) + 1;
    const order = place ? String(place) : this.acting === card.key && "●";
    const hint = options.filter((each) => each.kind === "action").map((each) => each.title).join("\n");
    return { isLit: options.length > 0, order, hint, click: options.length > 1 ? listActions : this.picker(options[0]) };
  }

  spot({ seat, cell }) {
    const isSlot = this.asked?.topic === "cell" && this.asked.seat === seat;
    return cell && this.picker(this.options.find((each) => String(isSlot ? each.number : each.cell) === String(cell)));
  }

  player(seat) {
    return this.picker(this.options.find((each) => each.kind === "player" && each.key === seat));
  }

  optionButton(option) {
    const place = this.chosen.indexOf(option.key) + 1;
    const more = { className: option.card ? "action" : "", ariaPressed: place > 0, mark: `option ${option.key}` };
    const made = button([place ? `${place}. ${option.title}` : option.title, option.text && span("text", option.text)], this.picker(option), more);
    // Copies of a card have the same words, so the one that is meant stands out on the board.
    const point = (isPointed) => () => $("board").querySelector(`[data-key="${option.card?.key}"]`)?.classList.toggle("pointed", isPointed);
    return Object.assign(made, { onmouseenter: point(true), onfocus: point(true), onmouseleave: point(false), onblur: point(false) });
  }

  // A long run of numbers is typed or slid to.
  numberForm() {
    const numbers = this.options.map((each) => each.number);
    const [min, max] = [Math.min(...numbers), Math.max(...numbers)];
    if (!this.isSingle || numbers.length <= MOST_NUMBER_BUTTONS || numbers.includes(null)) return null;
    const inputs = ["range", "number"].map((type) => element("input", { type, min, max, value: min, ariaLabel: this.asked.prompt }));
    const oninput = ({ target }) => inputs.forEach((each) => { if (each !== target) each.value = target.value; });
    const onsubmit = (event) => { event.preventDefault(); this.answer([String(inputs[1].valueAsNumber)]); };
    return element("form", { className: "row", oninput, onsubmit }, inputs, element("button", { className: "main" }, say.done));
  }

  controls() {
    const { least, most } = this.asked;
    const onBoard = new Set(cardsOf(this.view).map((each) => each.key));
    const isByCard = ({ card, kind }) => card && kind !== "effect";
    const elsewhere = new Map(this.options.filter((each) => isByCard(each) && !onBoard.has(each.card.key)).map(({ card }) => [card.key, card]));
    const areFew = this.options.length <= MOST_LISTED_ACTIONS && !this.acting;
    const isListed = (each) => (isByCard(each) ? each.card.key === this.acting || (areFew && each.kind === "action") : !each.cell);
    const listed = this.options.filter(isListed);
    const isEnough = least <= this.chosen.length && this.chosen.length <= most;
    const count = `${this.chosen.length} / ${least === most ? most : `${least}–${most}`}`;
    const keepOrder = () => { this.chosen = this.options.map((each) => each.key); this.answer(this.chosen); };
    const isUnordered = this.asked.topic === "order" && !this.chosen.length && least === this.options.length;
    return [
      !this.acting && this.options.some(isByCard) && div("quiet", say.click_a_card),
      div("cards", [...elsewhere.values()].map((card) => drawCard(card, this))),
      this.numberForm() ?? div("row", listed.map((each) => this.optionButton(each))),
      !this.isSingle && div("row", button(say.done, isUnordered ? keepOrder : () => this.answer(this.chosen), {
        id: "done", className: "main", disabled: !isEnough && !isUnordered, mark: "done",
      }), span("quiet", count)),
    ];
  }

  draw() {
    const { asked, view } = this;
    $("decision").className = asked?.seat ?? "";
    if (asked) {
      const prompt = element("p", {}, element("b", {}, asked.player), " ", asked.source && `${asked.source}: `, asked.prompt);
      fill($("decision"), prompt, div("quiet", asked.text), this.controls());
    } else {
      fill($("decision"), element("p", { id: "result" }, view.result));
    }
    const effect = ({ player, card, text, targets }) => div(
      "effect", card && drawCard(card, this), div("", element("b", {}, player, targets && ` → ${targets}`), div("", text || card?.text)));
    fill($("pending"), view.pending.length > 0 && div("quiet", say.pending), view.pending.map(effect));
  }
}
