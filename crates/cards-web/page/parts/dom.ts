// Making and finding elements. A string is always added as text, so a name can never be markup.

type Attributes = Record<string, string>;
export type Child = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

export function shape(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function filled<Made extends Element>(made: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

export function button(label: string, onClick: () => void): HTMLButtonElement {
  const made = element("button", { type: "button" }, label);
  made.addEventListener("click", onClick);
  return made;
}

/** An element that the screen's own markup has. */
export function find<Found extends HTMLElement>(root: ParentNode, selector: string): Found {
  const found = root.querySelector<Found>(selector);
  if (found === null) {
    throw new Error(`the markup has no ${selector}`);
  }
  return found;
}

/** Scrolls as little as will show the whole of an element. */
export function bringIntoView(target: Element): void {
  target.scrollIntoView({ block: "nearest" });
}

/**
 * Names with `between` them. Each is isolated, so that one in Arabic does not reorder the rest. One
 * that could be taken for two is quoted.
 */
export function names(people: string[], between: string): Child[] {
  return people.flatMap((name, index) => {
    const isolated = element("bdi", {}, name);
    const shown = name.includes(between.trim()) ? element("q", {}, isolated) : isolated;
    return [index > 0 ? between : "", shown];
  });
}
