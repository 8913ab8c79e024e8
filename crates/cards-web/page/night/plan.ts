// The night on show: its title, its fairness, the choice of the current round, and the rounds.

import type { Night } from "../engine/types";
import { element, find } from "../parts/dom";
import { lines } from "../parts/prose";
import { download, print } from "./output";
import { drawRounds } from "./rounds";

export function drawPlan(root: HTMLElement, night: Night, current: number): void {
  const { rounds } = night;
  find(root, "#night-title").replaceChildren(...lines("span", night.prose.summary));
  find(root, ".fairness").replaceChildren(...lines("li", night.prose.fairness));
  find(root, ".print").onclick = () => print(night.wall);
  find(root, ".csv").onclick = () => download("night.csv", "text/csv", night.csv);

  const labels = [...rounds.map((_, index) => `Round ${index + 1}`), "All played"];
  const choice = find<HTMLSelectElement>(root, "[name=current]");
  choice.replaceChildren(
    ...labels.map((label, index) => element("option", { value: `${index + 1}` }, label)),
  );
  choice.value = `${current}`;
  drawRounds(find(root, ".rounds"), night, current);
}
