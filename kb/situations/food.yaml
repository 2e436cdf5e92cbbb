# Eating out and cooking: what diners report of the food, the table and the bill.
source: model-written
classes:
  table staff: waiter, waitress, bartender, barista, hostess, maitre d, sommelier
  crisp food: fries, chips, crust, pizza, toast, batter, pastry, nachos, tempura, waffle
  cooked meat: steak, chicken, pork, beef, lamb (meat), brisket, ribs, burger, meat, turkey (meat), duck (meat)
situations:
  # Things in the food
  foreign body in food: {is: tainted food, feel: -0.75 disgust 0.9 anger 0.3 surprise 0.2}
  hair in the food: {is: foreign body in food, say: hair in <meal>; hair in my food|drink; hair on my plate; pull hair out of <meal>}
  insect in the food: {is: foreign body in food, say: <insect> in <meal>; bug|worm|maggot|slug in <meal>; fly in my drink|wine; <insect> on my plate}
  hard object in the food: {is: foreign body in food, feel: -0.75 disgust 0.7 fear 0.4 anger 0.45, say: piece of plastic|glass|metal in <meal>; find plastic|glass|metal in <meal>; fingernail|staple|bandaid in <meal>}
  grit in the food: {is: foreign body in food, feel: -0.5 disgust 0.6, say: sand|grit|dirt in <meal>; eggshell in <meal>; unwashed lettuce|salad}
  mould on the food: {is: tainted food, say: mould|mold on <meal>; mouldy|moldy <meal>; fuzz on <meal>}
  food has turned: {is: tainted food, say: <meal> smell|taste off; milk be sour|curdled; meat|fish|milk go bad; slimy chicken|ham|lettuce; smell like ammonia}
  food is out of date: {is: tainted food, feel: -0.55 disgust 0.65 anger 0.35, say: expired <meal>; <meal> be out of date; past expiration|expiry date; past sell by date}
  poultry is served raw: {is: tainted food, feel: -0.7 disgust 0.75 anger 0.35 fear 0.25, say: chicken|pork be raw|pink; raw in middle; still raw inside; undercook <meal>}
  fall ill after a meal: {is: tainted food, feel: -0.8 disgust 0.75 anger 0.35 fear 0.3, say: food poisoning; sick after eating; throw up after eating; <meal> make me sick; <meal> give me diarrhea|diarrhoea}
  be served an allergen: {is: mishap, feel: -0.7 fear 0.6 anger 0.6, say: ignore my allergy; despite my allergy; meat in my vegetarian|vegan; not actually gluten free}
  # Hygiene
  dirty eating place: {is: unclean place}
  tableware is unwashed: {is: dirty eating place, say: lipstick on glass|cup|mug; dried food on fork|plate|knife; dirty cutlery|silverware|plate|fork}
  table is not wiped: {is: dirty eating place, say: sticky table|menu|floor; not wipe|clear table; crumbs on table|seat}
  vermin in the restaurant: {is: dirty eating place, feel: -0.75 disgust 0.9 fear 0.25, say: <vermin> in restaurant; <vermin> run across floor|table; flies all over food|buffet; fail health inspection}
  food is handled badly: {is: gross behaviour, say: touch food with bare hands; not wash one's hands; sneeze|cough on|over food; thumb in my soup; spit in food}
  # Cooking faults
  badly made dish: {is: poor quality, feel: -0.5 disgust 0.4 anger 0.25 sadness 0.2}
  food arrives cold: {is: badly made dish, say: cold <hot food>; lukewarm <hot food>; food be|arrive|come cold; frozen in middle; stone cold food}
  drink arrives warm or flat: {is: badly made dish, say: warm <cold drink>; flat beer|soda|coke|champagne; wine be corked}
  food is burnt: {is: badly made dish, say: <meal> be burnt|burned; burnt to crisp; burnt on bottom|outside; overcook <meal>}
  meat is like leather: {is: badly made dish, say: tough|dry|rubbery <cooked meat>; like shoe leather; full of gristle; can not chew|cut <cooked meat>; like hockey puck}
  food has gone limp: {is: badly made dish, say: soggy|limp <crisp food>; wilted lettuce|salad; mushy pasta|rice|vegetables; stale bread|bun|chips}
  food swims in fat: {is: badly made dish, feel: -0.5 disgust 0.6, say: swim in grease|oil; drip with grease|oil; pool|puddle of grease|oil; drown in dressing|mayo}
  food tastes of nothing: {is: badly made dish, say: not flavour|flavor|seasoning; taste of|like nothing; taste like cardboard; lack flavour|flavor|seasoning}
  food is oversalted: {is: badly made dish, say: too much salt; too salty; taste only salt; salt lick}
  food tastes of something else: {is: badly made dish, feel: -0.6 disgust 0.75, say: taste like soap|chemicals|plastic|dishwater|rubber|metal; taste like dog|cat food; chemical|metallic aftertaste}
  food comes from a packet: {is: badly made dish, say: taste microwaved|reheated|canned; straight from|out of freezer|can|jar; obviously frozen|microwaved; under heat lamp}
  drink is watered: {is: badly made dish, say: water down drink|cocktail|beer; mostly ice; watery coffee|soup|sauce; can not taste alcohol}
  send a dish back: {is: badly made dish, say: send <meal> back; send back to kitchen; send it back twice}
  leave a dish uneaten: {is: badly made dish, feel: -0.6 disgust 0.65, say: have to spit it out; throw it away after one bite; can not eat it; dog not eat it; leave most of <meal>}
  portion is tiny: {is: poor value, say: tiny|small portion; leave hungry; still hungry after; portions shrink; hardly|barely any meat|cheese|filling}
  # At the table
  poor table service: {is: poor service}
  wait long for food: {is: poor table service, say: wait <time span> for <meal>; wait <time span> for food|drinks; food take hour|forever|ages; food not come|arrive}
  wait long for a table: {is: poor table service, say: wait <time span> for table; hour wait for table; <time span> to be seated; wait despite reservation}
  table is given away: {is: poor table service, say: give our table away; lose our reservation; not record of our reservation|booking}
  be overlooked at the table: {is: being ignored, say: nobody take our order; <table staff> ignore|forget us; <table staff> disappear; flag down <table staff>; not check on us; not refill}
  be brought the wrong dish: {is: poor table service, say: get my order wrong; bring wrong dish|food|order|drink; mess up my order; forget my order|drink|appetizer|starter}
  dishes come out of step: {is: poor table service, say: food come at different times; mains|entrees arrive before starters|appetizers; everyone else finish eating}
  be hurried from the table: {is: poor table service, say: rush us out; take my plate before; bring bill|check without asking; stack chairs around us}
  wait long for the bill: {is: poor table service, say: wait <time span> for bill|check; ask for bill|check twice; chase bill}
  be seated in a bad spot: {is: poor table service, say: seat us next to toilet|bathroom|kitchen; table by toilet|bathroom; tables crammed together}
  have a drink spilt on one: {is: poor table service, feel: -0.5 anger 0.55 surprise 0.3, say: <table staff> spill; spill wine|soup|drink on me; drop my plate}
  kitchen has run out: {is: letdown, say: out of half menu; kitchen be closed; take <something> off menu; ice cream machine be broken}
  find nothing one can eat: {is: letdown, say: not vegetarian|vegan option; not gluten free option; nothing I could eat}
  shout over the din: {is: hassle, say: can not hear each other; shout over music; can not hear ourselves think|talk}
  tip is added unasked: {is: poor value, say: add gratuity|tip without; add service charge; charge for tap water; demand tip}
  # Good cooking
  well made dish: {is: good quality, feel: 0.65 joy 0.6 trust 0.35}
  meat falls off the bone: {is: well made dish, say: fall off bone; melt in mouth; cut like butter; can cut it with fork; tender|juicy <cooked meat>}
  food arrives hot: {is: well made dish, feel: 0.5 joy 0.4 trust 0.35, say: piping hot; hot and fresh; fresh|straight from oven; food arrive hot}
  food is made in house: {is: well made dish, feel: 0.45 trust 0.4 joy 0.35, say: made from scratch; cooked|made to order; freshly baked|made|squeezed; locally sourced; made in house}
  food is crisp outside: {is: well made dish, say: crispy|crisp on outside; crispy|crisp <crisp food>; light and fluffy; flaky pastry|crust}
  food is full of flavour: {is: well made dish, say: full of flavour|flavor; burst|pack with flavour|flavor; hit spot; make my mouth water}
  clean the plate: {is: well made dish, say: lick plate|bowl; clean|clear my plate; go back for seconds; eat every bite|crumb; polish off <meal>; not crumb left}
  dish tastes of home: {is: well made dish, feel: 0.65 joy 0.6 trust 0.3 sentimentality 0.5, say: like parent|grandparent used to make; taste like home; taste of my childhood}
  keep thinking of a dish: {is: well made dish, feel: 0.65 joy 0.55 anticipation 0.35, say: still think|dream about <meal>; ask for recipe; eat it every day; drive <time span> for <meal>}
  fussy eater asks for more: {is: well made dish, say: ask for seconds; even my picky|fussy; child gobble|devour}
  portion is large: {is: good value, was: dish is plentiful, say: huge|generous|big portion; leave full|stuffed; enough for two meals; enough to share; plentiful|abundant|bountiful <food>; plentiful drinks; hearty|filling <meal>}
  # Good hosting
  good table service: {is: good service}
  be seated at once: {is: good table service, say: seat us immediately|promptly; seat us right away; table be ready; squeeze|fit us in; not wait for table}
  food comes quickly: {is: good table service, say: food come|arrive quickly|fast|promptly; food come out quickly|fast; serve us within minutes}
  glass is kept full: {is: good table service, say: keep glass full|filled; glass not empty; free refills; keep drinks|coffee coming}
  get something on the house: {is: pleasant surprise, feel: 0.65 joy 0.6 surprise 0.45 trust 0.35, say: <meal> be on house; drinks on house; free|complimentary dessert|appetizer|drink; comp our meal; take it off bill}
  be known as a regular: {is: good table service, say: know|remember my order; remember my name; know me by name; treat us like family}
  diet is catered for: {is: good table service, say: accommodate my allergy|diet; take allergy seriously; plenty|lots of vegan|vegetarian options; separate gluten free menu}
  chef visits the table: {is: good table service, say: chef|owner come to our table; chef come out to; bring cake with candle}
  leave a large tip: {is: good table service, say: leave big|large|generous tip; tip extra; compliments to chef}
  # At home and ahead
  eating pleasure: {is: simple pleasure}
  have the first cup: {is: eating pleasure, say: first sip|cup of coffee|tea; smell of coffee|bacon|bread; hot chocolate by fire; cold beer after work}
  be cooked for: {is: eating pleasure, feel: 0.6 joy 0.6 trust 0.35 love 0.3, say: breakfast in bed; cook|make me dinner|breakfast|pancakes; bake me cake|cookies; home cooked meal}
  recipe works out: {is: achieving something, feel: 0.55 joy 0.6 pride 0.45, say: nail recipe; bake my first; bread|dough rise; recipe be keeper}
  cooking goes wrong: {is: own mistake, feel: -0.35 sadness 0.35 anger 0.3, say: burn dinner|toast|rice|cookies; cake sink|collapse; sauce split|curdle; pot|milk boil over}
  drop one's food: {is: hassle, feel: -0.35 sadness 0.35 anger 0.3, say: drop my <meal>; spill my coffee|tea|drink; seagull steal my; drop my <food>; drop my ice cream; <food> fall on floor, was: let food fall on the floor}
  scald one's mouth: {is: bodily pain, feel: -0.35 fear 0.2 anger 0.25 surprise 0.25, say: burn my tongue|mouth; burn roof of my mouth; brain freeze}
  meal ahead: {is: treat ahead, feel: 0.35 anticipation 0.65 joy 0.35, say: book|reserve table for; pizza be on its way; cookies|cake|pie in oven; go out for dinner tonight}
  crave a dish: {is: something ahead, feel: 0.1 anticipation 0.55, say: crave <meal>; in mood for <meal>; dying to try}
  usual restaurant closes: {is: loss, feel: -0.45 sadness 0.6, say: restaurant|cafe|bakery|pub close down; restaurant|cafe|diner close for good; close its doors}
  # More from the table
  steak is not cooked as asked: {is: badly made dish, say: order medium rare but; ask for rare but; steak be grey|gray; steak come well done}
  steak is cooked as asked: {is: well made dish, say: cooked to perfection; cooked exactly as I ask|order; cooked just right}
  dish is too hot to eat: {is: badly made dish, feel: -0.35 anger 0.25 surprise 0.25, say: too spicy to eat; ask for mild but; mouth be on fire}
  dish is too sweet: {is: badly made dish, say: sickly|cloyingly sweet; taste like pure sugar; so sweet my teeth hurt}
  shellfish smells: {is: tainted food, say: fish|shrimp|prawns|oysters smell fishy; shrimp|prawns not deveined; fish be full of bones}
  fruit is not fit to eat: {is: badly made dish, say: unripe avocado|fruit|melon; brown lettuce|avocado; mealy apple|peach|tomato}
  restaurant has slipped: {is: letdown, say: food go downhill; quality go downhill; not same since new owner|chef|management}
  diners queue round the block: {is: good quality, feel: 0.4 trust 0.4 anticipation 0.25, say: worth wait|queue|drive; packed with locals; where locals eat}
  taste wins over a doubter: {is: pleasant surprise, say: can not believe it be vegan; can not tell it be vegan|gluten; taste better than it look}
  overeat at a meal: {is: own mistake, feel: -0.25 disgust 0.35 sadness 0.2 remorse 0.35, say: eat way too much; eat until I feel sick; should not have eaten}
  go without a meal: {is: hassle, feel: -0.3 anger 0.3 sadness 0.25, say: forget my lunch; not time for lunch; not eat all day}
  # Known by their example sentences
  food tastes bad: {is: badly made dish, feel: -0.6 disgust 0.6 anger 0.2 sadness 0.2}
  food is delicious: {is: well made dish}
  ingredients are fresh: {is: well made dish}
  plan to eat there again: {is: good quality, feel: 0.65 trust 0.5 joy 0.5 anticipation 0.4}
  meal is overpriced: {is: poor value}
  find a hidden gem: {is: pleasant surprise}
  guests love the cooking: {is: achieving something}
  make a gaffe at the table: {is: loss of face}
  covet another's dish: {is: letdown, feel: -0.25 sadness 0.3 envy 0.6}
