import sys

from game.cli import main

if __name__ == "__main__":
    if sys.argv[1:] == ["--speaker"]:  # an executable's way to `python -m`, for spoken play
        from game.ui.devices import speaker

        speaker.main()
    else:
        sys.exit(main())
