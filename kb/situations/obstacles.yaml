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
