# Sentences in which each situation of obstacles holds.
source: model-written
examples:
  not be allowed to: |
    They wouldn't let us sit outside, though every table was free.
    apparently im not permitted to change my own booking
    The guard barred her from going back for her coat.
    I was told I couldn't bring my bag in.
    His parents forbade him to go.
    We were turned away at the gate for having the wrong shoes.
    The system blocks me from choosing another date.
  find nobody to help: |
    I walked the whole building and couldn't find one member of staff.
    rang the bell 3 times, not a soul
    She looked round for someone to ask, but the hall was deserted.
    There wasn't anyone on duty when the barrier stuck.
    Every counter was unmanned.
    We stood there with our cases and no one came.
    He needed a hand with the machine and the booth was empty.
  call keeps dropping: |
    That's the fourth time the line has gone dead on me.
    cut off AGAIN mid sentence
    Each time she got through, the call ended by itself.
    I redial, explain, and click, gone.
    We can't get two minutes without being disconnected.
    Your phone system keeps throwing me off.
    He rang back three times and lost them three times.
  count the time lost: |
    Fifty minutes so far and no sign of movement.
    day 19, still waiting
    That's three hours of my life I won't get back.
    It has now been six weeks since I applied.
    She had been sitting there since nine, and it was gone two.
    Two whole afternoons wasted on this.
    We're into the fourth hour now.
  not get what was paid for: |
    I paid for priority and queued with everyone else.
    forked out for the sea view, got the car park
    They were charged for ten lessons and given six.
    The premium package included none of what was listed.
    She bought an hour and was shown out after thirty-five minutes.
    What exactly was the extra forty for?
    We spent more on next-day service and it took a week.
  find it other than expected: |
    I'd pictured something much bigger.
    huh, not at all how i thought it would be
    The town was quite different from the one in her head.
    I assumed it would be sweet, and it's salty.
    He had been ready for an old man, and a student opened the door.
    It turned out to be a comedy, which I hadn't bargained for.
    The job is nothing like I imagined, neither better nor worse.
  test positive for an illness: |
    Two lines on the swab this morning.
    welp, ive got covid
    The lab confirmed that she has strep.
    My results show I've caught it.
    His sample came back with the infection in it.
    All four of us have now been confirmed with flu.
    The clinic rang to say the screening had found hepatitis.
  go round in circles with officials: |
    I need an address to get the card and the card to get an address.
    office A says ask office B. office B says ask office A
    She was sent to a fourth window for a stamp from the first.
    They've asked for the same certificate three times.
    By the time one form is approved, the other has expired.
    His permit was lost in a loop between two departments.
    Months of red tape and I'm back where I began.
  make a wasted journey: |
    We drove two hours and it was shut.
    came all the way in and the appointment's been cancelled
    She crossed the city to be told to come back tomorrow.
    I got there and they didn't have it after all.
    He climbed to the office and found it had moved.
    Three buses, for nothing.
    The website said open, and the padlock said otherwise.
  have to start all over again: |
    They lost my file, so it's back to the beginning.
    dropped a stitch 40 rows ago, unpicking the lot
    One missing signature meant she had to reapply from scratch.
    We're at square one again.
    He tore out a month's work and began anew.
    I've been put to the bottom of the list and must do it all over.
    The whole process has to be repeated.
  try everything to no avail: |
    I've followed every suggestion and nothing makes any difference.
    out of ideas, none of it works
    She had phoned, written and gone in person, all for nothing.
    Whatever I do, it comes out the same.
    He pushed, pulled and oiled it, and it would not budge.
    We have exhausted every option.
    It's like banging my head against a wall.
  one thing after another goes wrong: |
    Missed the bus, spilled my coffee, and now it's raining.
    can ONE thing go right today
    First the car, then the boiler, then her tooth.
    It's been one of those weeks.
    No sooner had he fixed one problem than the next arrived.
    Everything that could go wrong has.
    And to top it all, the bag split.
  find no step-free way in: |
    The "accessible" entrance has three steps.
    no ramp, so i sat outside in my chair while they ate
    She couldn't get her walker through the door.
    The only toilet is down a flight of stairs, which I can't manage.
    His wheelchair was left on the platform because nobody brought the ramp.
    There's no lift, so Dad missed the ceremony.
    The kerbs have no drops and my scooter can't get across.
  it goes more smoothly than feared: |
    I'd set aside the whole day and was out in ten minutes.
    that was... painless?
    She had braced for a fight, and they simply said yes.
    No queue, no forms, no fuss after all.
    All that dread, and it was over in a moment.
    He expected to be sent away, but the clerk stamped it at once.
    The move went off without any of the trouble we'd imagined.
  get there after many tries: |
    Seventh attempt, and it finally worked.
    took me all year but i DID it
    She kept at it until the door opened.
    After endless calls I have the permit in my hand.
    He failed a dozen times and managed it on the thirteenth.
    Persistence paid off in the end.
    We wouldn't give up, and at last they agreed.
