"""Arguments and subcommands. The window, the solver and the server load only when asked for."""

import argparse
import gc
import os
import re
import sys
from collections.abc import Callable, Sequence
from functools import partial
from io import TextIOWrapper
from pathlib import Path
from typing import NoReturn, TypeVar

from game import __version__, language
from game.crash import reader_has_gone, report_crash
from game.engine.boards import BoardError
from game.engine.cards import Move, parse_move
from game.engine.deals import DAILY_RULES, deal, parse_deal_number
from game.engine.marks import HAZARD_RULES
from game.engine.position import IllegalMoveError
from game.engine.rules import Rules, parse_rules
from game.engine.tees import TEES
from game.files import StorageError
from game.launch import Launch, NoDisplayError, SetupError
from game.play.players import Player, PlayerError, Players, default_folder

PROGRAM = "golf-solitaire"
COURSES = 9
T = TypeVar("T")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{PROGRAM}: {message}\n")


def _argument(parse: Callable[[str], T]) -> Callable[[str], T]:
    """Have argparse show a parser's own message."""

    def checked(text: str) -> T:
        try:
            return parse(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return checked


def _deal_range(text: str) -> range:
    ends = [parse_deal_number(end) for end in re.split("[-–]", text, maxsplit=1)]
    if ends[-1] < ends[0]:
        raise ValueError(f"the range {text} runs backwards")
    return range(ends[0], ends[-1] + 1)


def _moves(text: str) -> list[Move]:
    return [parse_move(word) for word in text.replace(",", " ").split()]


def _whole_number(what: str, least: int, most: int, text: str) -> int:
    if not text.strip().isdecimal() or not least <= int(text) <= most:
        raise ValueError(f"{what} is a whole number from {least} to {most}")
    return int(text)


def _challenge(text: str) -> str:
    from game.modes.challenge import checked_text

    return checked_text(text)


def _network(text: str) -> str:
    from ipaddress import ip_network

    return str(ip_network(text.strip(), strict=False))


def _folder(text: str) -> Path:
    if not text.strip():
        raise ValueError("the folder's name is empty")
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's raises on an unknown user)


def _parser() -> argparse.ArgumentParser:
    # Shared options have no default, so a subcommand keeps a value given before its name.
    saved = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    saved.add_argument(
        "--data-dir", type=_argument(_folder), metavar="DIR", help="keep saved data in DIR"
    )
    personal = _Parser(add_help=False, argument_default=argparse.SUPPRESS, parents=[saved])
    personal.add_argument("--player", metavar="NAME", help="which of this computer's players")
    ruled = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    ruled.add_argument("--rules", type=_argument(parse_rules), metavar="R", help=", ".join(Rules))
    number = _argument(parse_deal_number)

    parser = _Parser(
        prog=PROGRAM,
        description="Golf Solitaire: nine holes against par. With no arguments, opens the menu.",
        parents=[personal, ruled],
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    table = parser.add_mutually_exclusive_group()
    table.add_argument("--deal", type=number, metavar="N", help="play deal N as a single hole")
    table.add_argument("--round", type=number, metavar="N", help="play nine holes from deal N")
    table.add_argument("--arcade", type=number, metavar="N", help="play Arcade game N")
    table.add_argument("--board", dest="lone_board", metavar="FILE", help="play it, unrecorded")
    course = _argument(partial(_whole_number, "a course", 1, COURSES))
    table.add_argument("--tour", type=course, metavar="N", help="play a match on Tour course N")
    table.add_argument("--daily", action="store_true", help="play today's Daily Deal")
    table.add_argument(
        "--challenge",
        type=_argument(_challenge),
        metavar="CODE",
        help="play against a friend's copied result",
    )
    parser.add_argument(
        "--clearable", action="store_true", help="with --round: only deals that can be cleared"
    )
    tees = _argument(partial(_whole_number, "a choice of tees", 1, len(TEES)))
    parser.add_argument("--tees", type=tees, metavar="T", help="with --arcade: 1 (default) to 5")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    show = commands.add_parser("deal", help="print a deal")
    show.add_argument("number", type=number, metavar="N")

    solve = commands.add_parser("solve", parents=[ruled], help="print the best score and line")
    solve.add_argument(
        "deals", type=_argument(_deal_range), nargs="*", metavar="N", help="a deal, or 1-300"
    )
    solve.add_argument("--json", action="store_true", help="one JSON line for each deal")

    advise = commands.add_parser("advise", parents=[ruled], help="print the loss of each move")
    advise.add_argument("number", type=number, nargs="?", metavar="N", help="a deal")
    advise.add_argument(
        "--after", type=_argument(_moves), default=(), metavar="MOVES", help='such as "7S draw 3S"'
    )
    advise.add_argument("--json", action="store_true", help="one JSON line")
    for command in (solve, advise):
        command.add_argument("--board", metavar="FILE", help="in place of N; - is standard input")

    export = commands.add_parser("export", parents=[personal], help="back up history and settings")
    export.add_argument("file", metavar="FILE", help="- is standard output")
    export.add_argument(
        "--force", action="store_true", help="replace FILE even if something in it would be lost"
    )
    merge = commands.add_parser(
        "import", parents=[personal], help="merge an export into the record"
    )
    merge.add_argument("file", metavar="FILE", help="- is standard input")

    serve = commands.add_parser("serve", parents=[saved], help="run a clubhouse")
    serve.add_argument("--host", default="127.0.0.1", metavar="H", help="default: %(default)s")
    port = _argument(partial(_whole_number, "a port", 0, 65535))
    serve.add_argument("--port", type=port, default=8000, metavar="P", help="default: %(default)s")
    serve.add_argument("--database", metavar="URL", help="default: an SQLite file in DIR")
    count = _argument(partial(_whole_number, "the number of workers", 1, 64))
    serve.add_argument("--workers", type=count, default=1, metavar="N", help="default: %(default)s")
    serve.add_argument(
        "--trusted-proxy",
        type=_argument(_network),
        action="append",
        default=[],
        metavar="IP",
        help="believe X-Forwarded-For from this address or network; may be repeated",
    )
    chore = serve.add_mutually_exclusive_group()
    chore.add_argument("--remove", metavar="NAME", help="remove a player and their data, and exit")
    chore.add_argument("--rename", nargs=2, metavar=("NAME", "NEW"), help="rename one, and exit")
    return parser


def _player(players: Players, name: str | None) -> Player:
    """With several players, a command must not guess whose record is meant."""
    everyone = players.all()
    if name is None and len(everyone) == 1:
        return everyone[0]
    if name is not None and (player := players.find(name)):
        return player
    cause = "several people play here" if name is None else f"nobody here is called {name!r}"
    names = ", ".join(each.name for each in everyone)
    raise PlayerError(f"{cause}. --player takes one of: {names}.")


def _open_window(args: argparse.Namespace, folder: Path) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    board = None
    if args.lone_board is not None:
        from game.commands.boards import read_board

        board = read_board(args.lone_board, args.rules or Rules.WRAP)
    gc.disable()  # collecting during the imports only delays the first frame
    from game.ui.start import play

    player = None if args.player is None else _player(Players(folder), args.player).folder
    asked = {name: value for name, value in vars(args).items() if name in Launch._fields}
    return play(Launch(folder, **asked)._replace(player=player, board=board))


def _run_command(args: argparse.Namespace, folder: Path) -> int:
    players, rules = Players(folder), args.rules or Rules.WRAP
    match args.command:
        case "deal":
            print(deal(args.number))
        case "solve":
            from game.commands import solve

            if args.deals:
                solve.run(args.deals, rules, args.json)
            else:
                solve.run_board(args.board, rules, args.json)
        case "advise":
            from game.commands import advise

            advise.run(args.number, args.board, rules, args.after, args.json)
        case "export":
            from game.commands import transfer

            transfer.export(players, _player(players, args.player), args.file, args.force)
        case "import":
            from game.commands import transfer

            transfer.import_(players, _player(players, args.player), args.file)
        case "serve":
            from game.commands import serve

            serve.run(args)
    sys.stdout.flush()
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):  # a pipe on Windows cannot carry every name
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = _parser()
    args = parser.parse_args(argv, argparse.Namespace(data_dir=None, player=None, rules=None))
    for table in ("deal", "round", "arcade", "tour", "daily", "challenge"):
        if args.command and getattr(args, table):
            parser.error(f"--{table} opens a table, so not with a command")
    if args.command and args.lone_board is not None:
        parser.error("--board opens a table, unless it follows 'solve' or 'advise'")
    if args.challenge and args.rules:
        parser.error("a challenge has its own rules, so --rules does not go with --challenge")
    if args.tour and args.rules not in (None, HAZARD_RULES):
        parser.error(f"the Tour is always played under {HAZARD_RULES}")
    if args.tees and not args.arcade:
        parser.error("--tees goes with --arcade")
    if args.clearable and not args.round:
        parser.error("--clearable goes with --round")
    if args.command in ("solve", "advise"):
        numbered = bool(args.deals if args.command == "solve" else args.number)
        if numbered == (args.board is not None):
            parser.error(f"'{args.command}' takes either a deal number or --board FILE")
    if args.arcade and args.rules not in (None, HAZARD_RULES):
        parser.error(f"Arcade is always played under {HAZARD_RULES}")
    if args.daily and args.rules not in (None, DAILY_RULES):
        parser.error(f"the Daily Deal is always played under {DAILY_RULES}")
    folder = args.data_dir or default_folder()
    try:
        return _run_command(args, folder) if args.command else _open_window(args, folder)
    except (StorageError, SetupError, BoardError, IllegalMoveError) as error:
        parser.error(str(error))
    except NoDisplayError as error:
        parser.exit(1, f"{PROGRAM}: {error}\n")
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        if args.command and reader_has_gone(error):
            # Keep Python's last flush from complaining too.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 1
        language.use(language.ENGLISH)  # under X11 the system's box has only Latin letters
        message = report_crash(error, folder)
        print(f"{PROGRAM}: {message}", file=sys.stderr, flush=True)
        if not args.command:  # someone who started the game from an icon has no terminal
            from game.ui.message_box import show_error

            show_error(message.encode(errors="replace").decode())
        return 1
