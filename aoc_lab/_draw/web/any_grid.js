// Paints the grid of `aoc_lab.explore`. Its scene lists the tiles row by row: see exploring.py.
painters.any_grid = ({ rows, cols, paints, painted, labels, regions, path, legend, sentences, lights, lit }) => {
  const indexOf = ([row, col]) => row * cols + col;

  // Add to a line each side of this tile beyond which lies none of the same group.
  function outline(line, [row, col], inGroup) {
    for (const [down, across] of [[-1, 0], [0, 1], [1, 0], [0, -1]]) {
      const [r, c] = [row + down, col + across];
      if (r >= 0 && r < rows && c >= 0 && c < cols && inGroup(indexOf([r, c]))) continue;
      line.moveTo(col + (across - down) / 2, row + (down - across) / 2);
      line.lineTo(col + (across + down) / 2, row + (down + across) / 2);
    }
  }

  function paint(pen, { size, near, tiles }) {
    const [seams, borders, walk] = [new Path2D(), new Path2D(), new Path2D()];
    for (const [row, col] of tiles) {
      const index = indexOf([row, col]);
      pen.fillStyle = paints[painted[index]][0];
      pen.fillRect(col - 0.5, row - 0.5, 1, 1);
      if (near) seams.rect(col - 0.5, row - 0.5, 1, 1);
      if (regions?.[index] >= 0) outline(borders, [row, col], (other) => regions[other] === regions[index]);
    }
    stroke(pen, seams, "#FFFFFF99", 1 / size);
    stroke(pen, borders, INK, near ? 1.5 / size : 0.18);
    for (const [row, col] of path) walk.lineTo(col, row);
    stroke(pen, walk, MARK, near ? 0.1 : 0.4);
    if (path.length) disc(pen, path[0][1], path[0][0], near ? 0.3 : 0.8, MARK);
    for (const [row, col] of near ? tiles : []) {
      const index = indexOf([row, col]);
      const height = Math.min(0.55, 1.3 / labels[index].length);
      write(pen, labels[index], col, row, height, paints[painted[index]][1]);
    }
  }

  // All but the lit tiles fade. Each of those is given as its distance from the one before.
  function point(pen, { size }, at) {
    let last = 0;
    const shown = new Set(lights[lit[indexOf(at)]].map((gap) => (last += gap)));
    if (!shown.size) return;
    const [veil, border] = [new Path2D(), new Path2D()];
    veil.rect(-0.5, -0.5, cols, rows);
    for (const index of shown) {
      const [row, col] = [Math.floor(index / cols), index % cols];
      veil.rect(col - 0.5, row - 0.5, 1, 1);
      outline(border, [row, col], (other) => shown.has(other));
    }
    pen.fillStyle = "#FFFFFF90";
    pen.fill(veil, "evenodd");
    stroke(pen, border, INK, Math.min(3 / size, 0.4));
  }

  const key = document.createElement("div");
  for (const [entry, colour] of legend) {
    const swatch = document.createElement("i");
    swatch.style.background = colour;
    key.append(swatch, `${entry}\u2003`);
  }
  return { rows, cols, key, paint, point, describe: (at) => sentences[indexOf(at)] };
};
