"""One module a screen, whose SCREEN says what to show, which choices, and what each choice does."""
