"""What each command does around the pipeline, and in `console` how the terminal shows it."""
