// Gibonacci: one term, and the first twelve in rows of six, so that the cycle shows.

import "./gibonacci.css";
import { Engine } from "../engine/engine";
import type { Found, Whole } from "../engine/types";
import { keepInAddressSoon, type Opener } from "../parts/address";
import { element, find } from "../parts/dom";
import { Form } from "../parts/form";
import markup from "./gibonacci.html";

export function startGibonacci(root: HTMLElement): Opener {
  root.innerHTML = markup;
  const engine = new Engine();
  const form = new Form(find(root, "form"), find(root, ".found"));

  function update(address?: URLSearchParams): void {
    const fields = form.read("n", "x", "y");
    keepInAddressSoon("gibonacci", fields);
    form.attempt(async () => draw(root, await engine.ask("gibonacci", fields)), address);
  }

  form.on("input", () => update());
  return (settings) => {
    form.open(settings);
    update(settings);
  };
}

function draw(root: HTMLElement, { term, first_terms: terms, place, understood }: Found): void {
  const period = terms.length / 2;
  find(root, ".value").textContent = term;
  find(root, ".understood").textContent = understood;
  find(root, ".reason").textContent =
    `N leaves ${place} on division by ${period}, so it equals G(${place}).`;

  const items = terms.map((value, n) => {
    const item = element(
      "li",
      {},
      element("small", {}, `G(${n})`),
      element("b", {}, shortened(value)),
    );
    item.classList.toggle("same", n % period === Number(place));
    return item;
  });
  find(root, ".terms").classList.toggle(
    "long",
    terms.some((value) => value.length > 4),
  );
  find(root, ".terms").replaceChildren(...items);
}

/** The term that was asked for is always shown whole. These twelve need only be recognised. */
function shortened(value: Whole): string {
  const END = 30;
  return value.length > 3 * END ? `${value.slice(0, END)}…${value.slice(-END)}` : value;
}
