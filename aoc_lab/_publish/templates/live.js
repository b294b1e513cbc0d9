
// The live panel. Python runs in a worker, so the page stays responsive and Stop can end it.
(() => {
  const panel = document.querySelector(".live-panel");
  const find = (name) => panel.querySelector(`#live-${name}`);
  const [grid, explorer, activity] = ["grid", "explorer", "activity"].map(find);
  const { puzzle, folder } = panel.dataset;
  const LARGEST_FILE = 2e6;
  const SMALL = "the small grid";
  let worker = null;
  let ready = false;
  let job = null; // The request that Python is on: where its text goes, and how to finish it.
  let gridName = SMALL;
  let edits = 0;
  let drawn = false; // Once the reader has asked for a picture, it follows their edits.
  let redrawing = null;

  if (location.protocol === "file:") return;
  find("unserved").hidden = true;
  find("forms").hidden = false;

  function say(output, text, failed = false) {
    output.textContent = text;
    output.classList.toggle("failed", failed);
  }

  function report(text, loaded) {
    if (find("status").textContent !== text) find("status").textContent = text;
    if (loaded === undefined) find("progress").removeAttribute("value");
    else find("progress").value = loaded;
  }

  function stop(text) {
    worker?.terminate();
    worker = null;
    ready = false;
    job?.finish({ text, failed: true });
  }

  function hear({ data }) {
    if (data.crashed) stop(`Python stopped: ${data.crashed}`);
    else if (data.reply) job.finish(data.reply);
    else if ((ready ||= data.ready)) report("Running…");
    else if (data.loaded < find("progress").max) report("Loading Python…", data.loaded);
    else report("Starting Python…");
  }

  async function ask(output, request) {
    if (job) {
      if (job.output !== output) say(output, "Python is busy. Wait, or press Stop.");
      return {};
    }
    if (!worker) {
      worker = new Worker(`${folder}/worker.js`, { type: "module" });
      worker.onmessage = hear;
      worker.onerror = () => stop(`Python could not be loaded from the folder ${folder}.`);
    }
    const [asker, editsThen] = [document.activeElement, edits];
    say(output, "");
    output.before(activity);
    activity.hidden = false;
    report(ready ? "Running…" : "Loading Python…");
    worker.postMessage({ puzzle, ...request });
    const reply = await new Promise((finish) => (job = { output, finish }));
    job = null;
    if (activity.contains(document.activeElement)) asker.focus();
    activity.hidden = true;
    if ("grid" in request && edits !== editsThen) {
      if (request.action !== "draw") say(output, "The grid changed meanwhile. Ask again.");
      return {};
    }
    say(output, reply.text, reply.failed);
    return reply;
  }

  async function draw() {
    clearTimeout(redrawing);
    drawn = true;
    const { scene, failed } = await ask(find("drawing"), { action: "draw", grid: grid.value });
    if (scene || failed) explorer.hidden = !scene;
    if (!scene) return;
    explorer.classList.remove("stale");
    explorer.show(scene);
  }

  function redrawSoon() {
    clearTimeout(redrawing);
    redrawing = setTimeout(() => (job ? redrawSoon() : worker && draw()), 300);
  }

  function gridChanged(name) {
    gridName = name;
    edits++;
    for (const output of ["drawing", "answers", "diagnosis", "report"]) say(find(output), "");
    explorer.classList.add("stale");
    if (drawn) redrawSoon();
  }

  async function open({ target }) {
    const [file] = target.files;
    if (!file) return;
    if (file.size > LARGEST_FILE) return say(find("drawing"), `${file.name} is over 2 MB.`, true);
    const reply = await ask(find("drawing"), { action: "open", file });
    if (!("grid" in reply)) return;
    grid.value = reply.grid;
    gridChanged(file.name);
    draw();
  }

  function onSubmit(name, output, request) {
    find(name).onsubmit = (event) => {
      event.preventDefault();
      const fields = Object.fromEntries(new FormData(event.target));
      ask(find(output), { action: name, ...fields, part: Number(fields.part), ...request() });
    };
  }

  const forgetFile = () => (find("file").value = "");
  grid.oninput = () => {
    forgetFile();
    gridChanged("the grid in the box");
  };
  find("file").onclick = forgetFile; // So that the same file can be chosen again.
  find("file").onchange = open;
  find("draw").onclick = draw;
  find("solve").onclick = () => ask(find("answers"), { action: "solve", grid: grid.value });
  find("reset").onclick = () => {
    forgetFile();
    grid.value = grid.defaultValue;
    gridChanged(SMALL);
  };
  find("stop").onclick = () => stop("Stopped. Python starts afresh when you next ask.");
  onSubmit("why", "diagnosis", () => ({ grid: grid.value, name: gridName }));
  onSubmit("check", "report", () => (gridName === SMALL || !grid.value.trim() ? {} : { grid: grid.value }));
})();
