"""What the notebooks draw, against the brute force. nbval would pass any picture."""

from collections import Counter
from itertools import combinations, pairwise

import brute
import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_hex
from matplotlib.quiver import Quiver
from support import lesson

from aoc_lab import figures, sample, tiles, why
from aoc_lab.pipe_maze.draw import DRY, ENCLOSED, LOOP, OUTSIDE
from aoc_lab.puzzles import PUZZLES, module

VALLEY = sample("hoof_it", "valley")
FIRST, POCKET = sample("pipe_maze", "first"), sample("pipe_maze", "pocket")


def panels(puzzle, cell, figure=0):
    return [ax for ax in lesson(puzzle).figures[cell][figure].axes if ax.images]


def coloured(ax, colour):
    image = ax.images[0]
    pixels = image.to_rgba(image.get_array())
    return {at for at in np.ndindex(pixels.shape[:2]) if to_hex(pixels[at]) == colour.lower()}


def values(ax, layer=1):
    assert ax.yaxis_inverted() and ax.get_aspect() == 1, "row 0 is on top, and tiles are square"
    return dict(np.ma.ndenumerate(ax.images[layer].get_array()))


def assert_labelled(ax, expected):
    (labels,) = (each for each in ax.collections if each.get_gid() == "labels")
    drawn = zip(labels.get_offsets(), labels.get_paths(), strict=True)
    assert {(y, x): path for (x, y), path in drawn} == {
        at: tiles.glyphs(str(text)) for at, text in expected.items()
    }


def marked(ax, gid="marks"):
    return {(y, x) for line in ax.lines if line.get_gid() == gid for x, y in line.get_xydata()}


def arrows(ax):
    quiver = next((each for each in ax.collections if isinstance(each, Quiver)), None)
    found = zip(quiver.X, quiver.Y, quiver.U, quiver.V, strict=True) if quiver else []
    return {((y - v / 2, x - u / 2), (y + v / 2, x + u / 2)) for x, y, u, v in found}


def heights(text):
    return {at: int(tile) for at, tile in brute.tiles(text).items() if tile != "."}


def ways(text):
    return {at: len(brute.trails(text, start=at)) for at in heights(text)}


def test_the_first_heatmap_has_the_heights_and_their_digits():
    (ax,), expected = panels("hoof_it", "heatmap"), heights(sample("hoof_it", "tiny"))
    assert values(ax, 0) == expected
    assert {text.get_position()[::-1]: int(text.get_text()) for text in ax.texts} == expected


def test_arrows_are_exactly_the_step_ups():
    (ax,), land = panels("hoof_it", "arrows"), heights(VALLEY)
    assert values(ax) == land
    assert_labelled(ax, land)
    assert arrows(ax) == {
        (a, b) for a in land for b in brute.around(a) if land.get(b) == land[a] + 1
    }


def test_reach_and_trails_follow_the_real_trails():
    trails = brute.trails(VALLEY, start=(0, 3))
    assert marked(*panels("hoof_it", "reach")) == {trail[-1] for trail in trails}
    drawn = [sorted(arrows(ax)) for ax in panels("hoof_it", "trails")]
    assert sorted(drawn) == sorted(sorted(pairwise(trail)) for trail in trails)


def test_scores_and_sums_differ_on_the_marked_tiles():
    sums = ways(VALLEY)
    summits = {at: len({t[-1] for t in brute.trails(VALLEY, start=at)}) for at in sums}
    for cell, shown in (("overcount", sums), ("scores", [(0, 3), (0, 7), (4, 0)])):
        left, right = panels("hoof_it", cell)
        assert_labelled(left, {at: summits[at] for at in shown})
        assert_labelled(right, {at: sums[at] for at in shown})
        assert marked(right) == {at for at in shown if sums[at] > summits[at]}


def test_the_searches_try_the_same_routes_in_their_own_order():
    frames = [frame.axes for frame in lesson("hoof_it").figures["race"]]
    depth, breadth = ([heights(VALLEY)[marked(f[side]).pop()] for f in frames] for side in (0, 1))
    assert breadth == sorted(depth) != depth
    assert depth.count(9) == len(brute.trails(VALLEY, start=(0, 3)))


def test_ways_spread_one_height_per_frame():
    land, sums = heights(VALLEY), ways(VALLEY)
    for frame in range(10):
        shown = values(panels("hoof_it", "spreading", frame)[1])
        assert shown == {at: sums[at] for at in land if land[at] >= 9 - frame}


def test_the_full_size_map():
    text = sample("hoof_it", "full")
    ends = [(trail[0], trail[-1]) for trail in brute.trails(text)]
    expected = heights(text), Counter(a for a, _ in set(ends)), Counter(a for a, _ in ends)
    assert tuple(values(*panels("hoof_it", "full-map", n)) for n in range(3)) == expected


