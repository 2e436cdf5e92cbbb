# Phones, computers and other devices: batteries, screens, sound, connections and how long they last.
source: model-written
classes:
  audio gear: headphones, earbuds, earbud, earphones, headset, airpods, soundbar, subwoofer
situations:
  # Power
  power fault: {is: product fault}
  battery drains fast: {is: power fault, was: battery holds no charge, say: battery drain; drain|eat|kill battery; battery die quickly|fast; battery only last; battery barely last; dead by noon|lunch|lunchtime; not hold|keep charge; charge it twice day; have to keep it plugged in; constantly recharge}
  battery runs flat: {is: power fault, feel: -0.35 anger 0.35 sadness 0.2 fear 0.15, say: battery die; dead|flat battery; my phone die; run out of battery}
  device will not charge: {is: power fault, say: <gadget> not charge; <gadget> stop charging; charger not work; charging port break; charger stop working}
  charging takes hours: {is: power fault, say: take forever|hours|ages to charge; charge slowly; slow charging}
  device will not start: {is: power fault, say: <gadget> not turn on; it not turn on; not power on; not boot; dead on arrival; dead out of box}
  device switches itself off: {is: power fault, say: turn|shut itself off; shut off|down randomly; keep restarting|rebooting; random reboot|shutdown; boot loop}
  device runs hot: {is: power fault, feel: -0.5 anger 0.35 fear 0.3, say: <gadget> overheat; <gadget> get hot; too hot to touch|hold; burn my lap}
  battery swells or burns: {is: mishap, feel: -0.75 fear 0.7 anger 0.4 surprise 0.4, say: battery swell|explode|bulge; swollen battery; <gadget> catch fire; charger melt|spark; <gadget> start smoking}
  cable frays: {is: power fault, say: cable|cord fray; wiggle cable|cord; cable|cord too short; plug fall out}
  # Screen and controls
  display or control fault: {is: product fault}
  screen goes dark: {is: display or control fault, say: screen go black|blank|dark; black screen; screen not respond; display die}
  screen shows defects: {is: display or control fault, say: dead|stuck pixel; screen flicker; lines across screen; backlight bleed; screen burn in}
  screen is too dim: {is: display or control fault, say: can not see|read screen; screen be dim; washed out screen|display|colours|colors; screen glare}
  screen marks easily: {is: display or control fault, say: scratch easily; fingerprint magnet; screen protector peel|bubble}
  touchscreen ignores taps: {is: display or control fault, say: touchscreen|touchpad|trackpad not work|respond; not register touch|tap; ghost touch; unresponsive touchscreen}
  keys stick: {is: display or control fault, say: keys|buttons stick; button|key stop working; keyboard miss keystrokes; key pop off}
  controller drifts: {is: display or control fault, say: stick|joystick drift; controller drift|disconnect; cursor jump; remote not work}
  sensor does not know its owner: {is: display or control fault, say: not recognize|recognise my face|fingerprint|voice; fingerprint reader|sensor not work; face id not work}
  readings are wrong: {is: display or control fault, say: readings be off; different reading every time; not count my steps; gps be off}
  # Sound and picture
  sound or picture fault: {is: product fault}
  one earpiece dies: {is: sound or picture fault, say: left|right earbud die; one side stop working; only one earbud|side work; sound from one side only}
  sound crackles: {is: sound or picture fault, say: <audio gear> crackle|buzz|hiss; speaker crackle|buzz; sound|audio cut out; static noise; tinny|muffled sound}
  sound is too faint: {is: sound or picture fault, say: volume too low; barely hear at full volume; not bass; not sound come out}
  callers cannot hear: {is: sound or picture fault, say: callers|people can not hear me; mic|microphone not work; sound like I be underwater}
  earbuds will not stay in: {is: sound or picture fault, say: <audio gear> fall out; fall out of my ears; <audio gear> hurt|pinch my ears}
  photos come out blurred: {is: sound or picture fault, say: blurry|grainy photos|pictures|video; camera not focus; photos come out dark}
  machine is loud: {is: sound or picture fault, say: sound like jet engine; fan run constantly; fan be loud; make grinding|rattling|whining noise; coil whine}
  # Connections
  connection fault: {is: product fault, feel: -0.5 anger 0.55 sadness 0.15}
  device will not pair: {is: connection fault, say: not pair; bluetooth not connect|work; keep disconnecting; bluetooth drop}
  wifi keeps dropping: {is: connection fault, say: wifi|internet|connection drop; wifi|internet cut out; not connect to wifi; reset|reboot router again; spotty wifi}
  internet is down: {is: connection fault, say: internet|wifi|broadband be|go down; not internet; wifi|internet not work; internet outage}
  internet crawls: {is: connection fault, say: slow internet|wifi|broadband|connection; slower than dial up; not get speed I pay for}
  phone has no signal: {is: connection fault, say: have|get not signal; not cell service|reception; drop calls; only one bar; lose signal}
  data allowance runs out: {is: hassle, say: run out of data; throttle my data|speed; hit data cap; roaming charges}
  accessory does not fit: {is: connection fault, say: not compatible with; incompatible with my; need adapter|dongle; not headphone jack; charger not included}
  # Breaking
  device gives out: {is: product fault, feel: -0.6 anger 0.45 sadness 0.35}
  device stops working: {is: device gives out, say: <gadget> stop|quit working; stop|quit working after <time span>; die after <time span>; laptop|computer|tv die; give up ghost}
  drive fails: {is: device gives out, feel: -0.65 sadness 0.5 anger 0.4 fear 0.35, say: hard drive fail|die|crash; ssd|motherboard fail|die; sd card corrupt; drive not recognized|recognised}
  casing breaks: {is: device gives out, say: hinge <breaking verb>; headband snap; casing crack; plastic creak}
  device slows with age: {is: device gives out, say: <gadget> slow down; <gadget> lag|freeze; take forever|ages to boot; slow to crawl}
  storage fills up: {is: hassle, say: storage be full; run out of storage|memory; not enough storage; disk be full}
  printer jams: {is: device gives out, feel: -0.45 anger 0.6, say: printer jam; paper jam; printer not print|work; printer be offline}
  printer eats ink: {is: poor value, say: ink run out; guzzle|eat ink; ink cost more than; <refusing verb> third party cartridge}
  appliance does half the job: {is: fail its purpose, say: lose suction; dishes come out dirty; clothes come out wet|damp; heat|cook|toast unevenly; vacuum get stuck}
  waterproof device lets water in: {is: device gives out, say: water get inside; fog up inside; so much for waterproof}
  maker drops the device: {is: unfair treatment, feel: -0.5 anger 0.55 sadness 0.25, say: not longer supported; not longer get updates; planned obsolescence; can not replace battery}
  repair costs more than a new one: {is: poor value, say: repair cost more than; cheaper to buy new; beyond repair}
  setup takes hours: {is: hassle, say: take hours to set up; instructions make not sense; manual explain nothing; have to factory reset}
  # Accidents
  accident with a device: {is: misfortune, feel: -0.5 sadness 0.5 anger 0.35}
  crack the screen: {is: accident with a device, say: <breaking verb> screen; screen <breaking verb>; break my <gadget>; drop my <gadget>}
  drown a device: {is: accident with a device, say: drop phone in toilet|water|pool|bath; spill <something> on laptop|keyboard; <gadget> go through wash}
  mislay a small device: {is: accident with a device, say: lose my <audio gear>; forget|lose my charger; leave my phone in taxi|cab|uber}
  device acts by itself: {is: puzzling event, feel: -0.25 surprise 0.55 fear 0.4, say: turn on by itself; alexa|siri start talking|laughing; webcam light come on}
  alarm fails to ring: {is: fail its purpose, say: alarm not go off; alarm not ring; alarm fail to wake}
  # Working well
  device performs: {is: good quality, feel: 0.6 trust 0.45 joy 0.4}
  battery lasts: {is: device performs, say: battery last all day; battery last days|week|weeks|forever; long battery life; all day battery; days on single|one charge; only charge once week}
  device charges quickly: {is: device performs, say: charge quickly|fast; fully charged in hour|minutes; hold charge}
  device starts in seconds: {is: device performs, say: boot in seconds; boot up in seconds; wake instantly; apps open instantly}
  device works out of the box: {is: device performs, say: work out of box; plug and play; set up in minutes; up and running in minutes; setup take minutes}
  device pairs at once: {is: device performs, say: pair|connect instantly|immediately|seamlessly; pair|connect right away; pair on first try; stay connected to my <gadget>}
  signal reaches everywhere: {is: device performs, say: full bars; signal in every room; cover whole house; not dead spots|zones; not drop connection}
  device handles any load: {is: device performs, say: handle everything I throw; not lag; run every game; not break sweat; not miss beat}
  device runs cool and quiet: {is: device performs, say: whisper quiet; run cool|silently|quietly; barely hear fan; <gadget> stay cool}
  screen is sharp: {is: device performs, say: sharp|crisp|vivid screen|display|picture; colours|colors pop; deep blacks; readable in sunlight}
  sound is full: {is: device performs, say: crystal clear sound|audio|calls; deep|punchy bass; sound fill room; hear every detail|instrument}
  headphones shut out the world: {is: device performs, say: block out noise; drown out noise; cancel all noise; stay in my ears}
  camera takes sharp pictures: {is: device performs, say: photos|pictures come out sharp|crisp; focus instantly; sharp in low light}
  device is light to carry: {is: device performs, feel: 0.45 joy 0.35 trust 0.25, say: fit in my pocket|purse; light as feather; forget I be wearing; weigh next to nothing}
  device survives a fall: {is: device performs, feel: 0.6 trust 0.6 joy 0.35 surprise 0.2, say: survive drop|fall|wash; drop it and still work; built like tank; take beating and}
  device keeps going for years: {is: device performs, feel: 0.6 trust 0.7 joy 0.3, say: still work after years; still work|run like new; not had single problem|issue; work every time}
  appliance saves labour: {is: device performs, say: cut my time in half; pick up everything|hair; boil in seconds; dishes come out clean}
  device is in daily use: {is: device performs, say: use it every day; use it daily; how I live without; not leave home without}
  device comes back to life: {is: trouble over, say: <gadget> come back to life; <gadget> work again; rice trick work; get my <gadget> fixed}
  internet comes back: {is: trouble over, say: internet|wifi be|come back; back online; finally get signal}
  get a new device: {is: good fortune, feel: 0.55 joy 0.65 anticipation 0.25, say: get|buy my new <gadget>; finally upgrade my <gadget>; build my first pc; play with my new <gadget>}
  await a new model: {is: treat ahead, feel: 0.3 anticipation 0.7 joy 0.25, say: new <gadget> come out; wait for next|new model; due for upgrade}
  # Around the house
  smart speaker mishears: {is: fail its purpose, say: alexa|siri not understand; alexa|siri ignore me; alexa|siri play wrong}
  security camera misses it: {is: fail its purpose, say: camera not record; not detect motion; false motion alerts}
  device forgets its settings: {is: product fault, say: forget|lose its settings; keep resetting; clock lose time}
  device is too heavy: {is: poor quality, feel: -0.35 anger 0.2 disapproval 0.3, say: heavy as brick; too heavy to hold|carry; too big for my pocket|hand}
  shaver nicks the skin: {is: product fault, say: razor|shaver|trimmer pull|nick; razor burn; shaver leave stubble}
  device warns in time: {is: being safe, say: detector|alarm save our lives; watch detect my fall; tracker find my <something>}
  old device is given new life: {is: device performs, say: breathe new life into; run like new; feel like new machine|computer|phone}
  # Owning devices
  device outdoes its price: {is: pleasant surprise, feel: 0.6 surprise 0.6 joy 0.5 trust 0.3 delight 0.4}
  remember an old gadget: {is: simple pleasure, feel: 0.35 joy 0.45 sadness 0.2 sentimentality 0.7}
  covet another's device: {is: misfortune, feel: -0.25 sadness 0.3 anger 0.15 envy 0.75}
  phone sounds at the wrong moment: {is: loss of face}
  keyboard feels right: {is: device performs}
  readings prove accurate: {is: device performs, feel: 0.55 trust 0.65 joy 0.25}
  device feels flimsy: {is: poor quality}
  device feels solid: {is: device performs}
