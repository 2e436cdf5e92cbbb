# Numbers, units, and the words that say what an amount is the amount of.
source: model-written
# Dimension → size → names. Everyday prices are rough, so pounds and euros count as dollars.
units:
  duration:
    1: second, sec, secs
    60: minute, min, mins
    3600: hour, hr, hrs, h
    14400: morning, afternoon, evening
    86400: day, night
    172800: weekend
    604800: week
    1209600: fortnight
    2630000: month
    31560000: year, yr, yrs
    315600000: decade
  money: {1: "$, £, €, dollar, buck, euro, quid, pound, usd", 0.01: "cent, pence, p", 1000: grand}
  temperature: {1: "celsius, centigrade, c, °c, degree, °"}
  fahrenheit: {0.5556: "fahrenheit, f, °f"}
  weight: {1: "gram, g", 1000: "kilogram, kilo, kg", 454: "lb, lbs", 28: "ounce, oz", 6350: stone, 1000000: "tonne, ton"}
  length: {0.001: "millimetre, millimeter, mm", 0.01: "centimetre, centimeter, cm", 0.0254: inch, 0.305: "foot, feet, ft", 0.914: yard, 1: "metre, meter", 1000: "kilometre, kilometer, km", 1609: mile}
  volume: {0.001: "millilitre, milliliter, ml", 1: "litre, liter", 4: gallon}
  share: {1: "%, percent"}
  loudness: {1: "decibel, db"}
  bandwidth: {0.001: "kbps, kilobit", 1: "mbps, megabit", 1000: "gbps, gigabit"}
  storage: {0.001: "megabyte, mb", 1: "gigabyte, gb", 1000: "terabyte, tb"}
  speed: {1: kph, 1.609: mph}
  area: {1: "sqm, square", 0.093: sqft}
  economy: {1: mpg}
  rating: {1: star}
  energy: {1: "calorie, kcal"}
numbers: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15,
  sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
  hundred: 100, thousand: 1000, million: 1000000, dozen: 12, noon: 12, midday: 12, midnight: 24, half: 0.5, quarter: 0.25}
# These are numbers only before a unit.
vague numbers: {a: 1, all: 1, single: 1, couple: 2, few: 3, several: 4}
# Minutes, before an hour on the clock.
dial: {half past: 30, quarter past: 15, five past: 5, ten past: 10, twenty past: 20, quarter to: -15, five to: -5, ten to: -10, twenty to: -20}
rates: {square metre: sqm, square meter: sqm, square foot: sqft, mile to the gallon: mpg, mile per gallon: mpg, mile a gallon: mpg, mile a hour: mph, mile per hour: mph, kilometre a hour: kph, kilometre per hour: kph}
# With these a bare number is money.
paying: cost, charge, pay, bill, quote, spend, owe
# They may stand inside an amount: "two and a half whole hours".
fillers: "-, and, a, of, whole, full, entire, solid, more, business, working"
# Celsius or Fahrenheit, by the size.
degrees: degree, °
# As an object, these say by how much: "prices rose ten percent".
measures: "%, percent, point, degree, dollar, pound, euro, cent, half, third, quarter, lot, bit, time, place, foot, inch, metre, meter, kilo"
# A number after these names and does not count.
labels: size, room, seat, gate, floor, table, version, model, number, platform, set, bus, gauge, flat
# After these a duration is a date or an age.
no extent: ago, old, early, earlier, before, pregnant, prior
# The verbs that give a thing's measure, how long it lasted, and how long it took.
measuring: be, cost, charge, pay, weigh, reach, hit, read, get, score, measure, run, come, go, stand, show, have, drop, fall, rise, give, manage, earn, make, want, ask, spend, average, stay, say, leave, tip, offer, deliver, do, hold, contain, rate, take, bill, quote, lose, owe, sell, set, sit, keep, use, leave
lasting: last, survive, hold, live, endure, work, run
taking: take, wait, arrive, come, be, spend, need, require, show, turn, deliver, ship, get, sit, stand, queue, respond, reply, answer, appear, reach, send, receive
# What broke after a time lasted that long.
until: after, within, in, inside
# What a bare number counts. Any other noun is people, if it is somebody, or else an item.
counts: {people: people, item: item, time: time, attempt: time, try: time, go: time, call: time, visit: time, trip: time, reminder: time, tries: time}
# Before a period these make a rate: "a day", "this week".
each: a, per, every, each, this, last, one
# A word after a duration, or before it, that says what it measures.
qualifiers: {late: late, overdue: late, behind: late, away: away, from: away, "every …": apart}
# A bare number said of these is in degrees.
gauges: temperature, fever, thermometer, thermostat
# What an amount is for, or where it holds, follows these.
settings: for, on, to, in, at, inside
# Before a goal's figure, these make it a limit or a time of day.
at most: by, under, within, before, below
at least: least, over, above, after
clock: at, by, before, until, till, for, around, after
finishing: finish, start, open, begin, leave, deliver, be, wake, serve, seat, get, ring, go, end, close, return, ready
# With these, a greater distance is better.
covering: run, walk, swim, cycle, ride, jump, throw, climb, cover, manage, reach, range, do, get, go, hike, row
# With these, more is better.
earning: raise, earn, save, sell, collect, win, fetch, score, refund, offer
# The better, or the earlier, comes first.
orders:
  weekday: monday, tuesday, wednesday, thursday, friday, saturday, sunday
  month: january, february, march, april, may, june, july, august, september, october, november, december
  soonness: yesterday, now, today, tonight, tomorrow, next
  grade: a, b, c, d, e, f
  medal: gold, silver, bronze
  rank: first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth
  result: distinction, merit, pass
cycles: weekday, month
