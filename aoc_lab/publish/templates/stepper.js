// A slider and a pause button for each step-through. Without scripts, its last frame shows.
for (const figure of document.querySelectorAll(".stepper")) {
  const frames = [...figure.querySelectorAll("img")];
  const controls = figure.querySelector(".controls");
  const [button, slider, counter] = controls.children;
  let timer = null;
  // It plays by itself while in view, until the reader takes over.
  let automatic = !matchMedia("(prefers-reduced-motion: reduce)").matches;

  const show = (index) => {
    frames.forEach((frame, each) => (frame.hidden = each !== index));
    slider.value = index;
    slider.setAttribute("aria-valuetext", frames[index].alt);
    counter.textContent = `${index + 1} / ${frames.length}`;
  };
  const play = (playing) => {
    clearInterval(timer);
    const advance = () => show((slider.valueAsNumber + 1) % frames.length);
    timer = playing ? setInterval(advance, figure.dataset.milliseconds) : null;
    button.textContent = playing ? "Pause" : "Play";
  };

  button.addEventListener("click", () => {
    automatic = false;
    play(timer === null);
  });
  slider.addEventListener("input", () => {
    automatic = false;
    play(false);
    show(slider.valueAsNumber);
  });
  new IntersectionObserver((entries) => automatic && play(entries.at(-1).isIntersecting), {
    threshold: 0.5,
  }).observe(figure);

  slider.max = frames.length - 1;
  controls.hidden = false;
  show(0);
}
