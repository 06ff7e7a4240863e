"""How often the progress verdict claims a change, for simulated players who do and do not change.

python -m benchmarks.progress [--players N]

A player's games vary by 8 apples, and their days by 3, or by 4 in spells. Real gains are spread
evenly over the period.
"""

import argparse

from testkit.progress import HABITS, claims, ever_claims


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000)
    players = parser.parse_args().players
    cases = [(14, 0), (30, 0), (56, 0), (30, 8), (56, 15)]
    headings = [f"{gain:+} in {days} days" for days, gain in cases]
    print("Player", *headings, "+0, any of 8 weekly looks", sep=" | ")
    for name, habits in HABITS.items():
        shares = [claims(habits, days, gain, players) for days, gain in cases]
        shares.append(ever_claims(habits, 56, players))
        print(name, *(f"{share:.1%}" for share in shares), sep=" | ", flush=True)


if __name__ == "__main__":
    main()
