"""kill -9 under load, many times over. From the checkout: python -m benchmarks.kills"""

import argparse
import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.discord.kills import survive
from tests.support.postgres import new_database


async def run(folder, postgres, **plan):
    if not postgres:
        return await survive(folder, f"sqlite:///{folder}/ransen.db", **plan)
    async with new_database() as url:
        return await survive(folder, url, **plan)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=8)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--postgres", action="store_true", help="run it under .ci/with-postgres")
    with TemporaryDirectory(prefix="ransen-kills-") as folder:
        tally = asyncio.run(run(Path(folder), **vars(parser.parse_args())))
    for name, count in sorted(tally.items()):
        print(f"{name.replace('_', ' ')}: {count}")
    print("No command was lost, half applied or applied twice.")


if __name__ == "__main__":
    main()
