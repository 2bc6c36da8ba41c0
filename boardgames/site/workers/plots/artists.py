"""What the drawing calls give back, for `legend` and `bar_label`."""

from collections.abc import Iterator

from boardgames.core.json_text import Json
from boardgames.site.workers.plots.refusals import Partial


class Artist(Partial):
    figure = None  # `explore` asks every result for it.

    def __init__(self, mark: Json) -> None:
        self._mark = mark


class Line2D(Artist):
    pass


class PathCollection(Artist):
    pass


class Container(Artist):
    """A legend lists these last."""


class ErrorbarContainer(Container):
    pass


class Rectangle(Artist):
    def get_x(self) -> float:
        return float(self._mark["x"])

    def get_y(self) -> float:
        return float(self._mark["y"])

    def get_width(self) -> float:
        return float(self._mark["x2"]) - self.get_x()

    def get_height(self) -> float:
        return float(self._mark["y2"]) - self.get_y()


class BarContainer(Container):
    def __init__(self, mark: Json, along: str, lengths: list[float]) -> None:
        super().__init__(mark)
        self._along, self._lengths = along, lengths
        self._tips: list[float] = mark[f"{along}2"]  # Where a label goes, which is beyond any error bar.

    def __len__(self) -> int:
        return len(self._lengths)

    def __getitem__(self, at: int) -> Rectangle:
        return Rectangle({key: self._mark[key][at] for key in ("x", "x2", "y", "y2")})

    def __iter__(self) -> Iterator[Rectangle]:
        return (self[at] for at in range(len(self)))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} object of {len(self)} artists>"