def test_pipes_have_an_arm_for_each_opening():
    ax = panels("pipe_maze", "first-picture")[1]
    points = np.concatenate([line.get_xydata() for line in ax.lines]).reshape(-1, 3, 2)[:, :, ::-1]
    drawn = {(tuple(centre), tuple(np.sign(end - centre))) for centre, end, _ in points}
    grid = brute.tiles(FIRST)
    assert drawn == {(at, brute.TOWARDS[w]) for at in grid for w in brute.OPENS.get(grid[at], "")}


def test_the_walk_adds_one_loop_tile_per_frame():
    loop = set(brute.regions(FIRST)[0])
    frames = [coloured(frame.axes[0], LOOP) for frame in lesson("pipe_maze").figures["walking"]]
    assert [len(frame) for frame in frames] == [*range(1, 15), 14]
    assert frames[-1] == loop == coloured(*panels("pipe_maze", "mask-picture"), LOOP)


def test_distances_on_the_small_loop():
    (ax,), (distance, _, _) = panels("pipe_maze", "distance-picture"), brute.regions(FIRST)
    assert values(ax) == distance
    assert_labelled(ax, distance)
    assert marked(ax) == {max(distance, key=distance.get)}


def test_the_flood_fails_and_the_scan_and_the_magnified_flood_do_not():
    loop, enclosed, squeezed = brute.regions(POCKET)
    (failed,), (scanned,) = panels("pipe_maze", "flood-picture"), panels("pipe_maze", "regions")
    beside, magnified = panels("pipe_maze", "floods")
    assert coloured(failed, DRY) == coloured(beside, DRY) == enclosed | squeezed
    assert marked(*panels("pipe_maze", "gap-picture")) == enclosed | squeezed
    assert (coloured(scanned, LOOP), coloured(scanned, ENCLOSED)) == (set(loop), enclosed)
    dry = coloured(magnified, DRY)
    assert {(r // 2, c // 2) for r, c in dry if r % 2 == c % 2 == 0} == enclosed


def test_the_scan_crosses_the_pipes_that_open_north():
    (ax,) = panels("pipe_maze", "scanning", -1)
    assert {col for _, col in marked(ax, "flips")} == {1, 6, 9, 11}
    assert coloured(ax, ENCLOSED) == brute.regions(sample("pipe_maze", "scan"))[1]


def test_strips_and_shares_are_those_counted_on_paper():
    strips = [
        sorted(p.get_height() for p in ax.patches[1:])
        for ax in panels("pipe_maze", "shoelace-picture")
    ]
    assert strips == [[4, 4, 4, 4], [1, 1, 1, 2]]
    shares = brute.tiles("...... .¼½½¼. .½11¾¼ .½111½ .¼½½½¼")
    assert_labelled(*panels("pipe_maze", "shares"), {a: s for a, s in shares.items() if s != "."})


def test_the_full_size_maze():
    distance, enclosed, _ = brute.regions(sample("pipe_maze", "full"))
    (loop,), (steps,), (regions,) = (panels("pipe_maze", "full-maze", n) for n in range(3))
    assert coloured(loop, LOOP) == set(distance)
    assert values(steps) == distance
    assert coloured(regions, ENCLOSED) == enclosed
    assert len(coloured(regions, OUTSIDE)) == 140 * 140 - len(distance) - len(enclosed)


def test_a_diagnosis_marks_the_miscounted_tiles(monkeypatch):
    shown = []
    monkeypatch.setattr(figures, "show", lambda figure, alt: shown.append(figure))
    why(POCKET, 2, 6)._ipython_display_()
    assert marked(shown[0].axes[0], "counts too much") == brute.regions(POCKET)[2]
    why(VALLEY, 1, 5)._ipython_display_()
    assert marked(shown[-1].axes[0], "counts too much") == {(0, 3)}


@pytest.mark.parametrize("puzzle", PUZZLES)
@pytest.mark.parametrize("part", [1, 2])
def test_a_failed_check_draws_its_grid(puzzle, part):
    model, text = module(puzzle, "model"), {"hoof_it": VALLEY, "pipe_maze": POCKET}[puzzle]
    board = model.read(text)
    figure = module(puzzle, "draw").solved(board, part, model.run(board, part).tiles, "Title")
    if puzzle == "hoof_it":
        assert sum(values(figure.axes[1]).values()) == brute.hoof_it(text)[part - 1]
    else:
        assert coloured(figure.axes[0], LOOP) == set(brute.regions(text)[0])


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_no_title_key_or_panel_is_clipped_or_overlaps_another(puzzle):
    for cell, drawn in lesson(puzzle).figures.items():
        for figure in drawn:
            renderer = FigureCanvasAgg(figure).get_renderer()
            if figure.get_layout_engine():
                figure.draw(renderer)
            parts = [*figure.texts, *figure.legends, *figure.axes]
            boxes = [part.get_tightbbox(renderer) for part in parts]
            assert all(figure.bbox.padded(1).count_contains(b.corners()) == 4 for b in boxes), cell
            assert not any(a.overlaps(b) for a, b in combinations(boxes, 2)), cell
