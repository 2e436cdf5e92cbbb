# Being kept from what one came for, whatever the business.
source: model-written
situations:
  not be allowed to: {is: hassle, feel: -0.4 anger 0.45 sadness 0.1, say: not let me <action>}
  find nobody to help: {is: poor service, say: nobody to help|ask; no one to help|ask; nobody around|there|available to help; no one around|there|available to help; no staff to help|ask}
  call keeps dropping: {is: poor service, say: keep hanging up; line|call keep dropping|cutting|disconnecting; keep getting disconnected}
  count the time lost: {is: being delayed, say: minutes|hours|days|weeks and counting; <number> minutes|hours|days|weeks waiting}
  not get what was paid for: {is: being cheated, feel: -0.5 anger 0.55 sadness 0.2, say: not get what i pay for; pay for nothing; pay extra for nothing}
  find it other than expected: {is: unexpected event, feel: 0 surprise 0.55, say: than i expect|anticipate|imagine; not what i expect|imagine}
  test positive for an illness: {is: ill health, feel: -0.55 fear 0.5 sadness 0.4, say: test positive; come back positive for}
  go round in circles with officials: {is: hassle, feel: -0.5 anger 0.65 sadness 0.2}
  make a wasted journey: {is: hassle, feel: -0.45 anger 0.5 sadness 0.35}
  have to start all over again: {is: setback, feel: -0.5 anger 0.45 sadness 0.5}
  try everything to no avail: {is: setback, feel: -0.5 anger 0.45 sadness 0.5 despair 0.35}
  one thing after another goes wrong: {is: hassle, feel: -0.55 anger 0.5 sadness 0.45}
  find no step-free way in: {is: unfair treatment, feel: -0.55 anger 0.6 sadness 0.35}
  it goes more smoothly than feared: {is: trouble over, feel: 0.5 joy 0.55 surprise 0.4}
  get there after many tries: {is: achieving something}
