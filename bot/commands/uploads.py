"""Reading the files that users attach."""

import tomllib
from typing import Any

from bot.calls import Upload
from rules.events import Mistake

MAX_FILE_BYTES = 1_000_000


async def read_upload(upload: Upload) -> bytes:
    if upload.size > MAX_FILE_BYTES:
        raise Mistake("file-too-large", name=upload.name, limit=MAX_FILE_BYTES // 1000)
    return await upload.read()


async def read_toml(upload: Upload) -> dict[str, Any]:
    try:
        return tomllib.loads((await read_upload(upload)).decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Mistake("not-utf8", name=upload.name) from None
    except (ValueError, RecursionError) as error:
        raise Mistake("bad-toml", name=upload.name, problem=str(error)) from None
