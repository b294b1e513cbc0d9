// Give an element its controls. On paper they vanish, and its own picture shows in their place.
function furnish(element, html) {
  const root = element.attachShadow({ mode: "open" });
  root.innerHTML = `<style>
    :host { display: block; max-width: 640px; }
    .live { font: 15px/1.4 system-ui, sans-serif; }
    .bar { display: flex; gap: 8px; align-items: center; margin: 6px 0; }
    button { min-width: 44px; min-height: 36px; padding: 0 12px; font: inherit; cursor: pointer;
      color: inherit; background: none; border: 1px solid #888; border-radius: 6px; }
    :focus-visible { outline: 3px solid #3b8ae0; outline-offset: -2px; }
    @media screen { slot { display: none; } }
    @media print { .live { display: none; } }
  </style><div class="live" role="group">${html}</div><slot></slot>`;
  return root;
}

function define(name, element) {
  if (!customElements.get(name)) customElements.define(name, element);
}
