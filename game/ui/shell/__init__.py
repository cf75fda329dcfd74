"""What every scene stands on: the stack, the screen, jobs and dialogs."""
