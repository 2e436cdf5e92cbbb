# What the form of a sentence does, whatever its words. The rules evoke these; no phrasing does.
source: model-written
situations:
  asking a question: {feel: 0 anticipation 0.3 surprise 0.2 curiosity 0.3}
  asking for a reason: {feel: -0.1 surprise 0.15 anger 0.1}
  saying no: {feel: -0.1 sadness 0.05 anger 0.05 disapproval 0.15}
  looking ahead: {feel: 0 anticipation 0.2}
  making a wish: {feel: -0.05 anticipation 0.3 sadness 0.15}
  giving an order: {feel: 0 anticipation 0.1 dominance 0.2}
  going too far: {feel: -0.4 disgust 0.15 anger 0.15 sadness 0.1 disapproval 0.3}
  falling short: {feel: -0.35 sadness 0.2 anger 0.1 disapproval 0.3}
  having reservations: {feel: -0.1}
  being sarcastic: {feel: -0.3 anger 0.35 disgust 0.2 cynicism 0.4}
