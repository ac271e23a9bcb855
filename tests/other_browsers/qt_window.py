"""A window of Qt 5's Chromium 87, for Debian's own Python to run. It has Qt's command line."""

import sys

from PyQt5.QtCore import QUrl
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication

if __name__ == "__main__":
    application = QApplication(sys.argv)
    view = QWebEngineView()
    view.load(QUrl("about:blank"))
    view.resize(1920, 1080)
    view.show()
    application.exec()
