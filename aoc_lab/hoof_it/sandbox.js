// The Hoof It sandbox: a map on which the reader draws trails.
SANDBOXES.hoof_it = (() => {
  const VIRIDIS = "440154 482878 3e4989 31688e 26828e 1f9e89 35b779 6ece58 b5de2b fde725".split(" ");
  const ROCK = "#B8B8B8";

  function solve(text) {
    const rows = rowsOf(text), level = (h) => placesOf(rows).filter((p) => at(rows, p) === `${h}`);
    const ups = (p) => SIDES.map((s) => plus(p, s)).filter((n) => +at(rows, n) === +at(rows, p) + 1);
    const ways = {}, summits = {}, steps = [];
    for (const top of level(9)) [ways[top], summits[top]] = [1, new Set([`${top}`])];
    for (let height = 8; height >= 0; height--) {
      for (const place of level(height)) {
        ways[place] = ups(place).reduce((sum, up) => sum + ways[up], 0);
        summits[place] = new Set(ups(place).flatMap((up) => [...summits[up]]));
      }
    }
    const reached = new Map(level(0).map((head) => [`${head}`, head]));
    for (const place of reached.values()) {
      for (const up of ups(place).filter((up) => ways[up])) steps.push([place, up]), reached.set(`${up}`, up);
    }
    const heads = level(0).map((head) => ({ score: summits[head].size, rating: ways[head] }));
    const total = (name) => heads.reduce((sum, head) => sum + head[name], 0);
    return { part1: total("score"), part2: total("rating"), ways, summits, steps, heads, ups };
  }

  function edit(text, path) {
    if (path.length === 1) return { text };
    const rows = rowsOf(text), from = Number(at(rows, path[0])) || 0;
    path.slice(0, 10 - from).forEach(([r, c], step) => (rows[r][c] = String(from + step)));
    const declined = path[10 - from];
    return { text: textOf(rows), declined, reason: declined && "Nothing is higher than 9." };
  }

  function arrow([from, to]) {
    const ahead = plus(to, from, -1), aside = [ahead[1], ahead[0]];
    const outline = [[0.3, 0.05], [0.5, 0.05], [0.5, 0.15], [0.7, 0], [0.5, -0.15], [0.5, -0.05], [0.3, -0.05]];
    return shape(outline.map(([on, off]) => plus(plus(from, ahead, on), aside, off)), "white", pen(INK, 0.015));
  }

  function draw({ rows, answers, before, showing }) {
    const land = placesOf(rows).filter((place) => at(rows, place) !== ".");
    const colour = (tile) => (tile === "." ? ROCK : `#${VIRIDIS[tile]}`);
    const count = ({ ways, summits }, place) => (showing.has("Ways") ? ways[place] : summits[place]?.size);
    const overlay = (place) => {
      const changed = count(answers, place) !== count(before, place);
      const inks = changed ? [MARK, "white"] : ["white", INK];
      return badge(plus(place, [-0.29, 0.29]), count(answers, place), 0.2, ...inks);
    };
    return [
      ...placesOf(rows).map((place) => box(place, colour(at(rows, place)), pen("#FFFFFF99", 0.025))),
      ...land.map((place) => write(place, at(rows, place), 0.42, at(rows, place) < 6 ? "white" : INK)),
      ...answers.steps.map(arrow),
      ...(showing.has("Ways") || showing.has("Summits") ? land.map(overlay) : []),
    ].join("");
  }

  function describe({ rows, answers: { ways, summits, ups }, showing, cursor }) {
    const tile = cursor.map(Math.round), height = at(rows, tile), above = ups(tile);
    if (height === ".") return `${named(tile)} is impassable. Give it a height, or drag from it to start a trail.`;
    if (height === "9") return `${named(tile)} is a summit.`;
    const [from, reach] = [`From the ${height} at ${named(tile)}`, counted(summits[tile].size, "summit")];
    const sizes = above.map((up) => summits[up].size);
    if (showing.has("Summits") && sizes.reduce((a, b) => a + b, 0) > summits[tile].size) {
      return `${from}: ${reach}, not ${sizes.join(" + ")}. Its step-ups share a summit.`;
    }
    const sum = showing.has("Ways") && above.length > 1 ? `${above.map((up) => ways[up]).join(" + ")} = ` : "";
    const head = height === "0" ? ` So its score is ${summits[tile].size}, and its rating ${ways[tile]}.` : "";
    return `${from}: ${sum}${counted(ways[tile], "way")} up, to ${reach}.${head}`;
  }

  function key({ showing }) {
    const changed = "Pink ones have just changed.";
    if (showing.has("Ways")) return `Each disc counts its tile's ways up to a summit. ${changed}`;
    if (showing.has("Summits")) return `Each disc counts the summits that its tile reaches. ${changed}`;
    return "Arrows mark the whole trails, from a 0 to a 9. Nobody can enter a grey tile.";
  }

  const someHead = (score, rating) => (now) =>
    now.heads.some((head) => head.score === score && head.rating === rating);

  return {
    solve, edit, draw, describe, key,
    how: "Drag from a tile to draw a climb. Or click a tile, then type or press its new height.",
    keyboard: "Arrow keys move, a digit or a dot sets the tile, and Shift with an arrow draws a climb.",
    overlays: ["Ways", "Summits"],
    oneOverlay: true,
    cursor: (_, tile) => box(tile, "none", pen(MARK, 0.07), 0.92),
    pad: "0123456789.",
    hovers: false,
    onlyAims: () => true,
    cell: (cursor) => cursor.map(Math.round),
    centre: (tile) => tile,
    // By the overlay that a sandbox starts with.
    challenges: {
      "": [
        {
          task: "Raise part 2, but not part 1.",
          met: (now, then) => now.part1 === then.part1 && now.part2 > then.part2,
          moral: "Trails that part and meet again are different trails, but they reach no new summit.",
        },
        {
          task: "Give a trailhead score 4 and rating 4.",
          met: someHead(4, 4),
          moral: "While its trails never meet again, a trailhead's score and rating are the same.",
        },
        {
          task: "Give a trailhead score 1 and rating 4.",
          met: someHead(1, 4),
          moral: "Four trails, and one summit. The two parts differ only in what happens when trails meet.",
        },
      ],
      Ways: [
        {
          task: "Add one summit, so that part 2 rises by more than 10.",
          met: (now, then) => now.part1 === then.part1 + 1 && now.part2 > then.part2 + 10,
          moral: "The new summit gave its 8 one more way, and every tile below added that in.",
        },
      ],
    },
  };
})();
