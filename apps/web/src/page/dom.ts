export type Child = Node | string;

/** Strings become text nodes, so a user's text is never read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/** A button that is one of a set. Its `id` lets it keep the focus when the page is drawn again. */
export function choice(
  id: string,
  className: string,
  chosen: boolean,
  choose: () => void,
): HTMLButtonElement {
  const button = element("button", className);
  button.type = "button";
  button.id = id;
  button.setAttribute("aria-pressed", String(chosen));
  button.addEventListener("click", choose);
  return button;
}

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function keepingFocus(draw: () => void): void {
  const id = document.activeElement?.id;
  draw();
  if (id) document.getElementById(id)?.focus({ preventScroll: true });
}
