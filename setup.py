"""Hand the requirements in settings.ini to setuptools. All other metadata is in pyproject.toml."""

from configparser import ConfigParser

from setuptools import setup

settings = ConfigParser()
settings.read("settings.ini", encoding="utf-8")

setup(
    install_requires=settings["requirements"]["install"].split(),
    extras_require={name: listed.split() for name, listed in settings["extras"].items()},
)
