# What can be an aspect, and what a word judges without naming it. docs/aspects.md explains each list.
source: model-written
edges:
  # Aspects are grouped under the nearest of these, through IsA and PartOf.
  - topic Lists delivery, service, price, food, drink, room, lodging, gadget, appliance, software, travel, film
  - topic Lists atmosphere, quality, performance, performance (working), design, usability, location, cleanliness, clothing, vehicle, book, music

  # Whatever WordNet puts under one of these is under its topic too.
  - broad class Lists food, beverage, dish, meal, meat, seafood, fish (food), dessert, cake, bread, sauce, cheese, pasta, vegetable, edible fruit
  - broad class Lists alcohol, wine, beer, cocktail, clothing, footwear, vehicle, software, furniture, home appliance, electronic equipment
  - broad class Lists foodstuff, solid food, nutriment, produce, shellfish, poultry, pastry, sandwich, soup, salad, condiment, herb, liquor, coffee, tea

  # Adjectives that say which kind of thing it is, and so belong to its name: "external speaker", "grilled salmon".
  - kind adjective Lists external/a, internal/a, wireless/a, wired/a, optical/a, digital/a, electric/a, electronic/a, integrated/a, backlit/a
  - kind adjective Lists extended/a, technical/a, graphic/a, numeric/a, magnetic/a, onboard/a, online/a, dual/a, rear/a, front/a, remote/a
  - kind adjective Lists fried/a, grilled/a, roasted/a, roast/a, baked/a, steamed/a, smoked/a, braised/a, seared/a, sauteed/a, poached/a, boiled/a
  - kind adjective Lists mashed/a, stuffed/a, chopped/a, sliced/a, marinated/a, pickled/a, glazed/a, scrambled/a, iced/a, frozen/a, mixed/a, raw/a
  - kind adjective Lists homemade/a, organic/a, vegetarian/a, vegan/a, ethnic/a, spicy/a, outdoor/a, indoor/a, main/a, live/a
  - kind adjective Lists red/a, white/a, black/a, green/a, yellow/a, brown/a, plain/a, barbecued/a, toasted/a, blackened/a, wrapped/a

  # The thing under review as a whole, on which the result's own polarity is the verdict.
  - whole thing Lists product, item, unit, model, brand, machine, device, purchase, buy, company, business, establishment
  - whole thing Lists computer, laptop, notebook, netbook, pc, desktop, macbook, mac, restaurant, eatery, bistro, cafe, joint, place, spot

  # Nouns that name nothing in particular. With "of" they hand on to what follows: "a lot of features".
  - vague noun Lists thing, stuff, way, lot, bit, kind, sort, type, part, piece, one, couple, bunch, number, amount, plenty, ton, load, rest, half
  - vague noun Lists time, moment, minute, second, hour, day, night, evening, morning, afternoon, week, weekend, month, year, today, tonight, tomorrow, yesterday
  - vague noun Lists experience, idea, reason, fact, point, case, matter, chance, opinion, review, star, decision, job, deal, side, end, need, aspect
  - vague noun Lists life, world, people, person, addition, change, difference, result, thanks, question, answer, mind, sense, word, name, news, state
  - vague noun Lists money, dollar, buck, penny, cent, home, city, town, country, trip, visit, occasion, situation, move, try, start, find, pick, bet
  - vague noun Lists problem, issue, complaint, drawback, downside, upside, plus, minus, pro, con, bonus, highlight, favorite, favourite, fan, top, bite
  - vague noun Lists course, investment, bargain, steal, gem, must, mine, area, level, example, luck, attempt, effort, gift, surprise, feeling, heck, hell, right

  # Implied aspects
  - price JudgedBy overpriced, pricey, expensive, inexpensive, cheap, affordable, unaffordable, costly, exorbitant, extortionate, overcharge/v, overprice/v
  - price JudgedBy rip-off/n, ripoff/n, bargain/n
  - taste JudgedBy delicious, tasty, tasteless, yummy, bland, flavorful, flavorless, scrumptious, inedible
  - cleanliness JudgedBy dirty, filthy, spotless, grubby, grimy, unhygienic
  - usability JudgedBy intuitive, unintuitive, unusable, clunky
  - reliability JudgedBy reliable, unreliable, dependable, buggy, glitchy
  - durability JudgedBy durable, sturdy, flimsy, fragile
  - comfort JudgedBy comfy, comfortable
  - speed JudgedBy sluggish, speedy, laggy
  - service JudgedBy attentive, inattentive, unhelpful, courteous, discourteous

  # Verbs that stand for an aspect when they are judged: "easy to use", "runs well".
  - usability JudgedBy use/v, operate/v, navigate/v, learn/v, configure/v
  - setup JudgedBy install/v, set/v, assemble/v
  - performance JudgedBy work/v, run/v, perform/v, boot/v, function/v
  - portability JudgedBy carry/v
  - price JudgedBy price/v, cost/v
  - service JudgedBy serve/v
  - delivery JudgedBy deliver/v, ship/v
  - design JudgedBy design/v, build/v
  - taste JudgedBy taste/v, cook/v, season/v
