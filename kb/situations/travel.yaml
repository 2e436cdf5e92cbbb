# Getting about: flights, luggage, trains, buses, taxis, driving and trips.
source: model-written
classes:
  ride driver: cabbie, taxi driver, cab driver, uber driver, lyft driver, bus driver, chauffeur
  travel document: passport, boarding pass, travel visa, train ticket, plane ticket, railcard
situations:
  # Held up
  journey held up: {is: being delayed, judges: delay}
  flight runs late: {is: journey held up, say: delay flight; flight delay; late flight; push flight back; <number> hour delay; delay again}
  train or bus runs late: {is: journey held up, say: train|bus|tram|ferry be late; delay train|bus|tram|ferry; train|bus run late; train|bus be behind schedule}
  sit on the tarmac: {is: journey held up, feel: -0.55 anger 0.6 sadness 0.15, say: sit on tarmac|runway; stuck on tarmac|runway; wait on tarmac|runway; <time span> on tarmac; stuck on plane}
  wait for a free gate: {is: journey held up, say: wait for gate; not gate available; plane at our gate; gate be occupied}
  flight has no crew: {is: journey held up, say: wait for|on pilot|crew; crew time out; not have pilot; not flight crew; pilot not show up}
  plane needs repair: {is: journey held up, feel: -0.45 anger 0.45 fear 0.25, say: plane have mechanical issue|problem; mechanical delay; maintenance delay; plane be broken; return to gate}
  flight is diverted: {is: journey held up, feel: -0.4 anger 0.35 surprise 0.3 fear 0.2, say: divert flight|plane; reroute my flight; plane turn back; circle airport}
  gate keeps changing: {is: journey held up, say: change gate again; another gate change; third gate change; gate keep changing}
  queue at the airport: {is: journey held up, say: <time span> to get through security|customs|immigration; long security line|queue; stuck in|at security|customs|immigration; queue at passport control}
  trouble on the line: {is: journey held up, say: signal failure; rail replacement bus; train break down; stuck on train; train be stuck; leaves on line}
  bus never comes: {is: journey held up, say: bus|shuttle not come|show; bus|shuttle not turn up; still wait for bus|train|shuttle; wait <time span> for bus|train|shuttle}
  bus drives past: {is: journey held up, feel: -0.5 anger 0.65, say: bus drive past me; bus not stop; bus leave without me; bus leave early}
  sit in traffic: {is: journey held up, say: stuck in traffic; sit in traffic; traffic jam; bumper to bumper; traffic at standstill; <time span> in traffic}
  transport strike: {is: journey held up, say: train|rail|tube|bus strike; airline|airport strike; train drivers on strike}
  long layover: {is: tedious time, say: <number> hour layover; long layover|stopover; kill time at airport}
  # Plans wrecked
  journey falls through: {is: hassle, feel: -0.6 anger 0.55 sadness 0.35}
  flight is cancelled: {is: journey falls through, say: cancel flight; flight cancellation; ground my flight}
  train or bus is cancelled: {is: journey falls through, say: cancel train|bus|ferry; train cancellation; not trains running}
  miss a flight: {is: journey falls through, feel: -0.55 sadness 0.4 anger 0.4 fear 0.25, say: miss flight|plane; plane|flight leave without me; close gate on me}
  miss a connection: {is: journey falls through, say: miss my connection; miss connecting flight|train; not make my connection}
  miss a train or bus: {is: journey falls through, feel: -0.4 anger 0.35 sadness 0.3, say: miss train|bus|ferry|tram; miss my stop; train leave without me}
  be bumped from a flight: {is: unfair treatment, say: overbook|oversell flight; bump me from|off flight; deny me boarding; give my seat away; kick me off plane|flight}
  be stranded on a journey: {is: journey falls through, feel: -0.6 anger 0.5 fear 0.35 sadness 0.3, say: stranded at|in airport|station; stuck at|in airport; leave me stranded; not way to get home}
  sleep at the airport: {is: journey falls through, say: sleep in|at airport; spend night in|at airport; sleep on airport floor}
  be rebooked days later: {is: journey falls through, say: rebook me for tomorrow; not flight until tomorrow; can not rebook; change my flight without notice}
  trip is called off: {is: letdown, feel: -0.55 sadness 0.65 anger 0.2, say: cancel my trip|holiday|vacation|cruise; cut trip|holiday|vacation short; lose day of vacation|holiday}
  travel without papers: {is: journey falls through, feel: -0.55 fear 0.55 sadness 0.3 anger 0.2, say: lose|forget <travel document>; passport expire; can not find <travel document>}
  be turned back at the border: {is: journey falls through, feel: -0.6 sadness 0.45 anger 0.45 fear 0.35, say: <refusing verb> me entry; <refusing verb> my visa; detain me at border|airport}
  board the wrong train: {is: own mistake, feel: -0.35 anger 0.25 fear 0.25 surprise 0.25, say: get on wrong train|bus; take wrong train|bus|exit; go to wrong airport|terminal|platform}
  # Luggage
  luggage trouble: {is: poor service, feel: -0.6 anger 0.6 sadness 0.3}
  luggage is lost: {is: luggage trouble, say: lose <luggage>; <luggage> be missing; <luggage> go missing; where be my <luggage>; still not <luggage>}
  luggage goes elsewhere: {is: luggage trouble, say: <luggage> not arrive; <luggage> not make it; send <luggage> to wrong; delay <luggage>; leave my <luggage> behind}
  luggage is damaged: {is: luggage trouble, say: damage|destroy|crush <luggage>; break my suitcase|stroller|wheelchair; suitcase wheel be missing}
  wait at the carousel: {is: being delayed, say: wait <time span> for <luggage>; still wait for <luggage>; <time span> at baggage claim}
  pay for a bag: {is: poor value, say: charge me for <luggage>; baggage|bag fee; charge for carry-on; excess baggage charge}
  be made to check a bag: {is: hassle, say: make me check <luggage>; force me to check <luggage>; not overhead space; overhead bins be full}
  luggage turns up: {is: trouble over, say: <luggage> finally arrive; get my <luggage> back; reunite with <luggage>; <luggage> turn up}
  # On board
  discomfort on board: {is: hassle, feel: -0.45 anger 0.4 disgust 0.25}
  have no legroom: {is: discomfort on board, say: not legroom; not leg room; knees against seat; seat not recline; stuck in middle seat}
  seat is kicked: {is: inconsiderate behaviour, say: kick my seat; kick back of my seat; recline into my lap|knees; hog armrest}
  baby cries on board: {is: discomfort on board, say: baby|child scream|cry whole flight; screaming baby|child on plane|flight|train; crying baby on plane|flight}
  be packed into a carriage: {is: discomfort on board, say: packed like sardines; packed|overcrowded train|bus|carriage; stand whole journey; not seats on train|bus}
  be seated apart: {is: discomfort on board, feel: -0.45 anger 0.55 sadness 0.2, say: seat us apart|separately; change my seat without; split up our seats; not seated together}
  find the seat taken: {is: inconsiderate behaviour, say: someone sit in my seat; someone take my seat; refuse to give up seat; double book seat}
  be downgraded on a flight: {is: poor service, say: downgrade me to economy|coach; lose my upgrade; downgrade my seat}
  cabin has no comforts: {is: discomfort on board, say: not wifi on flight|plane|train; not food|water on flight|plane; not air on plane|train|bus; not inflight entertainment}
  passenger smells: {is: gross behaviour, say: passenger <stinking verb>; person next to me <stinking verb>; bare feet on seat|armrest; bus|carriage smell of urine}
  be travel sick: {is: ill health, feel: -0.45 disgust 0.5 fear 0.2 sadness 0.2, say: get seasick|carsick|airsick; motion sickness; throw up on plane|bus|boat; use sick bag}
  suffer jet lag: {is: hassle, feel: -0.25 sadness 0.25, say: jet lag; jetlag; jet lagged}
  # Frights
  fright on a journey: {is: peril, feel: -0.55 fear 0.8}
  hit turbulence: {is: fright on a journey, say: hit turbulence; severe|heavy turbulence; plane drop|shake; bumpy flight|landing; severe|heavy|bad turbulence; plane shake|drop|lurch, was: fly through turbulence}
  make an emergency landing: {is: fright on a journey, feel: -0.6 fear 0.9 surprise 0.35, say: emergency landing; oxygen masks drop; smoke in cabin; abort landing|takeoff; lightning hit plane}
  ride with a reckless driver: {is: fright on a journey, feel: -0.6 fear 0.65 anger 0.45, say: driver run red light; <ride driver> speed|swerve; text while driving; drive like maniac; driver fall asleep}
  lose the way abroad: {is: fright on a journey, feel: -0.4 fear 0.6, say: lost in foreign city|country; lost in strange city; not idea where we were; lose my bearings}
  rush for a connection: {is: ordeal ahead, say: tight connection; run through airport|terminal; sprint to gate; run for train|bus}
  # Taxis and cars
  road trouble: {is: hassle}
  taxi never comes: {is: road trouble, say: taxi|cab|uber|lyft not show|come|arrive; driver cancel on me; cancel my ride; can not get taxi|cab|uber}
  taxi pads the fare: {is: being cheated, say: driver take long way; refuse to use meter; surge pricing; <ride driver> overcharge}
  car breaks down on the road: {is: road trouble, feel: -0.5 anger 0.4 sadness 0.3 fear 0.3, say: car|van|bus break down; car not start; car overheat; run out of petrol|fuel}
  get a flat tyre: {is: road trouble, say: flat tyre|tire; get puncture; tyre|tire blow; hit pothole}
  find nowhere to park: {is: road trouble, say: nowhere to park; can not find parking; circle for parking; car park be full}
  car is ticketed or towed: {is: road trouble, feel: -0.5 anger 0.6 sadness 0.2, say: get parking ticket|fine; tow|clamp my car; get speeding ticket}
  hire car is not there: {is: poor service, say: not cars available; rental car not ready; charge me for scratch|dent; give me smaller car}
  # Going well
  journey goes well: {is: good service, feel: 0.5 joy 0.45 trust 0.4}
  travel on time: {is: journey goes well, say: <transport> be on time; <transport> leave|depart|run on time; land on time; not delays}
  land early: {is: journey goes well, feel: 0.55 joy 0.5 surprise 0.25 trust 0.3, say: land early; flight|train arrive early; flight get in early; land ahead of schedule}
  be moved to first class: {is: pleasant surprise, say: upgrade to first|business class; bump me up to first|business; upgrade my seat; my upgrade clear}
  have room on board: {is: journey goes well, say: row to myself|ourselves; empty seat next to me; plenty of legroom; extra legroom; get window seat}
  breeze through the airport: {is: journey goes well, say: breeze|sail through security|customs|immigration; not line|queue at security; through security in minutes}
  just make the flight: {is: trouble over, say: make my flight|connection; hold plane|flight for me; catch train just in time; make last train}
  be put on another flight: {is: being helped, say: get me on earlier|next flight; put me on earlier flight; rebook me right away}
  arrive safely: {is: being safe, say: land safely; arrive safely; get home safe|safely; smooth landing|flight}
  have a clear road: {is: journey goes well, feel: 0.4 joy 0.4, say: not traffic; hit every green light; beat traffic; find parking right away}
  be given a seat: {is: being helped, say: offer me one's seat; give up one's seat for; swap seats so we could; driver wait for me}
  # Trips
  trip ahead: {is: treat ahead}
  book a trip: {is: trip ahead, say: book my trip|holiday|vacation|cruise; just book flights; flights be booked; plan my trip|holiday|vacation}
  count down to a trip: {is: trip ahead, say: days until|till holiday|vacation|trip; pack for holiday|vacation|trip; bags be packed; holiday|vacation start tomorrow}
  set off on a trip: {is: trip ahead, say: go on holiday|vacation; go on road trip; first time abroad}
  head for home: {is: trip ahead, say: fly home tomorrow|tonight; homeward bound; go home for christmas|holidays}
  papers come through: {is: trouble over, feel: 0.55 joy 0.6 anticipation 0.4, say: approve|grant my visa; visa come through; new passport arrive}
  see a famous sight: {is: marvellous sight, say: see northern lights; view from summit; see whales|dolphins; tick off bucket list}
  holiday comes to an end: {is: parting, feel: -0.25 sadness 0.45, say: holiday|vacation be over; last day of holiday|vacation; back to reality}
  holiday is rained out: {is: letdown, say: rain whole trip|holiday|vacation; rain every day of; beach be closed}
  sight is overrun: {is: letdown, say: overrun with tourists; covered in scaffolding; can not move for tourists|crowds; closed for renovation}
  # Fares and crossings
  fare goes up: {is: poor value, say: fare go up; fare hike|increase; ticket price double; pay to choose seat}
  be fined on a train: {is: hassle, feel: -0.5 anger 0.6 shame 0.2, say: penalty fare; inspector fine me; kick me off train|bus}
  be searched at security: {is: hassle, feel: -0.4 anger 0.45 fear 0.3, say: pull me aside at security; tsa|security confiscate my; pat me down}
  meet a road closure: {is: journey held up, say: road closure; stuck in roadworks; stuck behind tractor; motorway|highway be closed}
  leave something on board: {is: own mistake, feel: -0.5 sadness 0.45 fear 0.35 anger 0.2, say: leave my <something> on plane|train|bus; leave my <something> in seat pocket; forget to pack}
  be met at arrivals: {is: time together, say: meet me at airport|station|arrivals; wait for me at arrivals; hug at airport}
  local shows the way: {is: being helped, say: stranger|local give me directions; stranger|local show me way; walk me to station|platform|gate}
  # Known by their example sentences
  boarding is chaotic: {is: poor service}
  crew look after passengers: {is: good service, feel: 0.65 trust 0.6 joy 0.5}
  booking a ticket fails: {is: hassle}
  special assistance never comes: {is: poor service, feel: -0.65 anger 0.7 sadness 0.3 outrage 0.3}
  dread a flight: {is: ordeal ahead}
  watch others go on holiday: {is: misfortune, feel: -0.3 sadness 0.35 anger 0.15 envy 0.7}
  have a wonderful trip: {is: happy occasion}
  vehicle is dirty: {is: unclean place}
