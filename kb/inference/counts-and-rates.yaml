# Norms of how many, how often, how late and how far, and of amounts by the hour, the day or the year.
source: model-written
classes:
  school subject: >-
    maths, math, mathematics, physics, chemistry, biology, history, geography, science, algebra, calculus, economics, spelling, test, quiz, exam, essay, coursework,
    assignment, paper, module, midterm
  teaching group: class, classroom, lesson, seminar, tutorial
  shared sleeping room: bedroom, room, cabin, cell, tent, caravan, flat, apartment, bedsit
  shared facility: bathroom, toilet, shower, kitchen, loo, sink, fridge, washing machine, printer, computer, textbook, desk
  small vehicle: car, taxi, cab, canoe, rowing boat
  public event: concert, gig, wedding, funeral, show, play, recital, lecture, talk, launch, reading, exhibition, rally, match, premiere, festival, opening
  nearby need: toilet, bathroom, loo, shower, tap, socket, lift, exit, bin
  local amenity: >-
    shop, supermarket, pharmacy, chemist, school, station, bus stop, beach, centre, center, post office, bank, playground, cash machine, nursery, gym, office, work
  awaited date: >-
    appointment, scan, operation, surgery, consultation, slot, hearing, delivery, repair, refund, check-up, referral, test, installation, visit, opening, availability
  regular service: bus, train, tram, metro, subway, shuttle, ferry
  alcoholic serving: beer, pint, drink, shot, whisky, vodka, cocktail, wine, gin, lager
  warm interior: >-
    classroom, office, ward, nursery, house, flat, apartment, home, bedroom, kitchen, lounge, living room, library, shop, waiting room, hall, dorm, studio, workshop,
    indoors, bus, train
  money store: account, bank account, wallet, purse, savings, balance, pension pot, bank, budget
  borrowed money: loan, mortgage, overdraft, credit card
