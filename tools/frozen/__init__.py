"""Start-up hooks of the executables, which build.spec puts before main.py."""
