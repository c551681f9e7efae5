import pytest

from ui.cli.input_method import fcitx_settings

THROUGH_IBUS = {"QT_IM_MODULE": "ibus", "IBUS_USE_PORTAL": "1"}
WAYLAND = {"WAYLAND_DISPLAY": "wayland-0", "XMODIFIERS": "@im=fcitx"}


@pytest.mark.parametrize(
    ("environment", "changed"),
    [
        ({"QT_IM_MODULE": "fcitx"}, THROUGH_IBUS),
        ({"QT_IM_MODULE": "fcitx5", **WAYLAND}, THROUGH_IBUS),
        ({"QT_IM_MODULE": "", "XMODIFIERS": "@im=fcitx"}, THROUGH_IBUS),
        ({"QT_QPA_PLATFORM": "xcb", **WAYLAND}, THROUGH_IBUS),
        (
            {"QT_IM_MODULES": "wayland;fcitx"},
            {"QT_IM_MODULES": "wayland;ibus", "IBUS_USE_PORTAL": "1"},
        ),
        (WAYLAND, {}),
        ({"QT_IM_MODULE": "compose", "XMODIFIERS": "@im=fcitx"}, {}),
        ({"QT_IM_MODULE": "ibus", "XMODIFIERS": "@im=ibus"}, {}),
        ({}, {}),
    ],
)
def test_only_fcitx_is_sent_through_ibus(environment, changed):
    assert fcitx_settings(environment) == changed
