"""What the `solitaire` command can do. Each module with `add_arguments` and `run` is one command."""
