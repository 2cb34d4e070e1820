// Small helpers for building and updating elements. Text only ever goes in as text.

export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else setAttribute(element, name, value);
  }
  element.append(...children);
  return element;
}

export function button(label, content, onclick, attributes = {}) {
  return el("button", { type: "button", "aria-label": label, title: label, onclick, ...attributes }, content);
}

/** The pieces of a `Sentence` of text.py, which are alternately plain and bold. */
export function sentence(pieces) {
  return pieces.map((text, i) => (i % 2 ? el("strong", {}, text) : text));
}

// Writing an unchanged value would still cost a layout, so these look first.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function setAttribute(element, name, value) {
  if (value === null || value === undefined || value === false) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

/** Give `parent` one child per item, reusing the children that it has. */
export function sync(parent, items, create, update) {
  while (parent.children.length > items.length) parent.lastChild.remove();
  while (parent.children.length < items.length) parent.append(create());
  items.forEach((item, index) => {
    update(parent.children[index], item, index);
  });
}

/** Scroll `box`, and nothing around it, until `element` is in sight. Insets are for pinned headers. */
export function reveal(box, element, { top = 0, right = 0 } = {}) {
  const outer = box.getBoundingClientRect();
  const inner = element.getBoundingClientRect();
  const bottom = outer.top + box.clientHeight;
  const edge = outer.left + box.clientWidth - right;
  if (inner.top < outer.top + top) box.scrollTop += inner.top - outer.top - top;
  else if (inner.bottom > bottom) box.scrollTop += inner.bottom - bottom;
  if (inner.left < outer.left) box.scrollLeft += inner.left - outer.left;
  else if (inner.right > edge) box.scrollLeft += inner.right - edge;
}
