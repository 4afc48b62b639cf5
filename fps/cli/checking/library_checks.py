"""Checks a whole config: its files, its assets, its levels and its languages."""

from collections.abc import Iterator
from itertools import chain, pairwise

from fps.cli.checking.check_report import CheckReport
from fps.cli.output import print_notice
from fps.content.assets import asset_files
from fps.content.assets.fitting.report import describe_models
from fps.content.checks import font_check, misnamed_files, sound_check
from fps.content.checks.unused_lines import find_unused_lines
from fps.content.errors import InputError, with_aliases
from fps.content.level_index import LevelAddress
from fps.content.library import Library, shipped_library
from fps.content.loading.level_files import locate_mistake
from fps.content.mods import contents
from fps.content.schema.tuning import Tuning
from fps.session.level_flaws import MAX_FLAWS
from fps.sim.validation.flaws import find_flaws


def check_library(report: CheckReport, library: Library) -> None:
    with asset_files.using(library.assets):
        report.run(library.load_steps())
        with report.collecting():
            for line in describe_models(library.tuning):
                print_notice(with_aliases(line))
        _check_levels(report, library)
        for layer in library.layers:
            report.warn(contents.unread_asset_warnings(layer))
        report.warn(font_check.library_font_warnings(library))
        report.warn(sound_check.sound_warnings(library))
        unused = find_unused_lines(library) if library.layers else {}
        report.warn(chain.from_iterable(unused.values()))
        report.note_gaps(library.translations, unused)
        report.warn(_describe_shared_campaigns(library))
        for address in library.level_index.namesakes():
            report.warn([_describe_namesake(library, address)])
            with report.collecting():
                check_level(report, library, str(address))


def check_level(report: CheckReport, library: Library, reference: str) -> None:
    """Prove that a level can be finished. One that does not load raises `InputError`."""
    _, level, sources = library.level_with_sources(reference)
    errors, warnings = find_flaws(level, library.tuning)
    report.warn(locate_mistake(sources, flaw) for flaw in warnings[:MAX_FLAWS])
    report.add(locate_mistake(sources, flaw) for flaw in errors[:MAX_FLAWS])


def _check_levels(report: CheckReport, library: Library) -> None:
    for name in library.level_names:
        with report.collecting():
            if not _plays_as_shipped(library, name):
                check_level(report, library, name)
    # A file whose name is unknown must be a level, or nothing will read it.
    for path in misnamed_files.unknown_files(library):
        with report.collecting():
            misnamed_files.check_name(library, path)
            check_level(report, library, str(path.absolute()))


def _plays_as_shipped(library: Library, name: str) -> bool:
    """Proving a level is slow, so one that the layers do not change is only loaded."""
    level, place = library.level(name)[1], f"levels/{name}"
    if not (library.layers and place in library.shipped):
        return False
    shipped = shipped_library()
    is_same = place not in library.overrides or level == shipped.level(name)[1]
    return is_same and _moves_alike(library.tuning, shipped.tuning)


def _moves_alike(tuning: Tuning, shipped: Tuning) -> bool:
    """Compare what decides where one can go. A new prop or enemy is in no shipped level."""
    return (
        (tuning.player, tuning.rules) == (shipped.player, shipped.rules)
        and shipped.props.items() <= tuning.props.items()
        and shipped.enemies.items() <= tuning.enemies.items()
    )


def _describe_namesake(library: Library, address: LevelAddress) -> str:
    problem = f"another level is called {address.level} too, and they share their lines in lang/"
    cure = f"Rename it, or start it as {address}."
    return str(InputError(library.level_index.paths(address)[-1], problem, cure))


def _describe_shared_campaigns(library: Library) -> Iterator[str]:
    for campaign in library.campaigns:
        for lower, upper in pairwise(library.campaign_layers(campaign)):
            if lower.mod_id and upper.mod_id and not lower.mod_id.is_same_mod(upper.mod_id):
                problem = f"{lower.mod_id} has a campaign [{campaign}] too, and the two are merged"
                cure = "Rename the table, unless it is meant to change that campaign."
                yield str(InputError(upper.files["campaigns"], problem, cure))
