// The Pipe Maze sandbox. Its loop is the outline of a set of squares whose corners are the centres
// of tiles. Square [r, c] lies below and to the right of the centre of tile [r, c].
SANDBOXES.pipe_maze = (() => {
  const ARMS = { "|": [0, 2], "-": [1, 3], L: [0, 1], J: [0, 3], 7: [2, 3], F: [1, 2] }; // In SIDES.
  const [LOOP, INSIDE, OUTSIDE, WATER, JUNK] = ["#2B5C8A", "#F5A623", "#D5E9F7", "#7DBBE6", "#6B6B6B"];
  const opens = (pipe, side) => ARMS[pipe]?.includes(side) ?? false;
  const back = (side) => (side + 2) % 4;
  const pipeWith = (sides) => Object.keys(ARMS).find((pipe) => sides.every((s) => opens(pipe, s)));

  function solve(text) {
    const rows = rowsOf(text), places = placesOf(rows), pipes = rows.map((row) => row.map(() => ""));
    const start = places.find((place) => at(rows, place) === "S");
    const follow = (first) => {
      let [loop, side, here] = [[start], first, plus(start, SIDES[first])];
      for (; opens(at(rows, here), back(side)); here = plus(here, SIDES[side])) {
        loop.push(here);
        side = ARMS[at(rows, here)].find((other) => other !== back(side));
      }
      return same(here, start) && { loop, hidden: pipeWith([first, back(side)]) };
    };
    const { loop, hidden } = [0, 1, 2].map(follow).find(Boolean);
    for (const [r, c] of loop) pipes[r][c] = rows[r][c].replace("S", hidden);
    const crossed = ([r, c], side) => pipes[r].flatMap((p, x) => (x <= c && opens(p, side) ? [x] : []));
    const free = places.filter((place) => !at(pipes, place));
    const enclosed = free.filter((place) => crossed(place, 0).length % 2);
    return { part1: loop.length / 2, part2: enclosed.length, loop, pipes, crossed, enclosed, free };
  }

  function leftDry({ pipes, free }) {
    const wet = new Set(), beyond = (place) => at(pipes, place) === undefined;
    const soaks = (place) => SIDES.some((s) => beyond(plus(place, s)) || wet.has(`${plus(place, s)}`));
    for (let size = -1; size < wet.size; ) {
      size = wet.size;
      for (const place of free) if (soaks(place)) wet.add(`${place}`);
    }
    return free.filter((place) => !wet.has(`${place}`));
  }

  function squaresOf(text) {
    const { pipes, crossed } = solve(text);
    return pipes.map((row, r) => row.map((_, c) => crossed([r, c], 2).length % 2 === 1));
  }

  // The maze with one square added or removed, or else the reason why that is no maze.
  function flip(text, [row, col], original) {
    const squares = squaresOf(text), junk = rowsOf(original), [start] = solve(text).loop;
    squares[row][col] = !squares[row][col];
    for (const [r, c] of solve(original).loop) junk[r][c] = ".";
    const outline = [];
    for (const [r, c] of placesOf(junk)) {
      const around = [[r - 1, c - 1], [r - 1, c], [r, c], [r, c - 1]].map((s) => !at(squares, s));
      const sides = [0, 1, 2, 3].filter((side) => around[side] !== around[(side + 1) % 4]);
      if (sides.length === 4) return { reason: "That would make the loop touch itself." };
      if (sides.length) outline.push([r, c, pipeWith(sides)]);
    }
    if (!outline.length) return { reason: "A loop cannot be smaller than this." };
    const away = ([r, c]) => Math.hypot(r - start[0], c - start[1]);
    const [sr, sc] = outline.reduce((best, place) => (away(place) < away(best) ? place : best));
    SIDES.forEach((step, side) => { // Only the loop's own two pipes may point at S.
      const [r, c] = plus([sr, sc], step);
      if (opens(junk[r]?.[c], back(side))) junk[r][c] = ".";
    });
    for (const [r, c, pipe] of [...outline, [sr, sc, "S"]]) junk[r][c] = pipe;
    const whole = solve(textOf(junk)).loop.length === outline.length;
    return whole ? { text: textOf(junk) } : { reason: "That would make a second loop." };
  }

  // A drag that sets off across the line, or far from it, pushes the line ahead of it. Any other
  // gesture changes the square that it starts on, and makes the rest match.
  function edit(text, path, original) {
    const [first, second] = path.map((square) => at(squaresOf(text), square));
    const pushes = path.length > 1 && (first !== second || !flip(text, path[0], original).text);
    let result = { text };
    for (const square of path) {
      if (at(squaresOf(result.text), square) === (pushes ? first : !first)) continue;
      const { text: changed, reason } = flip(result.text, square, original);
      result = changed ? { text: changed } : { text: result.text, reason, declined: square };
    }
    return result;
  }

  function draw({ rows, answers, showing, cursor }) {
    const { loop, pipes, crossed, enclosed } = answers;
    const each = (paint) => placesOf(rows).map((place) => paint(place, at(rows, place))).join("");
    const junk = (place, pipe) => {
      if (at(pipes, place) || !ARMS[pipe]) return "";
      const [a, b] = ARMS[pipe].map((side) => plus(place, SIDES[side], 0.5));
      return line([a, place, b], JUNK, 0.04);
    };
    const letter = (place, tile) =>
      ".S".includes(tile) ? "" : disc(plus(place, [0.28, 0.28]), 0.19, "#FFFFFFB0") +
        write(plus(place, [0.27, 0.28]), tile, 0.28, at(pipes, place) ? INK : "#5C5C5C");
    const tile = cursor.map(Math.round), y = tile[0] - 0.3;
    const ray = line([[y, -0.5], [y, tile[1] + 0.2]], MARK, 0.06) +
      shape([[y - 0.13, tile[1] + 0.2], [y, tile[1] + 0.42], [y + 0.13, tile[1] + 0.2]], MARK) +
      crossed(tile, 0).map((x, n) => badge([y, x], n + 1, 0.19, MARK, "white")).join("");
    const dry = showing.has("Flood") ? leftDry(answers) : null;
    const water = (place) => dry.includes(place)
      ? disc(place, 0.3, "none", pen(MARK, 0.06))
      : box(place, WATER, pen("#FFFFFF99", 0.025));
    return [
      each((place) => box(place, OUTSIDE)),
      shape(loop, INSIDE),
      each((place) => box(place, "none", pen("#FFFFFF99", 0.025))),
      ...(dry ? answers.free.map(water) : []),
      each(junk),
      shape(loop, "none", pen(LOOP, 0.11)),
      each(letter),
      ...enclosed.map((place) => disc(place, 0.11, INK)),
      badge(loop[0], "S", 0.25, LOOP, "white"),
      showing.has("Ray") ? ray : "",
    ].join("");
  }

  // The tile that the ray goes to, or else the square that a click would add or remove.
  function cursor({ answers: { crossed }, showing, cursor }, square) {
    if (showing.has("Ray")) return box(cursor.map(Math.round), "none", pen(INK, 0.04));
    const centre = plus(square, [0.5, 0.5]), sign = crossed(square, 2).length % 2 ? "−" : "+";
    return box(centre, "#FFFFFF80", `${pen(LOOP, 0.04)} stroke-dasharray="12 7"`) + write(centre, sign, 0.6, LOOP);
  }

  function describe({ answers, showing, cursor }) {
    const { loop, pipes, crossed, part2 } = answers, dry = leftDry(answers);
    if (showing.has("Ray")) {
      const tile = cursor.map(Math.round), count = crossed(tile, 0).length;
      const parity = count % 2 ? "Odd, so it is enclosed." : "Even, so it is outside.";
      if (at(pipes, tile)) return `${named(tile)} is on the loop. Point at a tile that is not.`;
      return `The ray to ${named(tile)} crosses the loop ${counted(count, "time")}. ${parity}`;
    }
    if (!showing.has("Flood")) return `The loop is ${loop.length} tiles long, and encloses ${part2}.`;
    const verdict = dry.length === part2 ? "That is right." : `But the loop encloses ${part2}.`;
    return `Water poured in from the edge leaves ${counted(dry.length, "tile")} dry. ${verdict}`;
  }

  const fooled = (task) => ({
    task,
    met: (now) => leftDry(now).length > now.part2,
    moral: "A ring with no dot is dry, yet outside. The water cannot pass between two pipes.",
    shows: "Flood",
  });

  return {
    solve, edit, draw, describe, cursor,
    how: "Drag the blue line to push it, or click just beside it.",
    keyboard: "Arrow keys move, Space adds or removes a square, and Shift with an arrow drags.",
    key: ({ showing }) => "Orange is inside. Dots are enclosed tiles. Grey pipes are junk." +
      (showing.has("Flood") ? " Deeper blue is water, and rings are dry." : ""),
    overlays: ["Flood", "Ray"],
    pad: "",
    hovers: true,
    onlyAims: (showing) => showing.has("Ray"),
    cell: (cursor, last) => cursor.map((value, axis) => Math.min(Math.floor(value), last[axis] - 1)),
    centre: (square) => plus(square, [0.5, 0.5]),
    // By the overlay that a sandbox starts with.
    challenges: {
      "": [
        {
          task: "Change part 2, but not part 1.",
          met: (now, then) => now.part1 === then.part1 && now.part2 !== then.part2,
          moral: "The loop is as long as before. So its length alone cannot tell us what it encloses.",
        },
        {
          task: "Enclose nothing, with a loop of 20 tiles (part 1 is 10).",
          met: (now) => now.part1 === 10 && now.part2 === 0,
          moral: "No whole tile is inside, and yet there is orange. A pipe is thinner than its tile.",
        },
        fooled("Harder: the Flood button rings each tile that water cannot reach. Get it to ring one that is outside."),
      ],
      Flood: [fooled("Narrow the channel until the flood is wrong.")],
    },
  };
})();
