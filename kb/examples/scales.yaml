# Sentences for the kinds of more and less in kb/things/scales.yaml.
source: model-written
examples:
  agreeable timing: |
    We were in and out in ten minutes.
    It took no time at all.
    sorted before id finished my coffee
    Everything ran right on schedule.
    It was ready a day sooner than they said.
  time wasted: |
    It took the whole afternoon for a five-minute job.
    We were there for ages.
    thats three hours im not getting back
    The process drags on for weeks.
    Forty minutes went by and nothing had moved.
  ample amount: |
    There was more than enough for everyone.
    You get loads for your money.
    so much to choose from
    It has room for everything and then some.
    They don't skimp.
  meagre amount: |
    There was barely enough for one.
    You need a magnifying glass to find the chicken.
    is that all you get
    It hardly holds anything.
    They are very stingy with it.
  change for the better: |
    Things have improved a great deal.
    It's so much better than it was.
    finally starting to look up
    The numbers are moving the right way at last.
    It gets a little easier every week.
  change for the worse: |
    Things have gone downhill.
    It gets worse every year.
    was fine before they changed it
    The situation has deteriorated sharply.
    Standards have really slipped.
  physical comfort: |
    You sink right into the seats.
    I can wear them all day and forget they're on.
    so soft and cosy
    It sits nicely in the hand.
    The room was just the right temperature.
  physical discomfort: |
    My knees were jammed against the seat in front.
    It digs in after ten minutes.
    so hot and stuffy in here
    We kept our coats on through the whole meal.
    The chairs are like sitting on concrete.
  sound construction: |
    It's built like a tank.
    Feels solid, with no give anywhere.
    dropped it twice and not a mark
    Every joint is tight and square.
  shoddy construction: |
    It creaks and flexes when you pick it up.
    The plastic is paper thin.
    feels like it'll snap any second
    None of the panels line up.
  food served right: |
    Everything was cooked just as it should be.
    The fish flaked at the touch of a fork.
    juicy, hot and seasoned just right
    The bread was still warm from the oven.
  food served wrong: |
    The chicken was dry and the rice was mush.
    The sauce had split.
    still frozen in the middle
    The bread was as hard as a brick.
  gripping storytelling: |
    A taut, clever story that never lets go.
    The writing is sharp and the characters feel real.
    every scene earns its place
    The director builds the tension masterfully.
  limp storytelling: |
    A thin plot padded out with cliches.
    The script goes nowhere and takes its time about it.
    flat characters, zero tension
    The film never finds a reason to exist.
  hard to operate: |
    It takes six menus to change one setting.
    The buttons are too fiddly to press.
    needed a video just to turn it on
    The controls make no sense.
  easy to operate: |
    My grandmother worked it out in a minute.
    I never needed the manual.
    just plug it in and go
    The controls are right where you expect them.
  unwanted rate rises: |
    Crime has climbed for the third year running.
    Unemployment is at a record high.
    the death toll keeps going up
    Pollution in the city has doubled.
  unwanted rate falls: |
    Crime has dropped by a third.
    Unemployment is at its lowest in decades.
    far fewer road deaths this year
    Child poverty has halved.
