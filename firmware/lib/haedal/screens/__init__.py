"""One module a screen, named by its SCREEN: what to show, which choices, and what each choice does.

A game's package tells the shared screens about it:

    PLAYERS                  how many can play
    WAYS                     its ways to play, the default first
    STARTS                   the buttons that start a match
    preset()                 a second set of house rules, if it has one
    usual_screens(match)     the few that come up all the time, which are kept in memory
    screen_for(match)        the screen for the match as it stands

and its modules `words` (entries, results and the verdict, as text), `extras` (its lines of the menu)
and `help` are loaded when they are needed.
"""
