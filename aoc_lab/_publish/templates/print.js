
// Paper cannot be clicked, so every fold is open while the page prints. A hint or an answer would
// then stand beside its question, so those are moved to the end for as long.
addEventListener("beforeprint", () => {
  const make = (tag, className, textContent) =>
    Object.assign(document.createElement(tag), { className, textContent });
  const closed = document.querySelectorAll("details:not([open])");
  const end = make("section", "answers");
  const undo = [...document.querySelectorAll(".answer")].map((answer, index) => {
    const summary = answer.querySelector("summary");
    const pointer = make("p", "pointer", `${summary?.textContent ?? "Answer"}: see note ${index + 1}.`);
    const number = make("strong", "", `${index + 1}. `);
    (summary ?? answer).prepend(number);
    answer.replaceWith(pointer);
    end.append(answer);
    return () => (number.remove(), pointer.replaceWith(answer));
  });
  if (undo.length) {
    end.prepend(make("h2", "", "Notes: hints and answers"));
    document.querySelector("main").insertBefore(end, document.querySelector("main > footer"));
  }
  closed.forEach((fold) => (fold.open = true));
  addEventListener("afterprint", () => {
    undo.forEach((step) => step());
    end.remove();
    closed.forEach((fold) => (fold.open = false));
  }, { once: true });
});
