"""Sasakki: cards, combinations, one deal, and the match."""
