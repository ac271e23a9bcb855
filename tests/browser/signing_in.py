"""The two ways past a family password: typing it, and scanning a table's QR code."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.pages import control, press


def sign_in(page, password):
    control(page, "password").fill(password)
    press(control(page, "enter"))


def scan(picture):
    expect(picture).to_have_js_property("complete", True)
    [found] = zxingcpp.read_barcodes(Image.open(io.BytesIO(picture.screenshot())))
    return found.text
