"""Turns summed evidence into a polarity score, and degrees for the emotions and dyads."""
