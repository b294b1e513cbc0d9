// Paints a map, and the trails from a tile. The scene comes from the notebook's `explorer_data`.
painters.hoof_it = ({ heights, scores, ratings, steps }) => {
  // Viridis, as in the figures.
  const COLOURS = "440154 482878 3e4989 31688e 26828e 1f9e89 35b779 6ece58 b5de2b fde725".split(" ");
  const [rows, cols] = [heights.length, heights[0].length];
  const onward = heights.map((row) => row.map(() => []));
  for (const [[row, col], up] of steps) onward[row][col].push(up);

  function paintTile(pen, row, col, near, faded) {
    const height = heights[row][col];
    pen.fillStyle = height < 0 ? "#B8B8B8" : `#${COLOURS[height]}${faded ? "55" : ""}`;
    pen.fillRect(col - 0.48, row - 0.48, 0.96, 0.96);
    if (near && height >= 0) write(pen, height, col, row, 0.55, faded || height > 5 ? INK : "white");
  }

  function paint(pen, { near, tiles }) {
    for (const [row, col] of tiles) paintTile(pen, row, col, near, true);
  }

  function point(pen, { size, near }, start) {
    const shown = new Map([[String(start), start]]);
    const [links, summits] = [new Path2D(), new Path2D()];
    const gap = near ? 0.39 : 0; // Clear of the digits.
    for (const [row, col] of shown.values()) {
      paintTile(pen, row, col, near, false);
      if (heights[row][col] === 9) summits.rect(col - 0.45, row - 0.45, 0.9, 0.9);
      for (const up of onward[row][col]) {
        const [down, across] = [(up[0] - row) * gap, (up[1] - col) * gap];
        links.moveTo(col + across, row + down);
        links.lineTo(up[1] - across, up[0] - down);
        shown.set(String(up), up);
      }
    }
    stroke(pen, links, INK, 0.11 + 2 / size);
    stroke(pen, links, "white", 0.11);
    stroke(pen, summits, INK, 2 / size);
  }

  function describe([row, col]) {
    const [at, height] = [`(${row}, ${col})`, heights[row][col]];
    if (height < 0) return `${at} is impassable.`;
    return `${at} has height ${height}: score ${scores[row][col]}, rating ${ratings[row][col]}.`;
  }

  const key = "White lines are the trails from the tile, and black boxes the summits that they reach.";
  return { rows, cols, key, paint, point, describe };
};
