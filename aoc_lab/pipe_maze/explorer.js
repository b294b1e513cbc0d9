// Paints a maze, and the ray to a tile. The scene comes from the notebook's `explorer_data`.
painters.pipe_maze = ({ pipes, openings, loop, steps, crossings, enclosed }) => {
  const [LOOP, INSIDE, OUTSIDE, JUNK] = ["#2B5C8A", "#F5A623", "#D5E9F7", "#787878"];
  const [rows, cols] = [pipes.length, pipes[0].length];
  const [startRow, startCol] = [loop[0][0], loop[1][0]];
  const isEnclosed = new Set(enclosed.map(String));
  // The loop runs between the pixels of this picture, so it is exact at any zoom.
  const inside = Object.assign(document.createElement("canvas"), { width: cols, height: rows });
  const filler = Object.assign(inside.getContext("2d"), { fillStyle: INSIDE });
  loop[0].forEach((row, index) => filler.lineTo(loop[1][index], row));
  filler.fill();

  function paint(pen, { size, near, tiles }) {
    Object.assign(pen, { fillStyle: OUTSIDE, imageSmoothingEnabled: false });
    pen.fillRect(-0.5, -0.5, cols, rows);
    pen.drawImage(inside, 0, 0);
    const [borders, junk, line] = [new Path2D(), new Path2D(), new Path2D()];
    for (const [row, col] of tiles) {
      const onLoop = steps[row][col] >= 0;
      if (near) borders.rect(col - 0.5, row - 0.5, 1, 1);
      const [path, length] = onLoop ? [line, 0.5] : [junk, 0.4];
      for (const [down, across] of onLoop || near ? openings[pipes[row][col]] : []) {
        path.moveTo(col, row);
        path.lineTo(col + across * length, row + down * length);
      }
    }
    stroke(pen, borders, "#FFFFFF80", 1 / size);
    stroke(pen, junk, JUNK, 0.06);
    stroke(pen, line, LOOP, 0.16);
    for (const [row, col] of enclosed) disc(pen, col, row, near ? 0.17 : 0.3, INK);
    const radius = near ? 0.42 : Math.max(rows, cols) / 70;
    disc(pen, startCol, startRow, radius, LOOP);
    write(pen, "S", startCol, startRow, 1.5 * radius, "white");
  }

  // The ray runs a little above the middle of its row, as the scan does.
  function point(pen, { size, near }, [row, col]) {
    if (steps[row][col] >= 0) return;
    const y = row - 0.3;
    const ray = new Path2D(`M -0.5 ${y} H ${col}`);
    stroke(pen, ray, "white", 4.5 / size);
    stroke(pen, ray, MARK, 2.2 / size);
    for (let at = 0; at < col; at++) {
      const count = crossings[row][at];
      if (count === (crossings[row][at - 1] ?? 0)) continue;
      if (near) {
        const radius = Math.min(0.5, 11 / size);
        disc(pen, at, y, radius, MARK);
        write(pen, count, at, y, radius * (count > 99 ? 0.95 : 1.3), "white");
      } else stroke(pen, new Path2D(`M ${at} ${y - 5 / size} v ${10 / size}`), MARK, 1.5 / size);
    }
  }

  function describe([row, col]) {
    const at = `(${row}, ${col})`;
    if (steps[row][col] >= 0) return `${at} is on the loop, ${plural(steps[row][col], "step")} from S.`;
    const side = isEnclosed.has(`${row},${col}`) ? "enclosed" : "outside";
    const count = crossings[row][col];
    return `${at}: ${plural(count, "crossing")}, an ${count % 2 ? "odd" : "even"} number, so ${side}.`;
  }

  const key = `Orange is inside the loop, and each black dot is an enclosed tile. The pink line is the
    ray from the left edge to the tile, with a pink mark wherever it crosses the loop.`;
  return { rows, cols, key, paint, point, describe };
};
