"""A module for each name in `haedal.rules.GAMES`.

`line(event)` gives an event's line, or a comment if it only informs. A module may also have:

    OPENERS                  kinds of event that are written below a blank line
    FLEETING                 kinds that are written only as the match's last event
    remarks(game, people)    comments for the end of a record, above the totals
"""