facts:
  AtMost 35 people: teaching group, teacher
  AtMost 5 people: shared sleeping room, small vehicle
  AtMost 2 people: bed, mattress, seat
  AtMost 8 people: shared facility, carer, childminder
  AtMost 12 people: nurse, midwife, lift, elevator, dinghy, waiter, dorm
  AtMost 20 people: queue, line, minibus, checkout line
  AtMost 150 people: waiting list
  AtLeast 8 people: public event, audience, congregation
  AtMost 3 time: >-
    call/v, ring/v, phone/v, email/v, ask/v, chase/v, remind/v, take/v, wake/v, restart/v, reboot/v, reinstall/v, reset/v, redo/v, resend/v, repeat/v, transfer/v,
    reschedule/v, postpone/v, explain/v, contact/v, retake/v, resit/v, rebook/v, recharge/v, rewrite/v, complain/v, repair/v, replace/v, buffer/v, interrupt/v, need/v
  AtMost 2 time a day: charge/v
  AtMost 2 time a week: break/v, flood/v, trip/v
  AtMost 100 item: email, message, notification, ticket, essay, invoice
  AtMost 10 item: form, error, typo, bug, advert, ad, pill, tablet, stitch, password, exam, mistake, bite, pothole
  AtMost 5 item: meeting, deadline, filling, interview, assignment
  AtMost 2 item: layover, stopover, detention
  AtMost 4 item a day: alcoholic serving, cigarette, nap, energy drink
  AtMost 6 item a day: coffee, espresso, meeting, soda, cola
  AtLeast 2 item a day: meal, bus, train
  AtLeast 5 item a day: customer, visitor
  AtLeast 5 people a day: shop, cafe, restaurant, stall, museum
  AtMost 60 hour a week: work/v, shift, job, study/v
  AtMost 15 hour a week: overtime, commute/v, commute, homework, meeting, paperwork, drive/v, travel/v
  AtMost 5 hour a day: screen time, scroll/v, queue/v, housework, cry/v
  AtLeast 5 hour a day: sleep/v, sleep
  AtLeast 12 hour a day: electricity, power, heating, running water
  AtLeast 10 day a year: leave, holiday, vacation, annual leave, time off, day off
  AtLeast 9 dollar a hour: pay/v, earn/v, make/v, get/v, job, wage, pay, offer/v
  AtLeast 12000 dollar a year: salary, earn/v, job, wage, income
  AtLeast 6000 dollar a year: pension
  AtMost 12 dollar a hour: parking, car park, wifi
  AtMost 100 dollar a month: subscription, app, streaming, gym, broadband, phone plan, internet, membership
  AtMost 600 dollar a month: electricity, heating, gas, energy, water, insurance
  AtMost 700 dollar a day: hotel, room, motel
  AtMost 120 dollar a day: hostel, campsite, childcare, nursery, parking
  AtMost 20 minute late: >-
    transport, regular service, flight, taxi, guest, doctor, waiter, food, meal, pizza, meeting, appointment, start/v, arrive/v, leave/v, come/v, land/v, run/v
  AtMost 1 hour apart: regular service
  AtLeast 3 hour apart: wake/v, crash/v, restart/v, reboot/v, disconnect/v, charge/v, recharge/v, drop/v, freeze/v, beep/v, vomit/v, stall/v, cut/v, interrupt/v
  AtLeast 15 minute apart: advert, ad, commercial, pop-up, notification
  AtLeast 6 month apart: replace/v, repair/v, break/v, service/v
  AtMost 3 month ahead: awaited date
  AtMost 1 hour away: local amenity, hospital, doctor, ambulance, vet, dentist, airport
  AtMost 5 mile away: beach, sea, seafront, centre, center, shop, supermarket, pharmacy, station, playground, cash machine
  AtMost 1 mile away: nearby need, bus stop, car park, parking, ski lift, slope
  AtMost 10 minute away: nearby need
  AtMost 200 metre: nearby need
  AtMost 10 kilometre: local amenity
  AtLeast 40 percent: school subject
  AtMost 50 percent: rent, mortgage, childcare, tax, fee, repayment, bill
  AtMost 25 percent: borrowed money, agent, agency, platform
  AtLeast 25 dollar: money store
  AtLeast 15 celsius: warm interior
  AtMost 30 celsius: warm interior
  AtLeast 20 celsius: incubator
  AtLeast 120 celsius: oven
  AtMost 8 celsius: milk, vaccine
  AtLeast 150 kilometre: tank, range, full charge
  AtLeast 10000 kilometre: tyre, tire, clutch, engine, brake pad, gearbox
  AtLeast 200 kilometre: running shoe, trainer
  AtMost 20 kilogram: toolbox, school bag
  AtLeast 100 millilitre: coffee, soup, beer, juice
  AtMost 120 kph: drive/v, driver
  AtMost 400 dollar: electrician, mechanic, call-out, callout, cleaner, window cleaner, towing, tow
  AtMost 20 dollar: aspirin, plaster, bandage, egg, rice, sugar, flour, salt, soap, toilet paper, toothbrush, battery, pen, notebook, ice, napkin, photocopy
  AtMost 60 dollar: wine, chicken, fish, sushi, cake, pie, buffet, bus, museum, cinema, laundry, key
  ShouldTake 30 second: page, web page, website, site, tab
  ShouldTake 3 minute: hot water, card machine
  ShouldTake 20 minute: coffee, tea, water, lifeboat, operator, receptionist, cashier
  ShouldTake 45 minute: table, breakfast, steak, pasta, curry, call, phone call, form
  ShouldTake 1 hour: dinner, school bus, roadside assistance, rescue, admission
  ShouldTake 1 week: email, package, card, medication, medicine, part, engineer, technician, electrician, landlord, wage
  ShouldTake 3 month: result, biopsy, scan, operation, decision, certificate, sofa, furniture, reimburse/v, approve/v, process/v
  ShouldLast 3 hour: power bank, torch, flashlight, oxygen, anaesthetic, lipstick, makeup, mascara
  ShouldLast 6 month: shoe, sandal, glove, jeans, headphones, earbuds, kettle, toaster, blender, mug, bag, lock, tool, plant, glue, patch, seal, dye
  ShouldLast 3 year: mattress, sofa, window, door, gutter, patio, worktop, implant, denture, tractor
  ShouldLast 2 day: tank, balloon, tan
  AtLeast 10 percent: phone, laptop, tablet, tank
  AtLeast 15 minute: lunch break, lunch hour, massage, lesson
  AtLeast 3 minute: consultation, doctor, appointment
  AtLeast 7 sqm: room, bedroom, office, kitchen
  AtLeast 20 sqm: flat, apartment, house
  AtLeast 1 dollar: rise, raise, pay rise, tip, bonus, refund, compensation, dividend, payout
  AtMost 500 dollar: jab, injection, vaccination, consultation, x-ray, blood test, ticket, fine, callout
  AtMost 4 item a year: cold, infection, puncture, power cut, breakdown
  AtMost 4 gigabyte: app, update, attachment
  AtLeast 3 hour: battery, charge
  AtLeast 1 week: notice
  ShouldLast 1 week: pen, biro, marker, lighter, blade
  AtLeast 10 day: annual leave, holiday allowance, holiday entitlement, maternity leave
