"""The title picture: the valley at dusk, under the game's name."""
import numpy as np

from people import walking
from pixels import GRIDS, blank, outline, paste, recolor
from scenery import foliage, house, pine_crown

Y, X = np.mgrid[:240, :320]
DITHER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])[Y % 4, X % 4] / 16


def gradient(level, colors):
    """Flat bands of colour, dithered where they meet."""
    return np.array(list(colors))[(level + (DITHER - .5) * .55).astype(int).clip(0, len(colors) - 1)]


def skyline(height, *waves):
    """Ridges are sums of (height, length) zigzags."""
    return height + sum(rise * abs((X / length + rise) % 2 - 1) for rise, length in waves)


def doubled(grid):
    """Twice the size, with its stairs smoothed."""
    padded = np.pad(grid, 1, constant_values=".")
    result = np.repeat(np.repeat(grid, 2, 0), 2, 1)
    rows, columns = (padded[:-2, 1:-1], padded[2:, 1:-1]), (padded[1:-1, :-2], padded[1:-1, 2:])
    for down, right in np.ndindex(2, 2):
        corner = (rows[down] == columns[right]) & (rows[0] != rows[1]) & (columns[0] != columns[1])
        result[down::2, right::2] = np.where(corner, rows[down], grid)
    return result


def logo():
    word = doubled(np.hstack([part for letter in "EMBERWOOD"
                              for part in (GRIDS[f"letter_{letter}"], blank(2, 13))]))
    shades = np.array(list("wwyyyyyyyyyyyoyoooooRoRRRR"))[:, None]
    face = np.pad(np.where(word == "w", shades, "."), 5, constant_values=".")
    sides = np.where((np.roll(face, 1, 0) != ".") | (np.roll(face, 2, 0) != "."), "q", ".")
    return outline(outline(paste(sides, face, 0, 0)))


def title():
    random = np.random.default_rng(4)
    scene = gradient(Y / 25 + .3 - np.hypot(X - 215, Y * 2 - 330) / 260 + .6, "kK6pPvioy")
    for x, y in random.integers((0, 0), (320, 95), (70, 2)):
        scene[y, x] = "wSs"[x % 3]
    scene[np.hypot(X - 215, Y - 146) < 21] = "y"
    scene[np.hypot(X - 215, Y - 146) < 18] = "w"
    scene = np.where(Y > skyline(118, (34.3, 61), (9.6, 17), (3.1, 7)), gradient((Y - 118) / 30, "PPv"),
                     scene)
    scene = np.where(Y > skyline(146, (20.9, 83), (6.2, 23), (2, 6)), gradient((Y - 146) / 24, "ppP"), scene)
    for top, colors in ((163, "6666"), (180, "KKK6"), (200, "kkkK")):
        for x in range(-30, 320, 17):
            paste(scene, recolor(pine_crown(), "1234", colors), x + random.integers(8),
                  top + random.integers(12))
        scene[top + 42:] = colors[0]
    hill = 186 + (X - 40) ** 2 / 190 + X % 3 % 2
    scene = np.where(Y > hill, gradient((Y - hill) / 9, "3211"), scene)
    dusk = "fweWScbsRrq97643", "sSdssbadrqpyoo21"
    paste(scene, recolor(house(5, "qrR"), *dusk), -38, 122)
    paste(scene, GRIDS["beacon"], 44, 162)
    paste(scene, GRIDS["fire_0"], 52, 151)
    paste(scene, walking("hero")[0][2], 80, 178)
    lobes = [(14, 40, 16), (40, 26, 17), (66, 12, 15), (12, 12, 22), (42, 2, 18)]
    bough = recolor(foliage(90, 60, lobes), "12345", "kkk11")
    paste(scene, bough, -10, -6)
    paste(scene, bough[:, ::-1], 244, -14)
    name = logo()
    return paste(scene, name, (324 - name.shape[1]) // 2, 50)
