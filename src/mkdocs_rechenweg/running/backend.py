"""The matplotlib backend of pages: `plt.show()` prints the open figures, as in a notebook."""

from matplotlib import pyplot
from matplotlib.backends.backend_agg import FigureCanvasAgg

FigureCanvas = FigureCanvasAgg


def show(**_: object) -> None:
    print(*map(pyplot.figure, pyplot.get_fignums()))
    pyplot.close("all")
