# From evidence to degrees and labels, as docs/results.md explains. The thresholds are fitted: kb/fitted/thresholds.json.
# An emotion's degree is gain × evidence / sqrt(evidence² + reserve²). The reserve is this, or the mean evidence of the eight if that is more.
reserve: 1.0
# The polarity is (good - bad) / sqrt((good + bad)² + reserve²).
polarity reserve: 1.2
ambiguous:
  # Conflict: the weaker side has at least this much evidence, and this share of the stronger side's.
  conflict: 0.3
  share: 0.5
  # Too weak to call: the score's size is between these.
  faint from: 0.17
  faint to: 0.3
# A long text holds a little of everything, so a label must stand out. Its degree is at least `stands out` times what the mean
# of the eight has above `mixed from`. A few sentences may well hold three or four feelings, and are below that.
mixed from: 0.22
stands out: 2.5
# How much the two emotions together count toward a dyad. With the usual share they rank it but never make it present:
# a sad and angry complaint is not envy. The dyads listed are what their two emotions together really mean.
usual share: 0.25
shares: {optimism: 0.8, anxiety: 0.6, delight: 0.6, contempt: 0.4, love: 0.35, pessimism: 0.6}
intensity:
  # The strength of the leading word from which an emotion takes its basic and its intense name.
  basic: 0.6
  intense: 0.88
  # A word leads before a recognised situation, if it gives this share of what that gives.
  own words: 0.35
  # The rules that move it up or down one name.
  raised by: strong-intensifier, swearing-intensifies-praise
  lowered by: diminisher
  # These two of Plutchik's names mean more than "a little of it". They are kept for these words, and for the situations below those named.
  reserved:
    boredom: >-
      boredom, bored, boring, bore, tedium, tedious, ennui, monotony, monotonous, dull, apathy, apathetic, indifference, indifferent, uninterested,
      uninteresting, disinterest, unenthusiastic, humdrum, repetitive, tiresome, dreary, yawn, snooze, snoozefest, meh, 🥱, bored stiff, bored to tears, bored to death, tedious time
    distraction: distraction, distracted, distract, distracting, preoccupied, sidetracked
