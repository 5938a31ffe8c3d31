"""Practice, for a player with a very long log of attempts."""

from statistics import median

from tools.bench.rig import SCREENS, Rig, percentile, python, report

ATTEMPTS = 20_000
LIMIT = 100
"""Milliseconds."""


def run(rig: Rig) -> None:
    for name, screen in SCREENS.items():
        with rig.probed("", screen) as page:
            characters = python(page, f"log_attempts({ATTEMPTS})")
            page.reload()
            rig.probe(page)
            python(page, "frames.clear()")
            first = python(page, "milliseconds_to('practice')")
            page.wait_for_selector("[data-id=puzzles-k1]")
            # The puzzles are fetched meanwhile, and show in a later frame.
            times = {"Opening Practice, the first time": [first + python(page, "max(frames[1:], default=0)")]}
            for kind in ("k1", "ph"):
                python(page, f"milliseconds_to('puzzles-{kind}')")
                for _ in range(5 if rig.quick else 20):
                    # A player looks at a puzzle for longer than this, and the deck is painted meanwhile.
                    page.wait_for_timeout(1000)
                    times.setdefault("The next puzzle", []).append(python(page, "milliseconds_to('puzzle-next')"))
                python(page, "milliseconds_to('puzzle-close'), milliseconds_to('close')")
                times.setdefault("Opening it again", []).append(python(page, "milliseconds_to('practice')"))
            times["Saving an attempt"] = [python(page, "saving_milliseconds()") for _ in range(20)]
            other = [python(page, "milliseconds_to('close'); milliseconds_to('settings')") for _ in range(3)]
        print(f"{name}: {ATTEMPTS} attempts take {characters} characters")
        report("Baseline: opening Settings", f"{median(other):.0f} ms")
        for measure, samples in times.items():
            most = f", 95% within {percentile(samples, 95):.0f}" if len(samples) >= 15 else ""
            report(measure, f"{median(samples):.0f} ms{most}", f"under {LIMIT} ms", median(samples) < LIMIT)
