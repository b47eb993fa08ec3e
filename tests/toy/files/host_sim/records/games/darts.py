"""Darts in a record."""

from haedal.rules.darts.game import HIT

from host_sim.records.forms import Form
from host_sim.records.notation import Notation


class Darts(Notation):
    FORMS = (Form("SEAT hits NUMBER", HIT),)


NOTATION = Darts
