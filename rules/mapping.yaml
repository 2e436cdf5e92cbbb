# From summed evidence to degrees and labels. docs/accuracy.md says how these few settings were chosen.
# This much evidence for an emotion makes its input to the fuzzy system one half.
half: 0.6
polarity:
  # The score is (good - bad) / sqrt(reserve² + (good + bad)²).
  reserve: 1.0
  negative below: -0.18
  positive above: 0.22
ambiguous:
  # Conflict: the weaker side has at least this much evidence, and this share of the stronger side's.
  conflict: 0.3
  share: 0.5
  # Too weak to call: the score's size is between these.
  faint from: 0.17
  faint to: 0.3
# The degree at which an emotion is present.
present: {joy: 0.12, trust: 0.14, fear: 0.34, surprise: 0.26, sadness: 0.19, disgust: 0.37, anger: 0.25, anticipation: 0.2, love: 0.26, optimism: 0.23, pessimism: 0.2}
# A strong emotion overshadows the others: each one's threshold moves this share of the way up to the strongest degree.
shadow: 0.2
# The degrees at which the dominant emotion takes its basic and its intense name.
basic: 0.5
intense: 0.825
dyads:
  present: 0.33
  # How much the two emotions together count toward a dyad. With the usual share they rank it but never make it present:
  # a sad and angry complaint is not envy. The dyads listed are what their two emotions together really mean.
  usual share: 0.3
  shares: {optimism: 0.9, anxiety: 0.7, delight: 0.7, contempt: 0.5, love: 0.4, pessimism: 0.7}
