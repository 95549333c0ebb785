"""Installs four top-level folders as the one package `cardlang`, with their sub-packages."""

from setuptools import find_namespace_packages, setup

FOLDERS = {
    "cardlang": "dsl",
    "cardlang.cards": "cards",
    "cardlang.codegen": "codegen",
    "cardlang.grammar": "grammar",
}


def packages() -> list[str]:
    """Folders of data count too. One whose name cannot be imported ships as package data."""
    return [*FOLDERS] + [
        f"{package}.{inner}"
        for package, folder in FOLDERS.items()
        for inner in find_namespace_packages(folder, exclude=["*__pycache__"])
        if all(part.isidentifier() for part in inner.split("."))
    ]


setup(
    package_dir=FOLDERS,
    packages=packages(),
    package_data={package: ["**/*"] for package in FOLDERS},
    exclude_package_data={"": ["*.pyc"]},
    include_package_data=False,
)
