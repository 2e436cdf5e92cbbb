# Norms of amount: the limits beyond which an ordinary person would clearly complain or worry.
source: model-written
facts:
  ShouldLast 10 year: roof, double glazing, kitchen worktop, wiring, driveway, conservatory, piano, solar panel, hip replacement, bridge
  ShouldLast 5 year: >-
    boiler, furnace, motor vehicle, vehicle, engine, gearbox, transmission, fridge, refrigerator, freezer, oven, cooker, water heater, heat pump, fence,
    shed, decking, flooring, pacemaker
  ShouldLast 3 year: >-
    furniture, washing machine, dishwasher, dryer, tumble dryer, television, tv, carpet, air conditioner, bike, bicycle, clutch, exhaust, crown,
    lawnmower, treadmill, tap, faucet, marriage
  ShouldLast 2 year: >-
    appliance, laptop, computer, pc, monitor, camera, console, hard drive, car battery, watch, drill, suitcase, tent, stroller, pram, filling, saucepan,
    paintwork, barbecue
  ShouldLast 1 year: >-
    gadget, tool, tyre, tire, coat, jacket, boot, backpack, handbag, wallet, pan, frying pan, knife, glasses, duvet, towel, curtain, rug, brake pad,
    paint, jewellery, jewelry, necklace, belt, helmet, hose
  ShouldLast 6 month: >-
    clothing, product, trainer, bulb, light bulb, lightbulb, cable, charger, umbrella, pillow, sheet, phone case, zip, zipper, wiper, repair,
    water bottle, toy, strap
  ShouldLast 3 month: job, relationship, sock, screen protector, insole, romance, ceasefire
  ShouldLast 3 week: cartridge, ink, toner, filter, toothbrush, hair dye, shampoo, deodorant, toothpaste, salary, paycheck, houseplant, perm, gas bottle
  ShouldLast 1 week: gel nails, eyelash extension, resolution, diet, truce, pocket money, christmas tree
  ShouldLast 4 day: flower, bouquet, manicure, pedicure, groceries, razor, cheese
  ShouldLast 3 day: milk, bread, loaf, fruit, vegetable, lettuce, nail polish, fake tan, tights
  ShouldLast 5 hour: sleep/v, sleep, battery, battery life, charge
  ShouldLast 3 hour: perfume, fragrance, cologne, scent, face makeup, candle, painkiller, pain relief, ice pack
  ShouldLast 1 hour: concert, gig, sunscreen, nappy, diaper
  ShouldLast 20 minute: massage, lesson, hot water, tour, lunch break, therapy session
  ShouldTake 10 second: autofocus, shutter, keystroke, click, page load, unlock/v, lag
  ShouldTake 30 second: load/v, loading, loading screen, load time, search, buffer/v, buffering, refresh/v, webpage
  ShouldTake 2 minute: login, log in/v, connect/v, pair/v, pairing, advert, ad, commercial
  ShouldTake 3 minute: boot/v, boot up/v, startup, boot time, lift, elevator, red light, traffic light
  ShouldTake 6 minute: kettle, toaster, restart/v, reboot/v, reboot, ad break
  ShouldTake 15 minute: >-
    hot drink, cold drink, drink, checkout, check-out, menu, fast food, drive-through, drive-thru, hold time, sign-up, signup, registration, fire engine,
    nosebleed
  ShouldTake 20 minute: ambulance, fire brigade, waiter, sandwich, preheat/v, park/v, survey, questionnaire
  ShouldTake 30 minute: >-
    wait/v, wait, waiting time, wait time, queue/v, queue, line, delay, hold, check-in, checkin, taxi, cab, uber, starter, appetizer, dessert, burger,
    salad, soup, sync/v, police, sermon
  ShouldTake 45 minute: >-
    food, main course, entree, baggage claim, luggage, baggage, security, passport control, customs, boarding, traffic jam, tailback, detour,
    room service, speech, tantrum
  ShouldTake 1 hour: pizza, takeaway, takeout, setup, set-up, update, update/v, upload, upload/v, school run, configuration
  ShouldTake 90 minute: commute, commute/v, haircut, oil change, tow truck, breakdown service
  ShouldTake 2 hour: download, download/v, install/v, meeting, lecture, outage, downtime, interview, appointment, check-up, checkup
  ShouldTake 3 hour: assembly, assemble/v, homework, power cut, blackout, power outage, dryer, tumble dryer, washing machine, hiccup
  ShouldTake 4 hour: dishwasher, emergency room, triage, locksmith
  ShouldTake 6 hour: charge/v, recharge/v, charging, charging time, layover, stopover
  ShouldTake 13 hour: shift, workday, working day
  ShouldTake 1 day: labour, labor, hangover, headache, activation
  ShouldTake 2 day: dry/v, migraine, plumber, callback
  ShouldTake 4 day: fever, diarrhoea, diarrhea, vomiting, bank transfer
  ShouldTake 5 day: reply, reply/v, response, respond/v, answer/v, dispatch, dispatch/v, confirmation, verification
  ShouldTake 10 day: payment, letter, prescription, dry cleaning, jet lag, sore throat
  ShouldTake 2 week: >-
    parcel, delivery, deliver/v, shipping, ship/v, refund, refund/v, replacement, repair, repair/v, fix/v, quote, test result, cold, flu, postage
  ShouldTake 3 week: cough, rash, bruise, payout, reimbursement, exchange, return
  ShouldTake 2 month: invoice, claim, insurance claim, deposit, approval, background check, complaint, rebate, mortgage application
  ShouldTake 3 month: passport, visa, permit, licence, license, referral, tax refund, diagnosis, waiting list, heal/v
  ShouldTake 1 year: renovation, roadworks, conveyancing, job search, job hunt, planning permission
  ShouldTake 2 year: divorce, probate, lawsuit, inquiry, appeal
  AtMost 3 dollar: banana, apple, stamp, carrier bag, pencil, lemon, onion
  AtMost 5 dollar: bottled water, water, crisps, chocolate bar, candy bar, chewing gum, postcard, newspaper, avocado, atm fee
  AtMost 7 dollar: soda, coke, cola, soft drink, lemonade, tea, espresso, croissant, muffin, doughnut, donut, cookie, scone, milk, bagel, cupcake
  AtMost 9 dollar: hot drink, bread, loaf, juice, butter, cereal, bus fare, bus ticket, toothpaste, greeting card, toast
  AtMost 12 dollar: beer, pint, lager, cider, smoothie, milkshake, ice cream, fries, chips, hot dog, popcorn, magazine, taco, deodorant, booking fee
  AtMost 18 dollar: sandwich, soup, dessert, kebab, burrito, wrap, panini, omelette, porridge, delivery fee, delivery charge
  AtMost 25 dollar: >-
    cocktail, burger, cheeseburger, salad, starter, appetizer, ramen, noodles, paperback, cinema ticket, movie ticket, shipping, postage, sock, shampoo,
    toll, light bulb
  AtMost 35 dollar: pizza, pasta, curry, breakfast, risotto, lasagne, lasagna, cable, screen protector, ebook, sunscreen
  AtMost 50 dollar: lunch, brunch, parking, car wash, main course, entree, book, umbrella, lipstick, mascara, towel, late fee, resort fee
  AtMost 70 dollar: t-shirt, phone case, charger, admission, entry fee, dry cleaning, takeaway, takeout
  AtMost 100 dollar: steak, video game, manicure, bouquet, taxi, cab, uber, baggage fee, prescription, copay, toaster, kettle
  AtMost 150 dollar: haircut, shirt, oil change, phone bill, broadband, gym membership, textbook, call-out fee
  AtMost 250 dollar: jeans, sweater, jumper, hoodie, massage, dinner, train ticket, train fare, water bill, backpack
  AtMost 400 dollar: shoe, sneaker, tyre, tire, concert ticket, locksmith, filling, check-up, microwave
  AtMost 500 dollar: electricity bill, gas bill, energy bill, groceries, hotel room, headphones, earbuds, plumber
  AtMost 1000 dollar: glasses, vet bill, car service, printer, vacuum, coat, car payment
  AtMost 1600 dollar: phone, smartphone, tablet, washing machine, dishwasher, repair, flight
  AtMost 3500 dollar: laptop, fridge, mattress, television, tv, rent, car insurance, root canal
  AtLeast 10 dollar: hourly rate, hourly wage, hourly pay
  AtLeast 15000 dollar: annual salary, annual income
  AtMost 38 celsius: fever, body temperature, temperature, baby, child, toddler, patient
  AtLeast 35 celsius: body temperature, shower, hot tub, bath, hot water
  AtMost 29 celsius: indoor quarters, room, carriage, cabin, gym
  AtLeast 15 celsius: indoor quarters, room, thermostat
  AtMost 8 celsius: fridge, refrigerator, chiller
  AtMost 0 celsius: freezer
  AtMost 14 celsius: cold drink
  AtLeast 50 celsius: hot drink, hot food, sauna
  AtLeast 22 celsius: pool, swimming pool
  AtLeast 30 celsius: radiator
  AtMost 36 celsius: weather, tent
  AtMost 50 celsius: phone, battery, tablet
  AtMost 90 celsius: cpu, gpu, processor, laptop
  AtMost 115 celsius: engine, coolant
  AtLeast 20 percent: battery, charge, signal, ink, toner, fuel, disk space, free space
  AtLeast 30 percent: reservoir, turnout, approval rating, occupancy
  AtLeast 50 percent: score, exam, grade, mark, test score, pass rate, survival rate, success rate, satisfaction, score/v
  AtLeast 75 percent: attendance, battery health, accuracy, punctuality
  AtLeast 92 percent: oxygen, oxygen level, oxygen saturation, saturation
  AtLeast 98 percent: uptime, availability
  AtMost 5 percent: inflation, error rate, failure rate, packet loss, defect rate, mortality, transaction fee
  AtMost 8 percent: unemployment, mortgage rate, hba1c, a1c
  AtMost 15 percent: interest rate, rent increase, price rise, price increase, surcharge, churn, dropout rate
  AtMost 25 percent: commission, service charge, interest
  AtMost 35 percent: apr, body fat
  AtMost 75 percent: humidity
  AtMost 92 percent: cpu usage, memory usage, disk usage
  AtLeast 2 percent: pay rise, pay raise, raise
  AtLeast 8 percent: tip
  AtLeast 3 star: rating, review, hotel, restaurant, product, app, film, movie, book, hygiene rating, safety rating, rate/v, seller, driver
  AtLeast 580: credit score
  AtLeast 2: gpa
  AtMost 145: blood pressure
  AtLeast 85: blood pressure
  AtMost 110: resting heart rate, resting pulse
  AtLeast 40: heart rate, pulse
  AtMost 240: cholesterol
  AtMost 200: blood sugar, glucose
  AtMost 30: bmi
  AtLeast 17: bmi
  AtMost 150: ping, latency, aqi, air quality index
  AtLeast 24: frame rate, framerate, fps
  AtMost 35: class size
  AtMost 55 decibel: fridge, refrigerator, freezer, bedroom, hotel room, laptop, computer, air purifier
  AtMost 65 decibel: dishwasher, air conditioner, fan, heat pump, office, neighbour, neighbor, dehumidifier, snoring
  AtMost 85 decibel: washing machine, vacuum, restaurant, traffic, noise, car, hairdryer
  AtLeast 70 decibel: warning sounder
  AtLeast 10 mbps: internet, broadband, wifi, wi-fi, connection, download speed, internet speed, download, router
  AtLeast 2 mbps: upload, upload speed, mobile data
  AtLeast 20 mpg: car, fuel economy, hatchback, sedan
  AtLeast 35 mpg: hybrid, motorbike, motorcycle
  AtLeast 13 mpg: van, suv, pickup
  AtMost 145 kph: car, motorbike, motorcycle, driver, taxi, drive/v, van
  AtMost 120 kph: bus, lorry, truck, coach
  AtMost 70 kph: wind, gust
  AtLeast 15 kph: traffic
  AtMost 3 kilogram: laptop
  AtMost 300 gram: phone, smartphone
  AtMost 450 gram: headphones, headset
  AtMost 1 kilogram: tablet, e-reader
  AtMost 9 kilogram: schoolbag, vacuum
  AtMost 15 kilogram: stroller, pushchair, carry-on, hand luggage
  AtMost 25 kilogram: suitcase, luggage, backpack, bike, bicycle
  AtLeast 2.4 kilogram: newborn, birth weight
  AtLeast 120 gram: steak
  AtMost 1500 calorie: meal
  AtMost 900 calorie: salad, sandwich, breakfast, dessert
  AtMost 500 calorie: snack, hot drink, smoothie, muffin, cookie
  AtMost 100 kilometre: commute
  AtMost 2 kilometre: bus stop, car park, parking
  AtMost 20 kilometre: supermarket, pharmacy, school, detour
  AtMost 60 kilometre: hospital, doctor, dentist, vet
  AtMost 3 kilometre: tailback, traffic jam
  AtMost 100 metre: queue
  AtLeast 100 metre: visibility
  AtLeast 5 metre: wifi range, bluetooth range, wireless range, hose
  AtLeast 60 centimetre: cord, cable, power cord, charging cable
  AtLeast 2 metre: ceiling
  AtMost 5 centimetre: pothole, floodwater
  AtMost 40 centimetre: snow, snowfall
  AtLeast 150 kilometre: electric car, ev
  AtMost 250000 kilometre: mileage, odometer
  AtLeast 16 gigabyte: hard drive, ssd
  AtLeast 4 gigabyte: ram
  AtMost 0.5 litre: blood loss
